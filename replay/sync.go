package replay

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	rewindFrames = 4
	// windowFrames bounds the sync test's own history, and spans a key frame.
	windowFrames = 200
	// Where all hooks are vetted, the costly checks run at each of the first frames, and then at a stride.
	openingFrames = 64
	strideFrames  = 16
)

// syncTest reaches each frame in more ways, and holds them to the frame that was played.
//
// Every frame is played again under strict reads, in a new room, and in a room that has just gone back a few frames.
// The costly checks are a fresh hash, a long rewind, and a new engine made from a snapshot's bytes.
type syncTest struct {
	machine *state.Machine
	// options are for the new engines.
	options []engine.Option
	frames  int
	// stride is the frames from one round of the costly checks to the next.
	stride int

	// rewinder plays along under strict reads, with a history.
	rewinder *engine.Engine
	// echo is the room that goes back at every frame.
	echo *state.Runner
	// recent ends with the last frame played. Its first is only there to start from.
	recent []*playedFrame
	// restored was made from the bytes of the last frame that had the costly checks.
	restored *engine.Engine
	// newest has been played on from there, in another room for each frame.
	newest room.View
	// reloadIn counts the frames until a game is next loaded from its text.
	reloadIn int
}

type playedFrame struct {
	frame room.Frame
	batch commands.Batch
	hash  room.Hash
	state room.Snapshot
}

func newSyncTest(ctx context.Context, live *engine.Engine, options []engine.Option) (*syncTest, error) {
	options = []engine.Option{engine.WithCatalog(engine.Catalog(options...).Compiled()), engine.WithContext(ctx)}
	s := &syncTest{
		machine: live.Machine(),
		options: append(slices.Clip(options), engine.WithoutHistory()),
		stride:  strideFor(live),
		echo:    state.NewRunner(live.View().Clone()),
	}
	s.remember(live, nil)
	snapshot, err := throughBytes(live)
	if err == nil {
		s.rewinder, err = engine.FromSnapshot(snapshot, append(options, engine.WithStrictReads())...)
	}
	if err != nil {
		return nil, syncFault(live.Frame(), "its snapshot does not restore: "+err.Error())
	}
	return s, s.restore(live)
}

// strideFor returns 1 unless all hooks are vetted, since state that a hook hides may last for one frame only.
// Under vetted hooks the costly checks look for faults of the engine, which last.
func strideFor(live *engine.Engine) int {
	if live.Machine().Vetted() {
		return strideFrames
	}
	return 1
}

// remember keeps the frame that live is at, in the memory of one that is no longer needed.
func (s *syncTest) remember(live *engine.Engine, batch commands.Batch) *playedFrame {
	played := new(playedFrame)
	if len(s.recent) > 1+rewindFrames {
		played = s.recent[0]
		s.recent = slices.Delete(s.recent, 0, 1)
	}
	played.frame, played.hash = live.Frame(), live.Hash()
	played.batch = append(played.batch[:0], batch...)
	live.View().Save(&played.state)
	s.recent = append(s.recent, played)
	return played
}

// check tests the frame that live has just played, which may be the last.
func (s *syncTest) check(live *engine.Engine, batch commands.Batch, last bool) error {
	played := s.remember(live, batch)
	if err := playAgain(s.rewinder, played, "in another engine"); err != nil {
		return err
	}
	s.echo.Restore(&s.recent[0].state)
	for _, frame := range s.recent[1:] {
		if err := playIn(s.echo, s.machine, frame, "after a rewind"); err != nil {
			return err
		}
	}
	anew := state.NewRunner(s.newest.Clone())
	if err := playIn(anew, s.restored.Machine(), played, "from a snapshot"); err != nil {
		return err
	}
	s.newest = anew.View
	s.frames++
	s.reloadIn--
	if last || s.frames <= openingFrames || s.frames%s.stride == 0 {
		return s.checkAtCost(live)
	}
	return nil
}

func (s *syncTest) checkAtCost(live *engine.Engine) error {
	if fresh := live.View().Rehash(); fresh != live.Hash() {
		return syncFault(live.Frame(), fmt.Sprintf("the hash is %s, but %s when worked out afresh", live.Hash(), fresh))
	}
	// Going back plays on from the key frame before, which most often is the window's first frame.
	first, last := s.rewinder.Span()
	frames := min(int(last-first), len(s.recent)-1)
	s.rewinder.Rewind(room.Frame(frames))
	for _, frame := range s.recent[len(s.recent)-frames:] {
		if err := playAgain(s.rewinder, frame, "after a rewind"); err != nil {
			return err
		}
	}
	if last-first >= windowFrames {
		if err := s.rewinder.Restore(s.rewinder.Snapshot()); err != nil {
			return err
		}
	}
	return s.restore(live)
}

// restore does not wait for the next frame, since the last one has to restore too.
func (s *syncTest) restore(live *engine.Engine) error {
	snapshot, err := throughBytes(live)
	switch {
	case err != nil:
	case s.reloadIn > 0:
		err = s.restored.Restore(snapshot)
	default:
		s.restored, err = engine.FromSnapshot(snapshot, s.options...)
		if live.View().Layout().Format() > 1 {
			s.reloadIn = windowFrames // That was many rooms to load, or a source to compile.
		}
	}
	if err != nil {
		return syncFault(live.Frame(), "its snapshot does not restore: "+err.Error())
	}
	s.newest = s.restored.View()
	return nil
}

func throughBytes(eng *engine.Engine) (snapshot engine.Snapshot, err error) {
	file, err := eng.View().AppendBinary(nil)
	if err == nil {
		err = snapshot.UnmarshalBinary(file)
	}
	return snapshot, err
}

func playAgain(eng *engine.Engine, frame *playedFrame, how string) error {
	_, err := eng.Update(frame.batch)
	return frame.compare(eng.View(), err, how)
}

func playIn(f *state.Runner, m *state.Machine, frame *playedFrame, how string) error {
	err := m.Update(f, frame.batch)
	return frame.compare(f.View, err, how)
}

// compare takes the outcome of playing the frame again.
func (p *playedFrame) compare(again room.View, failure error, how string) error {
	if failure != nil {
		return syncFault(p.frame, fmt.Sprintf("playing it again %s fails: %v", how, failure))
	}
	if again.Hash() == p.hash {
		return nil
	}
	err := syncFault(p.frame, "playing it again "+how+" gives another state")
	err.Recorded, err.Actual = p.state.Room(), again.Clone()
	err.Diffs = room.Diff(err.Recorded.View, again)
	return err
}

func syncFault(frame room.Frame, reason string) *DesyncError {
	return &DesyncError{Frame: frame, reason: "sync test: " + reason}
}
