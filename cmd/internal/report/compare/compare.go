// Package compare plays two replays side by side, and says where they part and which is ahead.
package compare

import (
	"errors"
	"io"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// Side is one of the two replays.
type Side struct {
	Path string
	// Err is the fault that stopped it, if one did.
	Err error

	reader *replay.Reader
	ended  bool
	// twin plays the same input, for the events that a reader does not give.
	twin   *engine.Engine
	events eventLog
}

// NewSide takes a reader at its first frame.
func NewSide(path string, reader *replay.Reader) *Side {
	return &Side{Path: path, reader: reader, twin: reader.Engine().Fork()}
}

// Frame returns the last frame that was played.
func (s *Side) Frame() room.Frame { return s.reader.Engine().Frame() }

func (s *Side) view() room.View { return s.reader.Engine().View() }

func (s *Side) next() {
	err := s.reader.Next()
	if err == nil {
		var result engine.Result
		result, err = s.twin.Update(s.reader.Batch())
		s.events.add(s.view().Stage(), result.Events)
	}
	s.ended = err != nil
	if !errors.Is(err, io.EOF) {
		s.Err = err
	}
}

// Parting is where two replays' states first differ.
type Parting struct {
	Same bool `json:"same"`
	// Frame is the first at which they differ, or if they are the same the last.
	Frame room.Frame `json:"frame"`
	// Ended is the path of one that stops before Frame, while the other goes on.
	Ended string `json:"ended,omitempty"`
	// Diffs have the first replay's values as recorded, and the second's as actual.
	Diffs []room.FieldDiff `json:"diffs,omitempty"`
}

// Part plays both replays until they differ, or either ends or has a fault.
func Part(a, b *Side) Parting {
	// One that starts from a snapshot is compared from there on.
	start := max(a.Frame(), b.Frame())
	for _, s := range []*Side{a, b} {
		for s.Frame() < start && !s.ended {
			s.next()
		}
	}
	for !a.ended && !b.ended && a.view().Hash() == b.view().Hash() {
		a.next()
		b.next()
	}
	switch {
	case a.Frame() < b.Frame():
		return Parting{Frame: a.Frame() + 1, Ended: a.Path}
	case b.Frame() < a.Frame():
		return Parting{Frame: b.Frame() + 1, Ended: b.Path}
	}
	diffs := room.Diff(a.view(), b.view())
	return Parting{Same: len(diffs) == 0, Frame: a.Frame(), Diffs: diffs}
}

// Race plays two runs of one room to their ends, and returns the events that they share, in the first one's order.
// For runs of different rooms it returns none.
func Race(a, b *Side) []Shared {
	if a.view().Layout().ID() != b.view().Layout().ID() {
		return nil
	}
	for _, s := range []*Side{a, b} {
		for !s.ended {
			s.next()
		}
	}
	return shared(a.events, b.events)
}
