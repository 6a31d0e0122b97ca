package protocol

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// slot holds an engine, and enough to take a failed request back without having copied its history.
type slot struct {
	mutex sync.Mutex
	eng   *engine.Engine
	// source is the file that the engine was started from, or nil for a replay or a snapshot. sourceLevel is 0 for all of it.
	source      *state.File
	sourceLevel room.Stage
	// hops led from the frame hopsFrom to the present. Making them again is the way to bring back where Redo leads.
	hops     []hop
	hopsFrom room.Frame
}

// newSlot frees the engine from the context of the request that made it, which it is to outlive.
func newSlot(eng *engine.Engine) *slot {
	eng.SetContext(context.Background())
	return &slot{eng: eng}
}

// hop is an undo, a redo or a restart.
type hop func(*engine.Engine)

func (s *slot) fork() *slot {
	return &slot{eng: s.eng.Fork(), source: s.source, sourceLevel: s.sourceLevel, hops: slices.Clone(s.hops), hopsFrom: s.hopsFrom}
}

// forgetHops is for any other move, after which Redo remembers none.
func (s *slot) forgetHops() { s.hops = s.hops[:0] }

// wayBack returns a func that undoes any moves along the timeline from now on, so long as its input is the same.
func (s *slot) wayBack() func() error {
	if len(s.hops) == 0 {
		s.hopsFrom = s.eng.Frame()
	}
	return func() error {
		if err := s.eng.Seek(s.hopsFrom); err != nil {
			return err
		}
		for _, again := range s.hops {
			again(s.eng)
		}
		return nil
	}
}

// wayBackFromPlay returns a func that undoes whatever is played from now on. The future that it keeps is about to be dropped,
// so keeping it costs no more than playing it did.
func (s *slot) wayBackFromPlay() func() error {
	start, future, goBack := s.eng.Frame(), s.eng.Future(), s.wayBack()
	return func() error {
		if s.eng.Frame() == start {
			return nil
		}
		return errors.Join(s.eng.Amend(start+1, s.eng.Frame()-start, future), goBack())
	}
}

// presentOr tells of the frame that a move led to, or if that fails takes the move back.
func (s *slot) presentOr(goBack func() error) (reply, error) {
	r, err := present(s.eng)
	if err != nil {
		return nil, errors.Join(err, goBack())
	}
	return r, nil
}
