package terminal

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// binding is what some keys do. The panel and the help are made from the same bindings that act.
type binding struct {
	// label names the keys, and is "" if an earlier binding's covers them.
	label, does string
	// often puts it in the panel as well as in the help.
	often bool
	keys  []key
	act   func(keystroke)
}

func bind(label, does string, act func(), keys ...key) binding {
	return binding{label: label, does: does, keys: keys, act: func(keystroke) { act() }}
}

func (b binding) inPanel(often bool) binding {
	b.often = often
	return b
}

// once ignores repeats, for keys that would otherwise flicker or race ahead.
func (b binding) once() binding {
	act := b.act
	b.act = func(stroke keystroke) {
		if !stroke.repeat() {
			act(stroke)
		}
	}
	return b
}

func (p *player) press(stroke keystroke) {
	switch {
	case stroke.key == "ctrl+c":
		p.quitting = true
	case stroke.key == "ctrl+l":
		p.screen.Sync()
	case p.helping:
		p.helping = stroke.repeat()
	case p.asking:
		p.answer(stroke)
	default:
		for _, b := range p.bindings() {
			if slices.Contains(b.keys, stroke.key) {
				if !stroke.repeat() {
					p.notice = ""
				}
				b.act(stroke)
				return
			}
		}
	}
}

func (p *player) bindings() (bindings []binding) {
	switch {
	case p.game == nil:
	case p.game.watching:
		bindings = p.replayBindings()
	default:
		bindings = slices.Concat(p.commandBindings(), p.timeBindings())
	}
	if p.game != nil && p.game.hint != "" {
		bindings = append(bindings, bind("h", "hint", func() { p.hidingHints = !p.hidingHints }, "h").inPanel(true).once())
	}
	if len(p.rooms) > 1 {
		bindings = append(bindings,
			bind("n", "next room", p.nextRoom, "n", "]").inPanel(true),
			bind("b", "back a room", p.previousRoom, "b", "[").inPanel(true))
	}
	if p.game != nil {
		bindings = append(bindings, bind("?", "help", func() { p.helping = true }, "?").inPanel(true).once())
	}
	return append(bindings, bind("q", "quit", func() { p.quitting = true }, "q").inPanel(true))
}

// spareKeys go to a rule set's own commands, in order.
const spareKeys = "1234567890cfijklmoxABCDEFGHIJKLMNOPQTUVWXYZ"

func (p *player) commandBindings() []binding {
	send := func(label, does string, batch commands.Batch, keys ...key) binding {
		return binding{label: label, does: does, keys: keys, act: func(s keystroke) { p.report(p.game.command(batch, s)) }}
	}
	realTime := !p.game.turnBased
	bindings := []binding{
		{label: "arrows", does: "move", often: true},
		{label: "w a s d", does: "move"},
		send("space", "shoot", commands.Batch{commands.Shoot}, " ").inPanel(realTime),
		{label: "shift+arrow", does: "turn and shoot"},
		send("e", "use power", commands.Batch{commands.Power}, "e").inPanel(realTime),
		send("g", "give up", commands.Batch{commands.GiveUp}, "g"),
	}
	for i, c := range [...]commands.Command{commands.Up, commands.Left, commands.Down, commands.Right} {
		bindings = append(bindings,
			send("", "", commands.Batch{c}, key(c), key("wasd"[i])),
			send("", "", commands.Batch{c, commands.Shoot}, key("shift+"+c)))
	}
	if p.game.turnBased {
		bindings = append(bindings, send(".", "wait a turn", nil, "."))
	}
	own := p.game.eng.Machine().Commands()
	for i, c := range own[:min(len(own), len(spareKeys))] {
		spare := spareKeys[i : i+1]
		bindings = append(bindings, send(spare, string(c), commands.Batch{c}, key(spare)).inPanel(true))
	}
	return bindings
}

func (p *player) timeBindings() []binding {
	g := p.game
	jump := func(move func() bool, otherwise string) func() {
		return func() {
			g.pause()
			if !move() {
				p.notice = otherwise
			}
		}
	}
	bindings := []binding{
		bind("u", "undo", jump(g.eng.Undo, "Nothing to undo."), "u", "z").inPanel(true),
		bind("y", "redo", jump(g.eng.Redo, "Nothing to redo."), "y").inPanel(true),
		{label: "r", does: "rewind", often: !g.turnBased, keys: []key{"r", "backspace"}, act: g.rewind},
		bind("R", "restart", func() { g.pause(); g.eng.Restart() }, "R").inPanel(true),
		bind("S", "save", p.save, "S", "ctrl+s").inPanel(true).once(),
		bind("v", "view replay", g.watch, "v"),
	}
	if !g.turnBased {
		bindings = append(bindings, bind("p", "pause", g.togglePause, "p").inPanel(true).once())
	}
	if g.eng.Phase() == room.Cleared {
		bindings = append(bindings, bind("", "", p.nextRoom, "enter"))
	}
	return bindings
}

func (p *player) replayBindings() []binding {
	g := p.game
	step := func(frames int64) func() { return func() { g.pause(); p.report(g.seekBy(frames)) } }
	tenth := func(n room.Frame) func() { return func() { g.pause(); p.report(g.seekTenth(n)) } }
	bindings := []binding{
		bind("space", "pause", g.togglePause, " ", "p").inPanel(true).once(),
		bind("enter", "take over", g.takeOver, "enter", "t").inPanel(true),
		bind("← →", "step", step(-1), "left", ",").inPanel(true),
		bind("", "", step(1), "right", "."),
		bind("↑ ↓", "scrub", step(-g.stride()), "up", "pgup", "r").inPanel(true),
		bind("", "", step(g.stride()), "down", "pgdn"),
		bind("home", "first frame", tenth(0), "home"),
		bind("end", "last frame", tenth(10), "end"),
		{label: "0-9", does: "jump", often: true},
		bind("- +", "speed", func() { g.speed = max(g.speed/2, slowestSpeed) }, "-").inPanel(true),
		bind("", "", func() { g.speed = min(g.speed*2, fastestSpeed) }, "+", "="),
	}
	for n, digit := range strings.Split("0123456789", "") {
		bindings = append(bindings, bind("", "", tenth(room.Frame(n)), key(digit)))
	}
	return bindings
}
