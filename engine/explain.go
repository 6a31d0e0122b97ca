package engine

import (
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Explanation is what one move set off, from its first frame until the room was at rest.
type Explanation struct {
	// Opening says that this is no move, but the start of a try: its set-up, and the frames until it first came to rest.
	Opening bool
	// Batch is the input of the move's first frame. It is empty for a wait.
	Batch       commands.Batch
	First, Last room.Frame
	// Stage is 0 outside a game.
	Stage room.Stage
	// Fired has each mechanic once, in the order in which they first fired. An entity's event is narrowed to its kind.
	Fired []Fired
}

// Fired is a mechanic, with its Text if it is a rule.
type Fired struct {
	state.Mechanic
	Text string
}

// Explain yields the moves that begin in some frames of the timeline, both ends included, by playing them again on the side.
// The last may be cut short by the end of those frames. It changes nothing, and the engine must not be used until the loop ends.
func (e *Engine) Explain(from, to room.Frame) iter.Seq2[Explanation, error] {
	return func(yield func(Explanation, error) bool) {
		if err := e.checkPast(from, to); err != nil {
			yield(Explanation{}, err)
			return
		}
		x := explainer{machine: e.machine, runner: e.asideAt(e.keyBefore(from))}
		// Only an engine that is asked pays for watching.
		defer func() { e.aside = nil }()
		x.watch(x.runner.Frame() == 0)
		finish := func() bool { return !x.isOpen || x.move.First < from || yield(x.finished(), nil) }
		for batch := range e.batches(x.runner.Frame(), to) {
			beginsTry := x.runner.Phase() == room.Between
			beginsMove := !beginsTry && x.isAtRest()
			if (beginsTry || beginsMove) && !finish() {
				return
			}
			if beginsMove {
				x.begin(Explanation{Batch: slices.Clone(batch), First: x.runner.Frame() + 1})
			}
			if err := x.machine.Update(x.runner, batch); err != nil {
				yield(Explanation{}, notDeterministic(err))
				return
			}
			if beginsTry {
				x.watch(true)
			}
			x.watcher.Note()
		}
		finish()
	}
}

// LastMove explains the last move before the present that had a command, or the start of the try if none has been made in it.
// On a timeline that begins with a snapshot and has no such move, it returns the zero Explanation.
func (e *Engine) LastMove() (last Explanation, err error) {
	first, _ := e.Span()
	if err := e.checkPast(first, e.Frame()); err != nil {
		return last, err
	}
	// Each round looks twice as far back, so all together cost no more than twice the last.
	for reach, found := room.Frame(1), false; !found; reach *= 2 {
		from := e.Frame() - min(reach, e.Frame()-first)
		found = from == first
		for move, err := range e.Explain(from, e.Frame()) {
			if err != nil {
				return last, err
			}
			if move.Opening || len(move.Batch) > 0 {
				last, found = move, true
			}
		}
	}
	return last, nil
}

// explainer gathers one move at a time.
type explainer struct {
	machine *state.Machine
	runner  *state.Runner
	watcher *state.Watcher
	move    Explanation
	// isOpen is false until the first move begins.
	isOpen bool
}

// watch turns to the rules of the runner's stage.
func (x *explainer) watch(opening bool) {
	x.machine = x.machine.For(x.runner.View)
	x.watcher = x.machine.Watch(x.runner)
	if opening {
		x.begin(Explanation{Opening: true, First: x.runner.Frame()})
		x.watcher.NoteOpening()
	}
}

// isAtRest reports whether a move has ended, as [state.Machine.PlayMove] ends one.
func (x *explainer) isAtRest() bool {
	v := x.runner.View
	if x.machine.Busy(v) {
		return false
	}
	return x.machine.Rules().TurnBased || x.machine.Vocabulary().Seats > 1 || !v.Player().Exists() || v.Player().AtRest()
}

func (x *explainer) begin(move Explanation) {
	x.move, x.isOpen = move, true
	x.move.Stage = x.runner.Stage()
	x.watcher.Reset()
}

func (x *explainer) finished() Explanation {
	move := x.move
	move.Last = x.runner.Frame()
	for _, id := range x.watcher.Fired() {
		mechanic := x.watcher.Mechanic(id)
		rule, _ := x.machine.SourceRule(mechanic)
		fired := Fired{mechanic, rule.Text}
		// An entity's event fires in its plain form too, just before. That says nothing more.
		plain := Fired{Mechanic: state.Mechanic{Event: mechanic.Event}}
		if last := len(move.Fired) - 1; mechanic.Kind != "" && last >= 0 && move.Fired[last] == plain {
			move.Fired[last] = fired
		} else {
			move.Fired = append(move.Fired, fired)
		}
	}
	return move
}
