package engine

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/room"
)

// frameSet holds one bit for each frame from first on.
type frameSet struct {
	first room.Frame
	words []uint64
}

const wordBits = 64

// locate returns a frame's word, and its bit in that.
func (s *frameSet) locate(frame room.Frame) (word int, bit uint64) {
	offset := frame - s.first
	return int(offset / wordBits), 1 << (offset % wordBits)
}

// andBelow returns a bit together with all the lower ones.
func andBelow(bit uint64) uint64 { return bit | (bit - 1) }

func (s *frameSet) frameAt(word, position int) room.Frame {
	return s.first + room.Frame(wordBits*word+position)
}

func (s *frameSet) add(frame room.Frame) {
	word, bit := s.locate(frame)
	for len(s.words) <= word {
		s.words = append(s.words, 0)
	}
	s.words[word] |= bit
}

func (s *frameSet) dropAfter(frame room.Frame) {
	if word, bit := s.locate(frame); word < len(s.words) {
		s.words = s.words[:word+1]
		s.words[word] &= andBelow(bit)
	}
}

func (s *frameSet) lastUpTo(frame room.Frame) (room.Frame, bool) {
	own, bit := s.locate(frame)
	for word := min(own, len(s.words)-1); word >= 0; word-- {
		found := s.words[word]
		if word == own {
			found &= andBelow(bit)
		}
		if found != 0 {
			return s.frameAt(word, bits.Len64(found)-1), true
		}
	}
	return 0, false
}

func (s *frameSet) firstAfter(frame room.Frame) (room.Frame, bool) {
	own, bit := s.locate(frame)
	for word := own; word < len(s.words); word++ {
		found := s.words[word]
		if word == own {
			found &^= andBelow(bit)
		}
		if found != 0 {
			return s.frameAt(word, bits.TrailingZeros64(found)), true
		}
	}
	return 0, false
}
