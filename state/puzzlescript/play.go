package puzzlescript

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/invariants"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/turn"
)

// The commands beside the four directions.
const (
	Action  commands.Command = "action"
	Restart commands.Command = "restart"
	// Tick is a turn with no input.
	Tick commands.Command = "tick"
)

// again is true while a rule has asked for another turn.
const again room.BoolField = "again"

const floor room.Terrain = '.'

// stage is one level of a game, as a rule set plays it.
type stage struct {
	game     *turn.Game
	level    *program.Level
	realtime bool
}

// playing returns the part of a level's rule set that plays it.
func playing(game *turn.Game, level *program.Level, looks *compiler.Looks) state.Rules {
	s, p := &stage{game, level, looks.TickMillis > 0}, game.Program()
	return state.Rules{
		TurnBased: true,
		Vetted:    ownRules(),
		Terrain:   []room.TerrainSpec{{Glyph: floor, Name: "floor"}},
		Outside:   floor,
		Board:     room.BoardSpec{Objects: game.Names(), Spares: game.Spares()},
		Fields:    []room.Field{again.Declare()},
		Commands:  commandsOf(p, looks),
		Setup:     s.start,
		Play:      s.play,
		Busy:      func(v room.View) bool { return v.Own().Bool(again) },
		Search:    s.search(),

		Ignores:      []commands.Command{commands.Shoot, commands.Power, commands.GiveUp},
		IgnoresWaits: true,
	}
}

func commandsOf(p *program.Program, looks *compiler.Looks) []state.Command {
	action, restart := bind(Action, p.NoAction, "x", "space", "enter", "c"), bind(Restart, p.NoRestart, "r")
	action.Once = looks.NoRepeatAction
	restart.Once, restart.Restarts = true, true
	return []state.Command{action, restart, {Name: Tick, Keyless: true, ScriptOnly: looks.TickMillis == 0}}
}

// bind keeps a command that the game has turned off, so that scripts which hold it still play.
func bind(name commands.Command, off bool, key string, otherKeys ...string) state.Command {
	if off {
		return state.Command{Name: name, Keyless: true, Off: true}
	}
	return state.Command{Name: name, Key: key, OtherKeys: otherKeys}
}

func (s *stage) start(f *state.Frame) {
	runner := room.Scratch(f.GameRoom, s.newRunner)
	runner.Watch(f.Watched())
	outcome, err := runner.Start()
	report(f, outcome, err)
	if outcome.Again {
		f.SetPhase(room.Active, "") // A waiting room is never busy.
	}
}

func (s *stage) play(f *state.Frame) {
	var before *room.GameRoom
	if invariants.Enabled {
		before = f.Clone()
	}
	outcome, err := s.playTurn(f, room.Scratch(f.GameRoom, s.newRunner))
	if outcome == nil && err == nil {
		return
	}
	if invariants.Enabled && err == nil {
		s.checkAgainstSleepless(f, before, outcome)
	}
	// Like the reference's undo, ours skips what time alone has done.
	if err == nil && outcome.Changed && (len(f.Batch()) > 1 || !f.Batch().Has(Tick)) {
		f.MarkMove()
	}
	report(f, outcome, err)
}

// playTurn plays the turn that the frame's batch asks for, and returns nil if it asks for none.
// While the room is busy, the only key that counts is restart.
func (s *stage) playTurn(f *state.Frame, runner *turn.Runner) (*turn.Outcome, error) {
	runner.Watch(f.Watched())
	switch batch, p := f.Batch(), s.game.Program(); {
	case batch.Has(Restart) && !p.NoRestart:
		return runner.Restart()
	case f.Busy():
		return runner.Again()
	case f.Direction() != room.NoDirection:
		return runner.Turn(movementOf(f.Direction()))
	case batch.Has(Action) && !p.NoAction:
		return runner.Turn(program.Action)
	case batch.Has(Tick):
		return runner.Turn(0)
	}
	return nil, nil
}

func movementOf(d room.Direction) program.Movement {
	return [...]program.Movement{room.Up: program.Up, room.Down: program.Down, room.Left: program.Left, room.Right: program.Right}[d]
}

// report passes a turn's outcome on to the frame.
func report(f *state.Frame, outcome *turn.Outcome, err error) {
	if err != nil {
		panic(err) // The machine makes it the frame's error.
	}
	const stepsPerUnit = 32
	f.AddWork(int32(outcome.Work / stepsPerUnit))
	for _, rule := range outcome.Fired {
		f.Fire(rule)
	}
	for _, seed := range outcome.Sounds {
		f.EmitText(state.Sound, seed)
	}
	for _, text := range outcome.Messages {
		f.EmitText(state.Message, text)
	}
	if outcome.Again != f.Busy() {
		f.SetBool(f.Own(), again, outcome.Again)
	}
	if outcome.Won {
		f.Clear()
	}
}

func (s *stage) newRunner(r *room.GameRoom) *turn.Runner { return s.game.NewRunner(s.level, sheets{r}) }

// sheets is a room as the runtime sees it.
type sheets struct{ *room.GameRoom }

func (s sheets) SetPlane(sheet int, o program.Object, tiles []uint64) {
	s.GameRoom.SetPlane(sheet, room.ObjectID(o), tiles)
}
