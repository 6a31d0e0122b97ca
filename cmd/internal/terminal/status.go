package terminal

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/room"
)

// whereabouts says which room this is, as in "Room 3 of 20".
func (p *player) whereabouts() string {
	switch g := p.game; {
	case g != nil && g.stage() > 0:
		whole := g.eng.View().Layout().Game()
		return strings.TrimSuffix(fmt.Sprintf("Room %d of %d, %s", g.stage(), whole.Stages(), whole.Name()), ", ")
	case p.rooms[p.at].Game != nil:
		return fmt.Sprintf("Room %d, on its own", p.rooms[p.at].Stage)
	case len(p.rooms) > 1:
		return fmt.Sprintf("Room %d of %d", p.at+1, len(p.rooms))
	}
	return ""
}

// status says how things stand, and what to press.
func (p *player) status() (string, tcell.Color) {
	g, rules := p.game, p.game.rules()
	switch v := g.eng.View(); {
	case g.watching:
		return g.replayStatus(), tcell.ColorTeal
	case v.Phase() == room.Between && v.Cause() == "":
		split, _ := g.splitOf(g.stage())
		return "Cleared in " + g.splitText(split) + "!", tcell.ColorGreen
	case v.Phase() == room.Between:
		return fmt.Sprintf("Lost: %s. Another try is coming.", v.Cause()), tcell.ColorMaroon
	case v.Phase() == room.Cleared:
		return p.clearedStatus(), tcell.ColorGreen
	case v.Phase() == room.Dying || v.Phase() == room.Failed:
		return fmt.Sprintf("Lost: %s. Press %s to undo, hold %s to rewind, or press %s to restart.",
			v.Cause(), p.keyFor("undo"), p.keyFor("rewind"), p.keyFor("restart room")), tcell.ColorMaroon
	case g.paused && (g.eng.Busy() || rules.TickMillis > 0 || !rules.TurnBased && v.Phase() != room.Waiting):
		return "Paused. Move to play on.", tcell.ColorTeal
	case v.Phase() == room.Waiting && !rules.TurnBased:
		return "Move to start.", tcell.ColorTeal
	}
	return "", tcell.ColorDefault
}

func (p *player) clearedStatus() string {
	text := "Cleared! Press "
	if p.game.stage() > 0 {
		text = fmt.Sprintf("The whole game is cleared! Press %s for the splits, ", p.keyFor("splits"))
		if p.at == len(p.rooms)-1 {
			text += "or "
		}
	}
	if p.at < len(p.rooms)-1 {
		text += "enter for the next room, or "
	}
	return text + p.keyFor("view replay") + " to view the replay."
}

// keyFor names the key that does something, which a game's own keys may have moved.
func (p *player) keyFor(does string) string {
	for _, b := range p.bindings() {
		if b.does == does {
			return b.label
		}
	}
	return "?"
}

func (g *game) replayStatus() string {
	switch v := g.eng.View(); {
	case v.Cause() != "":
		return fmt.Sprintf("Replay, lost: %s", v.Cause())
	case v.Phase() == room.Cleared:
		return "Replay, cleared!"
	case g.paused:
		return "Replay, paused"
	}
	return fmt.Sprintf("Replay at %gx", float64(g.speed)/normalSpeed)
}
