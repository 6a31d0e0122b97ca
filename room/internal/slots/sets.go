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

// Sets is a family of bit sets of slots from 1 up. The first 64 slots, which are all that most rooms have, are one word for each set.
// Over the others lie two levels of summary words, so a walk skips empty stretches and costs what the set holds.
type Sets struct {
	// first has the bit hasLater in place of slot 0's.
	first []uint64
	// later has a row for each set: its bits, then one bit per word of those, then one per word of these.
	later       []uint64
	laterCounts []int32
	// stride is 0 if there are no later slots.
	middleAt, topAt, stride int32
}

// hasLater marks a set with a member past the first word, so that this word alone says whether the set is empty.
const hasLater = 1

// NewSets returns empty sets with room for slots below capacity.
func NewSets(sets int, capacity Slot) Sets {
	s := Sets{first: make([]uint64, sets), middleAt: wordsFor(int32(capacity))}
	if s.middleAt > 1 {
		s.topAt = s.middleAt + wordsFor(s.middleAt)
		s.stride = s.topAt + wordsFor(s.topAt-s.middleAt)
		s.later, s.laterCounts = make([]uint64, sets*int(s.stride)), make([]int32, sets)
	}
	return s
}

func wordsFor(bitCount int32) int32 { return max(1, (bitCount+63)/64) }

// Reserve makes room for a slot.
func (s *Sets) Reserve(slot Slot) {
	if int32(slot>>6) < s.middleAt {
		return
	}
	grown := NewSets(len(s.first), 2*slot)
	for set := range int32(len(s.first)) {
		for member := range s.Each(set) {
			grown.Flip(set, member)
		}
	}
	*s = grown
}

// Count returns the size of a set.
func (s *Sets) Count(set int32) int32 {
	first := s.first[set]
	count := int32(bits.OnesCount64(first &^ hasLater))
	if first&hasLater != 0 {
		count += s.laterCounts[set]
	}
	return count
}

// Empty is faster than Count.
func (s *Sets) Empty(set int32) bool { return s.first[set] == 0 }

// Low returns a set's members as bits, if they are all below 64.
func (s *Sets) Low(set int32) (members uint64, all bool) {
	return s.first[set], s.first[set]&hasLater == 0
}

// Flip adds a slot to a set that lacks it, or removes it from one that holds it.
func (s *Sets) Flip(set int32, slot Slot) {
	if slot < 64 {
		s.first[set] ^= 1 << (slot & 63)
	} else {
		s.flipLater(set, slot)
	}
}

func (s *Sets) flipLater(set int32, slot Slot) {
	row, word := s.later[set*s.stride:], int32(slot>>6)
	row[word] ^= 1 << (slot & 63)
	s.laterCounts[set] += 2*int32(row[word]>>(slot&63)&1) - 1
	s.first[set] = s.first[set]&^hasLater | min(uint64(s.laterCounts[set]), hasLater)
	middle, top := &row[s.middleAt+word>>6], &row[s.topAt+word>>12]
	*middle = *middle&^(1<<(word&63)) | min(row[word], 1)<<(word&63)
	*top = *top&^(1<<(word>>6&63)) | min(*middle, 1)<<(word>>6&63)
}

// Next returns a set's first member at or after from, or End.
func (s *Sets) Next(set int32, from Slot) Slot {
	var rest uint64
	if from < 64 {
		rest = s.first[set] &^ hasLater >> from
	} else if word := int32(from >> 6); word < s.middleAt {
		rest = s.later[set*s.stride+word] >> (from & 63)
	}
	if rest == 0 {
		from, rest = s.wordAfter(set, from)
		if from == End {
			return End
		}
	}
	return from + lowest(rest)
}

// Each yields the members faster than Below does, but may miss a change that the loop makes to the sets.
func (s *Sets) Each(set int32) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		for base, word := Slot(0), s.first[set]&^hasLater; base != End; base, word = s.wordAfter(set, base) {
			for ; word != 0; word &= word - 1 {
				if !yield(base + lowest(word)) {
					return
				}
			}
			if s.stride == 0 {
				return
			}
		}
	}
}

func lowest(word uint64) Slot { return Slot(bits.TrailingZeros64(word)) }

// Below yields the members below end. The loop may change the sets.
func (s *Sets) Below(set int32, end Slot) iter.Seq[Slot] {
	return func(yield func(Slot) bool) {
		for at := Slot(1); ; at++ {
			if rest := s.first[set] >> uint32(at); rest != 0 {
				at += lowest(rest)
			} else if s.stride == 0 {
				return
			} else {
				at = s.Next(set, at)
				if at == End {
					return
				}
			}
			if at >= end || !yield(at) {
				return
			}
		}
	}
}

// wordAfter returns the first word with a member after the one that holds a slot, and the slot of its lowest bit, or End.
func (s *Sets) wordAfter(set int32, slot Slot) (base Slot, members uint64) {
	word := int32(slot>>6) + 1
	if word >= s.middleAt || s.laterCounts[set] == 0 {
		return End, 0
	}
	row := s.later[set*s.stride:][:s.stride]
	middle := row[s.middleAt:s.topAt]
	if rest := middle[word>>6] >> (word & 63); rest != 0 {
		word += int32(lowest(rest))
	} else {
		block := scan(row[s.topAt:], word>>6+1)
		if block < 0 {
			return End, 0
		}
		word = block<<6 + int32(lowest(middle[block]))
	}
	return Slot(word << 6), row[word]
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
	s.first = append(s.first[:0], from.first...)
	s.later = append(s.later[:0], from.later...)
	s.laterCounts = append(s.laterCounts[:0], from.laterCounts...)
	s.middleAt, s.topAt, s.stride = from.middleAt, from.topAt, from.stride
}

// Bytes returns the memory that the sets hold.
func (s *Sets) Bytes() int64 { return 8*int64(len(s.first)+len(s.later)) + 4*int64(len(s.laterCounts)) }
