package terminal

import (
	"io/fs"
	"time"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// How many ticks of the clock a frame stays on the screen, where it is not one.
const (
	ticksPerTurn     = 9
	ticksPerBusyTurn = 5
	ticksAfterARoom  = 60
)

// tickCommand is what a rule set gets at its own interval.
const tickCommand commands.Command = "tick"

// game is one engine, and how time passes in it.
type game struct {
	eng    *engine.Engine
	source *Room
	input  inputQueue
	// seat is the player whom the arrows move.
	seat commands.Seat
	// watching follows the timeline, where playing adds to it.
	watching, paused bool
	// shownTicks is how long the present frame has stood, and sinceTick how long ago the rules were sent a tick.
	shownTicks int
	sinceTick  time.Duration
	// speed adds to credit at each tick of a replay, and frames are paid for from that.
	speed, credit int
	// messages are still to be read.
	messages []string
	// restartedFrom is the frame for redo to go back to, until the engine next moves after restartJumps.
	restartedFrom room.Frame
	restartJumps  uint64

	// scenery is made again when the room changes.
	scenery *scenery

	// unsaved is true if the player has given a command since the game was opened or last saved.
	unsaved bool
	// played is the input from before the file was reloaded, which may be more than still plays.
	// It is kept until the next command, so that taking back an edit brings it all back.
	played commands.Script

	// savePath and saveInfo are those of the last save, if there was one.
	savePath string
	saveInfo fs.FileInfo
}

func newGame(eng *engine.Engine, source *Room) *game {
	g := &game{eng: eng, source: source, seat: 1, speed: normalSpeed}
	switch {
	case eng.Phase().Over():
		g.watch()
	case eng.Phase() == room.Waiting || eng.Frame() == 0:
		g.messages = eng.View().Messages()
	default:
		g.pause()
	}
	return g
}

// rules are those of the present room.
func (g *game) rules() state.Rules { return g.eng.Machine().Rules() }

// pause stops time until the next command, which also keeps the future that a rewind left.
func (g *game) pause() { g.paused, g.input, g.shownTicks = true, inputQueue{}, 0 }

func (g *game) togglePause() {
	_, last := g.eng.Span()
	switch {
	case !g.paused:
		g.pause()
	case g.watching && g.eng.Frame() == last:
		g.watch()
	default:
		g.paused = false
	}
}

// command plays a turn at once if it can, or else leaves the batch for the clock.
func (g *game) command(batch commands.Batch, stroke keystroke) error {
	phase, turnBased := g.eng.Phase(), g.rules().TurnBased
	if phase == room.Dying || phase.Over() {
		return nil
	}
	g.paused, g.unsaved, g.played = false, true, nil
	switch {
	case phase == room.Between && (!turnBased || stroke.repeat()):
		// A key that is still down would walk into a room that has not been seen.
	case turnBased && !g.eng.Busy() && len(g.input.taps) == 0:
		return g.update(batch)
	default:
		g.input.add(batch, stroke)
	}
	return nil
}

func (g *game) update(batch commands.Batch) error {
	stage := g.stage()
	result, err := g.eng.Update(batch)
	if err != nil {
		return err
	}
	g.shownTicks, g.restartedFrom = 0, 0
	g.noteMessages(stage, result)
	return nil
}

func (g *game) tick(now time.Time) error {
	g.shownTicks++
	switch phase := g.eng.Phase(); {
	case g.paused:
		return nil
	case g.watching:
		return g.playBack()
	case phase.Over():
		return nil
	case phase == room.Dying:
		return g.update(nil)
	case g.eng.Busy():
		return g.settle()
	}
	batch, pressed := g.input.next(now, g.atRest)
	if g.tickIsDue(pressed) {
		batch, pressed = append(commands.Batch{tickCommand}, batch...), true
	}
	if !pressed && (g.rules().TurnBased || g.eng.Phase() == room.Waiting) {
		return nil // A replay need not hold the time spent on a first look.
	}
	return g.update(batch)
}

// settle plays a busy room's waits at a pace that can be watched, unless a key is waiting for its turn.
func (g *game) settle() error {
	if g.shownTicks < g.frameTicks() && (len(g.input.taps) == 0 || g.eng.Phase() == room.Between) {
		return nil
	}
	return g.update(nil)
}

// frameTicks is how long the present frame stays on the screen when time passes by itself.
func (g *game) frameTicks() int {
	switch rules := g.rules(); {
	case g.eng.Phase() == room.Between:
		return ticksAfterARoom
	case !rules.TurnBased || g.eng.Phase() == room.Dying || anyStepping(g.eng.View()):
		return 1
	case g.eng.Busy():
		return ticksPerBusyTurn
	}
	return ticksPerTurn
}

func anyStepping(v room.View) bool {
	for e := range v.All() {
		if !e.AtRest() {
			return true
		}
	}
	return false
}

// tickIsDue counts one tick of the clock. In a game of turns a key is a turn of its own, and the tick waits.
func (g *game) tickIsDue(pressed bool) bool {
	rules := g.rules()
	interval := time.Duration(rules.TickMillis) * time.Millisecond
	g.sinceTick += frameTime
	if interval <= 0 || g.sinceTick < interval || pressed && rules.TurnBased {
		return false
	}
	g.sinceTick %= interval
	return true
}

// atRest reports whether the player in a seat could start a step.
func (g *game) atRest(seat commands.Seat) bool {
	for player := range g.eng.View().Players() {
		if player.Seat() == seat {
			return player.AtRest()
		}
	}
	return true
}

// rewind goes back a quarter of a second for a tap, and at twice the speed of play while the key is held.
func (g *game) rewind(stroke keystroke) {
	const tapFrames = 15
	g.pause()
	switch {
	case g.rules().TurnBased:
		g.eng.Rewind(1)
	case stroke.repeat():
		g.eng.Rewind(room.Frame(max(1, 2*stroke.period/frameTime)))
	default:
		g.eng.Rewind(tapFrames)
	}
}
