package replay

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	rewindFrames = 4
	// windowFrames bounds the sync test's own history, and spans a key frame.
	windowFrames = 200
)

// syncTest reaches each frame in three more ways, and holds them to the frame that was played.
type syncTest struct {
	options []engine.Option
	// rewinder plays along, with a history.
	rewinder *engine.Engine
	recent   []playedFrame
	// saved is the frame before, as a file.
	saved []byte
}

type playedFrame struct {
	batch commands.Batch
	room  *room.GameRoom
}

func (s *syncTest) begin(live *engine.Engine) (err error) {
	snapshot := live.Snapshot()
	if s.rewinder, err = engine.FromSnapshot(snapshot); err != nil {
		return err
	}
	s.recent = nil
	s.saved, err = snapshot.MarshalBinary()
	return err
}

// check tests the frame that live has just played.
func (s *syncTest) check(live *engine.Engine, batch commands.Batch) error {
	if fresh := live.View().Rehash(); fresh != live.Hash() {
		return syncFault(live.Frame(), fmt.Sprintf("the hash is %s, but %s when worked out afresh", live.Hash(), fresh))
	}
	played := playedFrame{slices.Clone(batch), live.View().Clone()}
	if err := s.rewindAndPlay(played); err != nil {
		return err
	}
	if err := s.restoreAndPlay(played); err != nil {
		return err
	}
	if first, last := s.rewinder.Span(); last-first >= windowFrames {
		return s.begin(live)
	}
	var err error
	s.saved, err = live.Snapshot().MarshalBinary()
	return err
}

func (s *syncTest) rewindAndPlay(played playedFrame) error {
	s.rewinder.Rewind(room.Frame(len(s.recent)))
	s.recent = append(s.recent, played)
	for _, frame := range s.recent {
		if err := playAgain(s.rewinder, frame, "after a rewind"); err != nil {
			return err
		}
	}
	s.recent = s.recent[max(0, len(s.recent)-rewindFrames):]
	return nil
}

func (s *syncTest) restoreAndPlay(played playedFrame) error {
	var snapshot engine.Snapshot
	var restored *engine.Engine
	err := snapshot.UnmarshalBinary(s.saved)
	if err == nil {
		restored, err = engine.FromSnapshot(snapshot, s.options...)
	}
	if err != nil {
		return syncFault(played.room.Frame()-1, "its snapshot does not restore: "+err.Error())
	}
	return playAgain(restored, played, "from a snapshot")
}

func playAgain(eng *engine.Engine, frame playedFrame, how string) error {
	if _, err := eng.Update(frame.batch); err != nil {
		return syncFault(frame.room.Frame(), fmt.Sprintf("playing it again %s fails: %v", how, err))
	}
	if eng.Hash() == frame.room.Hash() {
		return nil
	}
	err := syncFault(frame.room.Frame(), "playing it again "+how+" gives another state")
	err.Recorded, err.Actual, err.Diffs = frame.room, eng.View().Clone(), room.Diff(frame.room.View, eng.View())
	return err
}

func syncFault(frame room.Frame, reason string) *DesyncError {
	return &DesyncError{Frame: frame, reason: "sync test: " + reason}
}
