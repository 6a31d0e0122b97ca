package terminal

import (
	"slices"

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
	case stroke.key == "ctrl+l":
		p.screen.Sync()
	case p.question != nil:
		p.answer(stroke)
	case stroke.key == "ctrl+c":
		p.quit()
	case p.page() != noPage:
		if !stroke.repeat() {
			p.turnPage()
		}
	default:
		p.act(stroke)
	}
}

func (p *player) turnPage() {
	if p.page() == messagePage {
		p.game.messages = p.game.messages[1:]
	}
	p.over = noPage
}

func (p *player) act(stroke keystroke) {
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

// bindings lists what the keys do now. A game's own keys come first, and the player's make way for them.
func (p *player) bindings() []binding {
	var bindings []binding
	switch {
	case p.game == nil:
		bindings = []binding{bind("R", "open again", p.restart, "R").inPanel(true)}
	case p.game.watching:
		bindings = p.replayBindings()
	default:
		bindings = slices.Concat(p.commandBindings(), p.timeBindings())
	}
	return unshadowed(slices.Concat(bindings, p.roomBindings(), p.pageBindings()))
}

// unshadowed leaves each key to its first binding, and labels a binding that has lost its first key by the next.
func unshadowed(bindings []binding) (kept []binding) {
	var taken []key
	for _, b := range bindings {
		free := slices.DeleteFunc(slices.Clone(b.keys), func(k key) bool { return slices.Contains(taken, k) })
		if len(free) == 0 && len(b.keys) > 0 {
			continue
		}
		if b.label != "" && len(free) > 0 && free[0] != b.keys[0] {
			b.label = string(free[0])
		}
		b.keys, taken = free, append(taken, free...)
		kept = append(kept, b)
	}
	return kept
}

func (p *player) timeBindings() []binding {
	g, rules := p.game, p.game.rules()
	jump := func(move func() bool, otherwise string) func() {
		return func() {
			g.pause()
			if !move() {
				p.notice = otherwise
			}
		}
	}
	bindings := []binding{
		bind("u", "undo", jump(g.eng.Undo, "Nothing to undo."), "u", "z", "ctrl+z").inPanel(true),
		bind("y", "redo", jump(g.redo, "Nothing to redo."), "y", "ctrl+y").inPanel(true),
		{label: "r", does: "rewind", often: !rules.TurnBased, keys: []key{"r", "backspace"}, act: g.rewind},
		bind("R", "restart room", p.restart, "R", "ctrl+r").inPanel(true).once(),
		bind("S", "save", p.save, "S", "ctrl+s").inPanel(true).once(),
		bind("v", "view replay", g.watch, "v", "ctrl+v"),
	}
	if !rules.TurnBased || rules.TickMillis > 0 {
		bindings = append(bindings, bind("p", "pause", g.togglePause, "p", "ctrl+p").inPanel(true).once())
	}
	return bindings
}

// goOn leaves a room that has ended.
func (p *player) goOn() {
	if p.game.eng.Phase() == room.Cleared {
		p.nextRoom()
		return
	}
	p.game.paused = false
	p.report(p.game.update(nil))
}

func (p *player) roomBindings() (bindings []binding) {
	if len(p.rooms) > 1 {
		bindings = []binding{
			bind("n", "next room", p.nextRoom, "n", "]").inPanel(true),
			bind("b", "back a room", p.previousRoom, "b", "[").inPanel(true),
		}
	}
	if index := p.indexOf(p.gameLeftBehind()); index >= 0 {
		bindings = append(bindings, bind("esc", "whole game", func() { p.visit(index) }, "esc").inPanel(true))
	}
	return bindings
}

func (p *player) pageBindings() (bindings []binding) {
	if g := p.game; g != nil {
		if p.scenery().hint != "" {
			bindings = append(bindings, bind("h", "hint", func() { p.hidingHints = !p.hidingHints }, "h").inPanel(true).once())
		}
		if g.stage() > 0 {
			bindings = append(bindings, bind("i", "splits", func() { p.over = splitsPage }, "i", "f2").inPanel(g.stage() > 1).once())
		}
		bindings = append(bindings, bind("?", "help", func() { p.over = helpPage }, "?", "f1").inPanel(true).once())
	}
	return append(bindings, bind("q", "quit", p.quit, "q", "ctrl+c").inPanel(true).once())
}
