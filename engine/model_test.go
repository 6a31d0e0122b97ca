package engine_test

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// model is a timeline with no key frames: a batch for every frame since frame 0, played from there whenever a state is wanted.
type model struct {
	batches        []commands.Batch
	first, present room.Frame
	returns        []room.Frame
}

func (m model) last() room.Frame { return room.Frame(len(m.batches)) }

func (m model) clone() model {
	m.batches, m.returns = slices.Clone(m.batches), slices.Clone(m.returns)
	return m
}

func (m *model) leaveFor(frame room.Frame) {
	m.returns, m.present = append(m.returns, m.present), frame
}

// pair is an engine, and what it should be.
type pair struct {
	eng *engine.Engine
	model
}

type savedPair struct {
	snapshot engine.Snapshot
	batches  []commands.Batch
}

// session does the same random things to engines and to their models.
type session struct {
	machine *state.Machine
	start   room.Snapshot
	choices []commands.Command
	// pair is the one in hand. The others are its forks, which nothing done to it may touch.
	*pair
	others []*pair
	saved  []savedPair
}

func TestAnyMixOfCallsEqualsPlainPlay(t *testing.T) {
	for name, budgetBytes := range map[string]int64{"ample": 64 << 20, "a few key frames": 3000, "none": 0} {
		for what, isGame := range map[string]bool{"room": false, "game": true} {
			t.Run(what+"/"+name, func(t *testing.T) {
				t.Parallel()
				rapid.Check(t, func(t *rapid.T) { newSession(t, isGame, budgetBytes).run(t) })
			})
		}
	}
}

func (s *session) run(t *rapid.T) {
	s.update(t)
	t.Repeat(map[string]func(*rapid.T){
		"": s.check, "update": s.update, "advance": s.update, "rewind": s.rewind, "seek": s.seek,
		"undo": s.undo, "redo": s.redo, "restart": s.restart, "amend": s.amend, "events": s.events,
		"fork": s.fork, "save or restore": s.saveOrRestore, "fail": s.fail,
	})
	for _, s.pair = range append(s.others, s.pair) {
		s.check(t)
		s.seekTo(t, s.last())
		s.check(t)
	}
}

func newSession(t *rapid.T, isGame bool, budgetBytes int64) *session {
	roomJSON, choices := randomFile(t, isGame)
	machine, r, err := engine.Catalog(engine.WithRules(gardenRules(), rinkRules())).Load(context.Background(), "room", []byte(roomJSON))
	require.NoError(t, err)
	s := &session{machine: machine, choices: choices, pair: &pair{eng: load(t, roomJSON, engine.WithHistoryBudget(budgetBytes))}}
	r.Save(&s.start)
	return s
}

// plainRun is what plain play gave after the timeline's first frame.
type plainRun struct {
	*state.Runner
	moves  []room.Frame
	events []state.Event
	splits []engine.Split
}

// plainPlay plays to a frame, or to the end if that is sooner.
func (s *session) plainPlay(t *rapid.T, to room.Frame) plainRun {
	run := plainRun{Runner: state.NewRunner(s.start.Room())}
	for _, batch := range s.batches[:to] {
		if run.Phase().Over() {
			break
		}
		if err := s.machine.Update(run.Runner, batch); err != nil {
			t.Fatal(err)
		}
		if run.Frame() > s.first {
			run.note()
		}
	}
	return run
}

func (r *plainRun) note() {
	if r.Moved() {
		r.moves = append(r.moves, r.Frame())
	}
	r.events = append(r.events, r.Events()...)
	if r.Stage() > 0 && slices.ContainsFunc(r.Events(), func(e state.Event) bool { return e.Type == state.Cleared }) {
		r.splits = append(r.splits, engine.Split{Stage: r.Stage(), Frame: r.Frame(), Deaths: r.Deaths()})
	}
}

func (s *session) events(t *rapid.T) {
	from := drawFrame(t, "from", s.first, s.last())
	to := drawFrame(t, "to", from, s.last())
	events, err := s.eng.Events(from, to)
	require.NoError(t, err)
	expected := slices.DeleteFunc(s.plainPlay(t, to).events, func(e state.Event) bool { return e.Frame < from })
	require.True(t, slices.Equal(expected, events), "%v is not %v", events, expected)
}

func (s *session) check(t *rapid.T) {
	expected := s.plainPlay(t, s.present)
	requireSameRoom(t, expected.View, s.eng.View())
	require.Equal(t, expected.Layout().Rules().Name, s.eng.Machine().Rules().Name)
	require.Equal(t, s.machine.Busy(expected.View), s.eng.Busy())
	require.Len(t, expected.moves, int(s.eng.Score().Moves))
	require.Equal(t, expected.splits, s.eng.Score().Splits)
	first, last := s.eng.Span()
	require.Equal(t, [2]room.Frame{s.first, s.last()}, [2]room.Frame{first, last}, "span")
	var input commands.Script
	for _, batch := range s.batches[s.first:s.present] {
		input = input.Append(batch, 1)
	}
	require.Equal(t, input.String(), s.eng.Input().String())
}

