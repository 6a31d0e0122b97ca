package turn

import (
	"math/bits"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A match is where a bracket lies: the first tile of each of its parts.
type match [3]int32

// A bracket is the matches of one bracket of the rule at hand, and the one of them that is up.
type bracket struct {
	parts []part
	// first, at and end are places in the runner's list of matches.
	first, at, end int
}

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

// idle reports whether no match of the rule just found would change anything.
func (r *Runner) idle(ru *rule) bool {
	stride := r.stride(ru.direction)
	for i := range ru.parts {
		effects := ru.parts[i].effects
		for word, tiles := range r.hitsOf(i) {
			for j := 0; tiles != 0 && j < len(effects); j++ {
				if tiles&r.holding(&effects[j], stride, word) != 0 {
					return false
				}
			}
		}
	}
	return true
}

// list turns the hits of the rule just found into each bracket's matches, and reports whether every bracket has one.
func (r *Runner) list(ru *rule) bool {
	r.matches, r.brackets = r.matches[:0], r.brackets[:0]
	for first := 0; first < len(ru.parts); {
		end := first + 1
		for end < len(ru.parts) && ru.parts[end].follows {
			end++
		}
		b := bracket{parts: ru.parts[first:end], first: len(r.matches), at: len(r.matches)}
		for _, start := range r.inOrder(r.hitsOf(first), ru.direction) {
			if len(b.parts) == 1 {
				r.matches = append(r.matches, match{start})
			} else {
				r.bridge(ru, first, 1, match{start})
			}
		}
		if len(r.matches) == b.first {
			return false
		}
		b.end = len(r.matches)
		r.brackets = append(r.brackets, b)
		checkMatches(len(r.matches))
		first = end
	}
	return true
}

// inOrder lists tiles row by row for a rule that runs across, and column by column for the others.
func (r *Runner) inOrder(tiles bitSet, direction movement) []int32 {
	list := r.starts[:0]
	for word, rest := range tiles {
		for ; rest != 0; rest &= rest - 1 {
			list = append(list, int32(word*wordBits+bits.TrailingZeros64(rest)))
		}
	}
	r.starts = list
	r.spend(work(len(list)) * listingWork)
	if len(list) > 1 && direction&(program.Left|program.Right) != 0 {
		transpose(list, int32(r.width), int32(r.height))
		slices.Sort(list)
		transpose(list, int32(r.height), int32(r.width))
	}
	return list
}

func transpose(tiles []int32, width, height int32) {
	for i, t := range tiles {
		tiles[i] = t%height*width + t/height
	}
}

// bridge lists the ways to complete a match of which some parts are placed, the shortest gaps first.
// The bracket begins at the rule's part first.
func (r *Runner) bridge(ru *rule, first, placed int, m match) {
	next := first + placed
	if next == len(ru.parts) || !ru.parts[next].follows || placed == len(m) {
		r.matches = append(r.matches, m)
		checkMatches(len(r.matches))
		return
	}
	from, stride, hits := int(m[placed-1]), r.stride(ru.direction), r.hitsOf(next)
	reach := r.ahead(from, ru.direction)
	r.spend(work(reach)*gapWork + listingWork)
	for distance := int(ru.parts[next-1].cells); distance <= reach; distance++ {
		if t := from + distance*stride; hits.has(t) {
			m[placed] = int32(t)
			r.bridge(ru, first, placed+1, m)
		}
	}
}

// advance moves on to the next combination of the brackets' matches, in which the first bracket changes fastest.
func (r *Runner) advance() bool {
	for i := range r.brackets {
		b := &r.brackets[i]
		b.at++
		if b.at < b.end {
			return true
		}
		b.at = b.first
	}
	return false
}

// combinations counts the combinations of the brackets' matches.
func (r *Runner) combinations() int {
	count := int64(1)
	for _, b := range r.brackets {
		count *= int64(b.end - b.first)
		checkChoices(count)
	}
	return int(count)
}

// turnTo brings up the nth combination.
func (r *Runner) turnTo(n int) {
	for i := range r.brackets {
		b := &r.brackets[i]
		b.at = b.first + n%(b.end-b.first)
		n /= b.end - b.first
	}
}

// stillMatches reports whether the combination that is up has survived the rewrites before it.
func (r *Runner) stillMatches(stride int) bool {
	for _, b := range r.brackets {
		for i := range b.parts {
			start, terms := uint(r.matches[b.at][i]), b.parts[i].terms
			for j := range terms {
				if t := &terms[j]; bitSet(r.words).has(int(r.address(t, stride)+start)) != (t.invert == 0) {
					return false
				}
			}
		}
	}
	return true
}
