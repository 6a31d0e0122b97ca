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

// list turns the hits of the rule just found into each bracket's matches, and reports whether every bracket has one.
func (r *Runner) list(ru *rule) bool {
	r.matches, r.brackets = r.matches[:0], r.brackets[:0]
	for first := 0; first < len(ru.parts); {
		end := first + 1
		for end < len(ru.parts) && ru.parts[end].follows {
			end++
		}
		for part := end - 1; part > first; part-- {
			r.narrow(r.hitsOf(part-1), r.hitsOf(part), ru.direction)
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

// narrow drops the hits before an ellipsis that have no hit after it ahead of them, if the latter are far fewer.
func (r *Runner) narrow(before, after bitSet, direction movement) {
	const farFewer = 2
	if after.count()*farFewer >= before.count() {
		return
	}
	back, stride := opposite(direction), r.stride(direction)
	clear(r.behind)
	end := r.size * wordBits
	for t := after.next(0, end); t < end; t = after.next(t+1, end) {
		reach := r.ahead(t, back)
		r.spend(work(reach)*gapWork + listingWork)
		for distance := 1; distance <= reach; distance++ {
			r.behind.add(t - distance*stride)
		}
	}
	for word, tiles := range r.behind {
		before[word] &= tiles
	}
}

func opposite(direction movement) movement {
	if direction&(program.Up|program.Left) != 0 {
		return direction << 1
	}
	return direction >> 1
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
