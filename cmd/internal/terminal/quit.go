package terminal

import (
	"errors"
	"fmt"
	"slices"
)

// quit ends the session, but asks first if that would drop any play.
func (p *player) quit() {
	unsaved := len(p.unsavedGames())
	if unsaved == 0 {
		p.quitting = true
		return
	}
	what := "Your play"
	if unsaved > 1 {
		what = fmt.Sprintf("Your play in %d rooms", unsaved)
	}
	drop := func() { p.quitting = true }
	saveFirst := func() {
		if err := p.saveAll(); err != nil {
			p.notice = "Not saved: " + err.Error()
			return
		}
		p.quitting = true
	}
	// q is no answer: whoever hits it once in place of w or a may well hit it twice.
	p.ask(question{
		text:    what + " is not saved. Press S to save and quit, y to quit without saving, or another key to go back.",
		answers: map[key]func(){"S": saveFirst, "ctrl+s": saveFirst, "y": drop, "ctrl+c": drop},
	})
}

// unsavedGames returns the games that hold play which is in no file, in the order of their rooms.
func (p *player) unsavedGames() []*game {
	var unsaved []*game
	for i := range p.rooms {
		for _, g := range []*game{p.games[p.rooms[i].Game], p.games[&p.rooms[i]]} {
			if g != nil && g.unsaved && !slices.Contains(unsaved, g) {
				unsaved = append(unsaved, g)
			}
		}
	}
	return unsaved
}

// saveAll saves every game with unsaved play. It asks nothing, so it takes a new name where a file is in the way.
func (p *player) saveAll() error {
	var faults []error
	for _, g := range p.unsavedGames() {
		// A replay ends at the present frame, which here is not where the play ended.
		if g.watching || g.restartedFrom != 0 {
			_, last := g.eng.Span()
			faults = append(faults, g.eng.Seek(last))
		}
		path := g.pathToSave()
		if !g.mayReplace(path) {
			path = freePath(path)
		}
		faults = append(faults, p.write(g, path))
	}
	return errors.Join(faults...)
}