func (s *session) update(t *rapid.T) {
	expected := s.plainPlay(t, s.present).Runner
	jumps := s.eng.Jumps()
	for batch := range randomScript(t, s.choices, 1).Batches() {
		if !expected.Phase().Over() {
			s.batches, s.present, s.returns = append(s.batches[:s.present], batch), s.present+1, nil
		}
		if expected.Phase() == room.Between {
			jumps++
		}
		expectedErr := s.machine.Update(expected, batch)
		result, err := s.eng.Update(batch)
		if err != nil || expectedErr != nil || s.eng.Hash() != expected.Hash() ||
			result.Frame != s.present || result.Phase != expected.Phase() || !slices.Equal(result.Events, expected.Events()) {
			t.Fatalf("frame %d gave %v, %v; plain play gives %v, %v; diffs %v",
				s.present, result, err, expected.Events(), expectedErr, room.Diff(expected.View, s.eng.View()))
		}
	}
	require.Equal(t, jumps, s.eng.Jumps())
}

func drawFrame(t *rapid.T, label string, least, most room.Frame) room.Frame {
	offset := room.Frame(rapid.Uint64Range(0, uint64(most-least)).Draw(t, label))
	if rapid.Bool().Draw(t, "from the end") {
		return most - offset
	}
	return least + offset
}

func (s *session) rewind(t *rapid.T) {
	frames := drawFrame(t, "frames", 0, 250)
	s.eng.Rewind(frames)
	s.present, s.returns = s.present-min(frames, s.present-s.first), nil
}

func (s *session) seek(t *rapid.T) { s.seekTo(t, drawFrame(t, "frame", s.first, s.last())) }

func (s *session) seekTo(t *rapid.T, frame room.Frame) {
	jumps := s.eng.Jumps()
	require.NoError(t, s.eng.Seek(frame))
	require.Equal(t, frame != s.present, s.eng.Jumps() != jumps, "jumped")
	s.present, s.returns = frame, nil
}

func (s *session) undo(t *rapid.T) {
	moves := s.plainPlay(t, s.present).moves
	require.Equal(t, len(moves) > 0, s.eng.Undo())
	if len(moves) > 0 {
		s.leaveFor(moves[len(moves)-1] - 1)
	}
}

func (s *session) restart(*rapid.T) {
	s.eng.Restart()
	if s.present != s.first {
		s.leaveFor(s.first)
	}
}

func (s *session) redo(t *rapid.T) {
	require.Equal(t, s.present < s.last(), s.eng.Redo())
	moves := s.plainPlay(t, s.last()).moves
	ahead := slices.DeleteFunc(moves, func(move room.Frame) bool { return move <= s.present })
	switch n := len(s.returns); {
	case n > 0:
		s.present, s.returns = s.returns[n-1], s.returns[:n-1]
	case len(ahead) > 1:
		s.present = ahead[1] - 1
	default:
		s.present = s.last()
	}
}

func (s *session) amend(t *rapid.T) {
	kept := drawFrame(t, "frames kept", s.first, s.last())
	deleted, script := drawFrame(t, "frames deleted", 0, min(s.last()-kept, 40)), randomScript(t, s.choices, 0)
	require.NoError(t, s.eng.Amend(kept+1, deleted, script))

	switch {
	case s.present == s.last(), s.present > kept && s.present >= kept+deleted:
		s.present += script.Frames() - deleted
	case s.present > kept:
		s.present = min(s.present, kept+script.Frames())
	}
	s.batches = slices.Concat(s.batches[:kept], slices.Collect(script.Batches()), s.batches[kept+deleted:])
	end := s.plainPlay(t, s.last()).View
	s.batches, s.present, s.returns = s.batches[:end.Frame()], min(s.present, end.Frame()), nil
}

// fork goes on with any of the engines so far.
func (s *session) fork(t *rapid.T) {
	s.others = append(s.others, &pair{s.eng.Fork(), s.clone()})
	if i := rapid.IntRange(0, len(s.others)).Draw(t, "engine"); i < len(s.others) {
		s.pair, s.others[i] = s.others[i], s.pair
	}
}

func (s *session) saveOrRestore(t *rapid.T) {
	if len(s.saved) == 0 || rapid.Bool().Draw(t, "save") {
		s.saved = append(s.saved, savedPair{s.eng.Snapshot(), slices.Clone(s.batches[:s.present])})
		return
	}
	saved := s.saved[rapid.IntRange(0, len(s.saved)-1).Draw(t, "snapshot")]
	if rapid.Bool().Draw(t, "through bytes") {
		data, err := saved.snapshot.MarshalBinary()
		require.NoError(t, err)
		saved.snapshot = snapshotFrom(t, data)
	}
	require.NoError(t, s.eng.Restore(saved.snapshot))
	frame := room.Frame(len(saved.batches))
	s.model = model{batches: slices.Clone(saved.batches), first: frame, present: frame}
}

// fail leaves the model alone. A room without the command crash refuses it, and one with it panics half way through a frame.
func (s *session) fail(t *rapid.T) {
	jumps, crashing := s.eng.Jumps(), commands.Batch{crash}
	frame := drawFrame(t, "frame", s.first, s.last())
	if crashes(s.plainPlay(t, frame).View) {
		require.Error(t, s.eng.Amend(frame+1, min(3, s.last()-frame), commands.Script{{Batch: crashing, Frames: 1}}))
	}
	if crashes(s.eng.View()) {
		_, err := s.eng.Update(crashing)
		require.Error(t, err)
	}
	require.Error(t, s.eng.Seek(s.last()+1))
	require.Error(t, s.eng.Restore(engine.Snapshot{}))
	require.Equal(t, jumps, s.eng.Jumps())
}

// crashes leaves out a game's other stages, which may ignore the command.
func crashes(v room.View) bool {
	return v.Phase() == room.Active && (v.Stage() == 0 || v.Layout().Rules().Name == "garden")
}
