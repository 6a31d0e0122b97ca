// Package slots holds the pointer-free indexes of a room. Both kinds yield in rising order, and copy with a few memmoves.
package slots

import (
	"iter"
	"math/bits"
)

// Slot is a position in a slab.
type Slot int32

// End is what [Sets.Next] returns past a set's last member.
const End Slot = -1

// Sets is a family of bit sets. Two levels of summary words let a walk skip
// empty stretches, so it costs what the set holds.
type Sets struct {
	words  []uint64
	counts []int32
	// Each set's row is its bits, then one bit per word of those, then one per word of these.
	middleAt, topAt, stride int32
}

// NewSets returns empty sets with room for slots below capacity.
func NewSets(sets int, capacity Slot) Sets {
	s := Sets{counts: make([]int32, sets), middleAt: wordsFor(int32(capacity))}
	s.topAt = s.middleAt + wordsFor(s.middleAt)
	s.stride = s.topAt + wordsFor(s.topAt-s.middleAt)
	s.words = make([]uint64, sets*int(s.stride))
	return s
}

func wordsFor(bitCount int32) int32 { return max(1, (bitCount+63)/64) }

// Reserve makes room for a slot.
func (s *Sets) Reserve(slot Slot) {
	if int32(slot>>6) < s.middleAt {
		return
	}
	grown := NewSets(len(s.counts), 2*slot)
	for set := range int32(len(s.counts)) {
		for member := s.Next(set, 0); member != End; member = s.Next(set, member+1) {
			grown.Add(set, member)
		}
	}
	*s = grown
}

// Count returns the size of a set.
func (s *Sets) Count(set int32) int32 { return s.counts[set] }

// Add puts a slot in a set that does not hold it.
func (s *Sets) Add(set int32, slot Slot) {
	s.counts[set]++
	s.words[set*s.stride+int32(slot>>6)] |= 1 << (slot & 63)
	if s.middleAt > 1 {
		s.summarise(set, int32(slot>>6))
	}
}

// Remove takes a slot from a set that holds it.
func (s *Sets) Remove(set int32, slot Slot) {
	s.counts[set]--
	s.words[set*s.stride+int32(slot>>6)] &^= 1 << (slot & 63)
	if s.middleAt > 1 {
		s.summarise(set, int32(slot>>6))
	}
}

// summarise updates the bits above one word. Sets of a single word never look at theirs.
func (s *Sets) summarise(set, word int32) {
	row := s.words[set*s.stride:]
	middle, top := &row[s.middleAt+word>>6], &row[s.topAt+word>>12]
	*middle = *middle&^(1<<(word&63)) | min(row[word], 1)<<(word&63)
	*top = *top&^(1<<(word>>6&63)) | min(*middle, 1)<<(word>>6&63)
}

// Change adds a slot or removes it, if whether it belongs has changed.
func (s *Sets) Change(set int32, slot Slot, was, is bool) {
	if is && !was {
		s.Add(set, slot)
	} else if was && !is {
		s.Remove(set, slot)
	}
}

// rest returns the members in the same word as from, and not before it: bit 0 is from itself.
func (s *Sets) rest(set int32, from Slot) uint64 {
	return s.words[set*s.stride+int32(from>>6)] >> (from & 63)
}

// Next returns a set's first member at or after from, or End.
func (s *Sets) Next(set int32, from Slot) Slot {
	word := int32(from >> 6)
	if word < s.middleAt {
		if rest := s.rest(set, from); rest != 0 {
			return from + lowest(rest)
		}
	}
	if word+1 >= s.middleAt || s.counts[set] == 0 {
		return End
	}
	return s.firstFromWord(set, word+1)
}

// Each yields the members faster than Below does, but may miss a change that the loop makes to the sets.
func (s *Sets) Each(set int32) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		for base := Slot(0); base >= 0; base = s.firstFromWord(set, int32(base>>6)+1) &^ 63 {
			for word := s.rest(set, base); word != 0; word &= word - 1 {
				if !yield(base + lowest(word)) {
					return
				}
			}
			if int32(base>>6)+1 == s.middleAt {
				return
			}
		}
	}
}

func lowest(word uint64) Slot { return Slot(bits.TrailingZeros64(word)) }

// Below yields the members below end. The loop may change the sets.
func (s *Sets) Below(set int32, end Slot) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		for at := Slot(0); at < end; at++ {
			if rest := s.rest(set, at); rest != 0 {
				at += lowest(rest)
			} else if at|63 >= end-1 {
				return
			} else if at = s.Next(set, at); at == End {
				return
			}
			if at >= end || !yield(at) {
				return
			}
		}
	}
}

func (s *Sets) firstFromWord(set, word int32) Slot {
	row := s.words[set*s.stride:][:s.stride]
	middle := row[s.middleAt:s.topAt]
	if rest := middle[word>>6] >> (word & 63); rest != 0 {
		word += int32(lowest(rest))
	} else {
		block := scan(row[s.topAt:], word>>6+1)
		if block < 0 {
			return End
		}
		word = block<<6 + int32(lowest(middle[block]))
	}
	return Slot(word<<6) + lowest(row[word])
}

// scan returns the first set bit at or after from, or -1.
func scan(words []uint64, from int32) int32 {
	for ; int(from>>6) < len(words); from = from&^63 + 64 {
		if rest := words[from>>6] >> (from & 63); rest != 0 {
			return from + int32(lowest(rest))
		}
	}
	return -1
}

// CopyFrom makes s equal to from, reusing its memory.
func (s *Sets) CopyFrom(from *Sets) {
	s.words = append(s.words[:0], from.words...)
	s.counts = append(s.counts[:0], from.counts...)
	s.middleAt, s.topAt, s.stride = from.middleAt, from.topAt, from.stride
}

// Bytes returns the memory that the sets hold.
func (s *Sets) Bytes() int64 { return 8*int64(len(s.words)) + 4*int64(len(s.counts)) }
