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

// locate returns a frame's word, and the bits of that word up to and including the frame's.
func (s *frameSet) locate(frame room.Frame) (word int, upTo uint64) {
	offset := frame - s.first
	return int(offset / 64), 2<<(offset%64) - 1
}

func (s *frameSet) frameAt(word, bit int) room.Frame { return s.first + room.Frame(64*word+bit) }

func (s *frameSet) add(frame room.Frame) {
	word, upTo := s.locate(frame)
	for len(s.words) <= word {
		s.words = append(s.words, 0)
	}
	s.words[word] |= upTo>>1 + 1
}

func (s *frameSet) dropAfter(frame room.Frame) {
	if word, upTo := s.locate(frame); word < len(s.words) {
		s.words = s.words[:word+1]
		s.words[word] &= upTo
	}
}

func (s *frameSet) lastUpTo(frame room.Frame) (room.Frame, bool) {
	for word, mask := s.locate(frame); word >= 0; word, mask = min(word, len(s.words))-1, ^uint64(0) {
		if word < len(s.words) && s.words[word]&mask != 0 {
			return s.frameAt(word, bits.Len64(s.words[word]&mask)-1), true
		}
	}
	return 0, false
}

func (s *frameSet) firstAfter(frame room.Frame) (room.Frame, bool) {
	for word, passed := s.locate(frame); word < len(s.words); word, passed = word+1, 0 {
		if rest := s.words[word] &^ passed; rest != 0 {
			return s.frameAt(word, bits.TrailingZeros64(rest)), true
		}
	}
	return 0, false
}
