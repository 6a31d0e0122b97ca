package terminal

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// spareKeys go in order to those of a rule set's own commands that name none.
const spareKeys = "1234567890cfjklmoxABCDEFGHIJKLMNOPQTUVWXYZ"

func (p *player) sends(label, does string, batch commands.Batch, keys ...key) binding {
	return binding{label: label, does: does, keys: keys, act: func(s keystroke) { p.report(p.game.command(batch, s)) }}
}

func (p *player) commandBindings() []binding {
	g := p.game
	var bindings []binding
	if phase := g.eng.Phase(); phase == room.Cleared || phase == room.Between {
		bindings = append(bindings, bind("", "", p.goOn, "enter").once())
	}
	// The arrows head the list, and no game can take them.
	bindings = append(bindings, binding{label: "arrows", does: "move" + g.seatName(g.seat), often: true})
	bindings = slices.Concat(bindings, p.ownBindings(), p.standardBindings())
	for i, c := range g.pointingCommands() {
		bindings = append(bindings, binding{label: mouseButtons[i].name, does: string(c), often: true})
	}
	return bindings
}

func (g *game) seats() commands.Seat { return max(g.eng.Machine().Vocabulary().Seats, 1) }

func (g *game) seatName(seat commands.Seat) string {
	if g.seats() == 1 {
		return ""
	}
	return fmt.Sprint(" player ", seat)
}

// standardBindings give the arrows to one seat, and w, a, s and d to the next.
func (p *player) standardBindings() []binding {
	g := p.game
	realTime, several := !g.rules().TurnBased, g.seats() > 1
	seat, next := g.seat, g.seat%g.seats()+1
	bindings := []binding{{label: "w a s d", does: "move" + g.seatName(next), often: several}}
	if len(g.rules().Kinds) > 0 { // Without entities, as in PuzzleScript, there is nobody to do these.
		bindings = append(bindings,
			p.sends("space", "shoot", commands.Batch{commands.Shoot.For(seat)}, "space").inPanel(realTime),
			p.sends("e", "use power", commands.Batch{commands.Power.For(seat)}, "e").inPanel(realTime),
			p.sends("g", "give up", commands.Batch{commands.GiveUp}, "g"))
	}
	for i, c := range [...]commands.Command{commands.Up, commands.Left, commands.Down, commands.Right} {
		bindings = append(bindings,
			p.sends("", "", commands.Batch{c.For(seat)}, key(c)),
			p.sends("", "", commands.Batch{c.For(next)}, key("wasd"[i])),
			p.sends("", "", commands.Batch{c.For(seat), commands.Shoot.For(seat)}, key("shift+"+c)))
	}
	if several {
		bindings = append(bindings, bind("tab", "next player", func() { g.seat = next }, "tab", "backtab").inPanel(true).once())
	}
	if realTime {
		return append(bindings, binding{label: "shift+arrow", does: "turn and shoot"})
	}
	return append(bindings, p.sends(".", "wait a turn", nil, "."))
}

// ownBindings are those that the game and its rule set name, and spare keys for the commands that are left.
func (p *player) ownBindings() (bindings []binding) {
	named, keysOf := p.prepared.Keys(p.game.eng.Machine()), map[commands.Command][]key{}
	var order []commands.Command
	add := func(c commands.Command, name string) {
		if keysOf[c] == nil {
			order = append(order, c)
		}
		if !slices.Contains(keysOf[c], key(name)) {
			keysOf[c] = append(keysOf[c], key(name))
		}
	}
	// A command's first key is the one that the panel shows.
	for _, own := range p.game.rules().Commands {
		if named[own.Key] == own.Name {
			add(own.Name, own.Key)
		}
	}
	for _, name := range slices.SortedFunc(maps.Keys(named), shortestFirst) {
		add(named[name], name)
	}
	spare := slices.DeleteFunc(strings.Split(spareKeys, ""), func(name string) bool { return named[name] != "" })
	for _, own := range p.game.rules().Commands {
		if wantsKey(own) && keysOf[own.Name] == nil && len(spare) > 0 {
			add(own.Name, spare[0])
			spare = spare[1:]
		}
	}
	for _, c := range order {
		bindings = append(bindings, p.sends(string(keysOf[c][0]), string(c), commands.Batch{c}, keysOf[c]...).inPanel(true))
	}
	return bindings
}

// shortestFirst puts "x" before "space".
func shortestFirst(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

func wantsKey(c state.Command) bool { return !c.Keyless && !c.Points && len(c.Args) == 0 }

// mouseButtons go to the pointing commands, in order.
var mouseButtons = [...]struct {
	mask tcell.ButtonMask
	name string
}{{tcell.ButtonPrimary, "click"}, {tcell.ButtonSecondary, "right click"}, {tcell.ButtonMiddle, "middle click"}}

func (g *game) pointingCommands() (pointing []commands.Command) {
	for _, own := range g.rules().Commands {
		if own.Points && len(pointing) < len(mouseButtons) {
			pointing = append(pointing, own.Name)
		}
	}
	return pointing
}

// mouse turns the terminal's reports into clicks on tiles.
type mouse struct {
	enabled bool
	down    tcell.ButtonMask
	// tileAt goes by the board as it was last drawn.
	tileAt func(image.Point) (room.Tile, bool)
}

// offerMouse takes the mouse only while it is of use, since text cannot be selected then.
func (p *player) offerMouse() {
	wanted := p.game != nil && !p.game.watching && len(p.game.pointingCommands()) > 0
	switch {
	case wanted == p.mouse.enabled:
	case wanted:
		p.screen.EnableMouse(tcell.MouseButtonEvents)
	default:
		p.screen.DisableMouse()
	}
	p.mouse.enabled = wanted
}

func (p *player) click(event *tcell.EventMouse) {
	pressed := event.Buttons() &^ p.mouse.down
	p.mouse.down = event.Buttons()
	if !p.mouse.enabled || p.question != nil || p.mouse.tileAt == nil {
		return
	}
	tile, onMap := p.mouse.tileAt(image.Pt(event.Position()))
	for i, c := range p.game.pointingCommands() {
		if onMap && pressed&mouseButtons[i].mask != 0 {
			p.notice = ""
			p.report(p.game.command(commands.Batch{c.With(tile.X, tile.Y)}, keystroke{at: event.When()}))
		}
	}
}
