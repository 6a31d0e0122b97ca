package terminal

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/plural"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// stage is 0 outside a game of many rooms.
func (g *game) stage() room.Stage { return g.eng.View().Stage() }

// noteMessages keeps for reading those that the rules have just sent, and those before a new stage or after the last.
func (g *game) noteMessages(stageBefore room.Stage, result engine.Result) {
	for _, event := range result.Events {
		if event.Type == state.Message && event.Text != "" {
			g.messages = append(g.messages, event.Text)
		}
	}
	if g.stage() != stageBefore || result.Phase == room.Cleared && g.stage() != 0 {
		g.messages = slices.Concat(g.messages, g.eng.Messages())
	}
	if len(g.messages) > 0 {
		g.input = inputQueue{}
	}
}

// splitOf returns when a stage was cleared, if it has been.
func (g *game) splitOf(stage room.Stage) (engine.Split, bool) {
	splits := g.eng.Score().Splits
	if i := slices.IndexFunc(splits, func(s engine.Split) bool { return s.Stage == stage }); i >= 0 {
		return splits[i], true
	}
	return engine.Split{}, false
}

// startOf returns the first frame of a stage that play has reached.
func (g *game) startOf(stage room.Stage) room.Frame {
	if before, cleared := g.splitOf(stage - 1); cleared {
		return before.Frame + 1
	}
	first, _ := g.eng.Span()
	return first
}

// restart goes to the start of the present room, and not of its game.
func (g *game) restart() error {
	g.pause()
	from, start := g.eng.Frame(), g.startOf(g.stage())
	if from == start {
		return nil
	}
	err := g.eng.Seek(start)
	g.restartedFrom, g.restartJumps = from, g.eng.Jumps()
	return err
}

// redo takes back a restart or an undo.
func (g *game) redo() bool {
	if g.restartedFrom != 0 && g.eng.Jumps() == g.restartJumps {
		return g.eng.Seek(g.restartedFrom) == nil
	}
	return g.eng.Redo()
}

// catchUp plays the input of the game as it was before its file changed, as far as that input still plays.
// It then goes to the start of the old game's room, or of an earlier one if play gets no further. Redo goes on from there.
func (g *game) catchUp(old *game) error {
	g.messages, g.played = nil, old.played
	if g.played == nil {
		g.played = slices.Concat(old.eng.Input(), old.eng.Future())
	}
	var fault error
	for batch := range g.played.Batches() {
		if fault != nil || g.eng.Phase().Over() || g.eng.Machine().CheckBatch(batch) != nil {
			break
		}
		_, fault = g.eng.Update(batch)
	}
	g.pause()
	redoTo := g.eng.Frame()
	if _, oldLast := old.eng.Span(); old.restartedFrom != 0 && old.restartedFrom < oldLast {
		redoTo = min(redoTo, old.restartedFrom) // The player had undone the rest.
	}
	err := g.eng.Seek(g.startOf(min(g.stage(), old.stage())))
	if redoTo > g.eng.Frame() {
		g.restartedFrom, g.restartJumps = redoTo, g.eng.Jumps()
	}
	return cmp.Or(fault, err)
}

// splitText says what a stage took, as in "12.5 s, 1 death".
func (g *game) splitText(split engine.Split) string {
	frames := split.Frame - g.startOf(split.Stage)
	text := fmt.Sprintf("%.1f s", float64(frames)*frameTime.Seconds())
	if g.rules().TurnBased {
		text = plural.Count(int64(frames), "turn")
	}
	if split.Deaths > 0 {
		text += ", " + plural.Count(int64(split.Deaths), "death")
	}
	return text
}
