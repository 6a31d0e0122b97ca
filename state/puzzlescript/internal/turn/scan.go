package turn

// hitsOf returns the tiles at which a part of the rule at hand starts a match.
func (r *Runner) hitsOf(part int) bitSet { return r.hits[part*r.size:][:r.size] }

// find fills in the hits of each part of a rule. If a part has none, it sends the rule to sleep and returns false.
func (r *Runner) find(number int, ru *rule) bool {
	for i := 1; i < len(ru.parts); i++ {
		if t := rarest(ru.parts[i].needs, r.counts); r.counts[t.plane] == 0 {
			r.sleep(number, t)
			return false
		}
	}
	for i := range ru.parts {
		p := &ru.parts[i]
		lead := rarest(p.needs, r.counts)
		if r.counts[lead.plane] == 0 {
			r.sleep(number, lead)
			return false
		}
		if found, consulted := r.scan(p.terms, lead, r.stride(ru.direction), r.hitsOf(i)); !found {
			r.sleep(number, lead)
			r.sleepOnAll(number, p.terms[:consulted])
			return false
		}
	}
	return true
}

// rarest returns the first of the terms whose plane has the fewest tiles.
func rarest(needs []term, counts []int32) *term {
	best := &needs[0]
	fewest := counts[best.plane]
	for i := 1; fewest != 0 && i < len(needs); i++ {
		if count := counts[needs[i].plane]; count < fewest {
			best, fewest = &needs[i], count
		}
	}
	return best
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

// scan finds the tiles at which all of some terms hold. It looks first at the lead, and at the others only where that holds.
// If it finds none, the lead and the first few terms, which it has consulted, are the reason.
func (b *board) scan(terms []term, lead *term, stride int, hits bitSet) (found bool, consulted int) {
	address := b.address(lead, stride)
	if !spread(hits, b.words[address/wordBits:], address) {
		return false, 0
	}
	for i := range terms {
		if t := &terms[i]; t != lead {
			address = b.address(t, stride)
			if !sift(hits, b.words[address/wordBits:], address, uint64(t.invert)) {
				return false, i + 1
			}
		}
	}
	return true, len(terms)
}

// spread sets hits to the bits of source from a shift on, and reports whether any is set.
func spread(hits bitSet, source []uint64, shift uint) bool {
	var found uint64
	low, rest := source[0], source[1:][:len(hits)]
	for word, high := range rest {
		tiles := join(low, high, shift)
		hits[word], low = tiles, high
		found |= tiles
	}
	return found != 0
}

// sift keeps the hits at which the bits of source, from a shift on, differ from invert. It reports whether any is left.
func sift(hits bitSet, source []uint64, shift uint, invert uint64) bool {
	var found uint64
	low, high := source[:len(hits)], source[1:][:len(hits)]
	for word, tiles := range hits {
		if tiles != 0 {
			tiles &= join(low[word], high[word], shift) ^ invert
			hits[word] = tiles
			found |= tiles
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
