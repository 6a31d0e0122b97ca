package terminal

import (
	"fmt"
	"io/fs"
	"time"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// A replay's speed is counted in quarters, so that it can run slow.
const (
	slowestSpeed = 1
	normalSpeed  = 4
	fastestSpeed = 256
	// ticksPerTurn paces the replay of a turn-based room.
	ticksPerTurn = 9
)

// mostHintRunes leaves space in the panel for the keys.
const mostHintRunes = 4 * panelColumns

// game is one room's engine, and how time passes in it.
type game struct {
	eng       *engine.Engine
	hint      string
	turnBased bool
	input     inputQueue
	// watching follows the timeline, where playing adds to it.
	watching, paused bool
	// speed adds to credit at each tick of a replay, and frames are paid for from that.
	speed, credit int

	// savePath and saveInfo are those of the last save, if there was one.
	savePath string
	saveInfo fs.FileInfo
}

func newGame(eng *engine.Engine) *game {
	g := &game{eng: eng, turnBased: eng.Machine().Rules().TurnBased, speed: normalSpeed}
	g.hint = fmt.Sprintf("%.*s", mostHintRunes, gjson.GetBytes(eng.View().Layout().JSON(), "meta.hint").Str)
	if eng.Phase().Over() {
		g.watch()
	} else {
		g.pause()
	}
	return g
}

// pause stops time until the next command, which also keeps the future that a rewind left.
func (g *game) pause() { g.paused, g.input = true, inputQueue{} }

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

// command plays a turn at once, or else leaves the batch for the clock.
func (g *game) command(batch commands.Batch, stroke keystroke) error {
	if phase := g.eng.Phase(); phase == room.Dying || phase.Over() {
		return nil
	}
	g.paused = false
	if g.turnBased {
		return g.update(batch)
	}
	g.input.add(batch, stroke)
	return nil
}

func (g *game) update(batch commands.Batch) error {
	_, err := g.eng.Update(batch)
	return err
}

func (g *game) tick(now time.Time) error {
	switch phase := g.eng.Phase(); {
	case g.paused:
		return nil
	case g.watching:
		return g.playBack()
	case phase == room.Dying:
		return g.update(nil)
	case phase.Over() || g.turnBased:
		return nil
	}
	batch := g.input.next(now, g.atRest())
	if len(batch) == 0 && g.eng.Phase() == room.Waiting {
		return nil // A replay need not hold the time spent on a first look.
	}
	return g.update(batch)
}

func (g *game) atRest() bool {
	player := g.eng.View().Player()
	return !player.Exists() || player.AtRest()
}

// rewind goes back a quarter of a second for a tap, and at twice the speed of play while the key is held.
func (g *game) rewind(stroke keystroke) {
	const tapFrames = 15
	g.pause()
	switch {
	case g.turnBased:
		g.eng.Rewind(1)
	case stroke.repeat():
		g.eng.Rewind(room.Frame(max(1, 2*stroke.period/frameTime)))
	default:
		g.eng.Rewind(tapFrames)
	}
}

// watch shows the timeline from its start.
func (g *game) watch() {
	g.eng.Restart()
	g.watching, g.paused, g.credit = true, false, 0
}

func (g *game) takeOver() {
	g.watching = false
	g.pause()
}

func (g *game) playBack() error {
	price := normalSpeed
	if g.turnBased {
		price *= ticksPerTurn
	}
	g.credit += g.speed
	frames := g.credit / price
	g.credit %= price
	err := g.seekBy(int64(frames))
	_, last := g.eng.Span()
	g.paused = g.eng.Frame() == last
	return err
}

// seekBy moves along the timeline, as far as that goes.
func (g *game) seekBy(frames int64) error {
	first, last := g.eng.Span()
	return g.eng.Seek(room.Frame(min(max(int64(g.eng.Frame())+frames, int64(first)), int64(last))))
}

// seekTenth goes to some tenths of the way along the timeline.
func (g *game) seekTenth(tenths room.Frame) error {
	first, last := g.eng.Span()
	return g.eng.Seek(first + (last-first)*tenths/10)
}

// stride is how far one key scrubs.
func (g *game) stride() int64 {
	if g.turnBased {
		return 10
	}
	return 30
}
