package turn

// hitsOf returns the tiles at which a part of the rule at hand starts a match.
func (r *Runner) hitsOf(part int) bitSet { return r.hits[part*r.size:][:r.size] }

// find fills in the hits of each part of a rule. If a part has none, it sends the rule to sleep and returns false.
func (r *Runner) find(number int) bool {
	ru, counts := &r.rules[number], r.counts
	for i := range ru.parts {
		needs := ru.parts[i].needs
		for j := range needs {
			if counts[needs[j].plane] == 0 {
				r.sleep(number, &needs[j])
				return false
			}
		}
	}
	for i := range ru.parts {
		if !r.scan(number, &ru.parts[i], r.stride(ru.direction), r.hitsOf(i)) {
			return false
		}
	}
	return true
}

// address returns the bit of the board's words that a term reads for the first tile.
func (b *board) address(t *term, stride int) uint {
	return uint(b.start(t.plane)*wordBits + int(t.cell)*stride)
}

// join returns the 64 bits of two neighbouring words from some bit of the first on.
func join(low, high uint64, shift uint) uint64 {
	return low>>(shift%wordBits) | high<<1<<(^shift%wordBits)
}

// holding returns the tiles of one word at which a term holds.
func (b *board) holding(t *term, stride, word int) uint64 {
	address := b.address(t, stride)
	pair := b.words[address/wordBits+uint(word):][:2]
	return join(pair[0], pair[1], address) ^ uint64(t.invert)
}

// scan finds the hits of one part. It looks first at the term with the fewest tiles, and at the others only where that holds.
func (r *Runner) scan(number int, p *part, stride int, hits bitSet) bool {
	rarest, fewest := 0, r.counts[p.needs[0].plane]
	for i := 1; i < len(p.needs); i++ {
		if count := r.counts[p.needs[i].plane]; count < fewest {
			rarest, fewest = i, count
		}
	}
	address := r.address(&p.terms[rarest], stride)
	source := r.words[address/wordBits:][:len(hits)+1]
	var found uint64
	consulted := 0
	for word := range hits {
		tiles := join(source[word], source[word+1], address)
		for i := 0; tiles != 0 && i < len(p.terms); i++ {
			if i != rarest {
				tiles &= r.holding(&p.terms[i], stride, word)
				consulted = max(consulted, i+1)
			}
		}
		hits[word] = tiles
		found |= tiles
	}
	if found == 0 {
		r.sleepOnAll(number, p.terms[:consulted])
		if rarest >= consulted {
			r.sleep(number, &p.terms[rarest])
		}
	}
	return found != 0
}

// idle reports whether no match of the rule just found would change anything. Of a steady rule it drops the hits that would not.
func (r *Runner) idle(ru *rule) bool {
	stride := r.stride(ru.direction)
	var found uint64
	for i := range ru.parts {
		effects, hits := ru.parts[i].effects, r.hitsOf(i)
		if len(effects) == 0 {
			continue
		}
		for word, tiles := range hits {
			var effective uint64
			for j := 0; effective != tiles && j < len(effects); j++ {
				effective |= tiles & r.holding(&effects[j], stride, word)
			}
			if ru.steady {
				hits[word] = effective
			} else if effective != 0 {
				return false
			}
			found |= effective
		}
	}
	return found == 0
}
