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
	catalog engine.Option
	// rewinder plays along, with a history.
	rewinder *engine.Engine
	recent   []playedFrame
	// restored is a new engine, made from the bytes of the frame before.
	restored *engine.Engine
}

type playedFrame struct {
	batch commands.Batch
	room  *room.GameRoom
}

func (s *syncTest) begin(live *engine.Engine) (err error) {
	if s.rewinder, err = engine.FromSnapshot(live.Snapshot()); err != nil {
		return err
	}
	s.recent = nil
	return s.restore(live)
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
	if err := playAgain(s.restored, played, "from a snapshot"); err != nil {
		return err
	}
	if first, last := s.rewinder.Span(); last-first >= windowFrames {
		return s.begin(live)
	}
	return s.restore(live)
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

// restore does not wait for the next frame, since the last one has to restore too.
func (s *syncTest) restore(live *engine.Engine) error {
	var snapshot engine.Snapshot
	file, err := live.Snapshot().MarshalBinary()
	if err == nil {
		err = snapshot.UnmarshalBinary(file)
	}
	if err == nil {
		s.restored, err = engine.FromSnapshot(snapshot, s.catalog)
	}
	if err != nil {
		return syncFault(live.Frame(), "its snapshot does not restore: "+err.Error())
	}
	return nil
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
