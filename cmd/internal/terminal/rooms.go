package terminal

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// Room is one stop of the player.
type Room struct {
	// Title is shown if the room has no name of its own.
	Title string
	// SavePath is where a save goes. If a file is there already, the player is asked.
	SavePath string
	// Open is called on the first visit, and gives an engine with history. If that has ended, it is
	// shown as a replay, and otherwise play goes on from where it is.
	Open func() (*engine.Engine, error)
	// Editable has Open called again on a restart, in case the room's file has changed.
	Editable bool
	// Game, unless it is nil, opens the whole game of which the room is a stage. While that stands at this Stage,
	// a visit is to it. At other times a visit is to the room on its own.
	Game  *Room
	Stage room.Stage
}

func (p *player) open(r *Room) (*game, error) {
	if p.games[r] == nil {
		eng, err := r.Open()
		if err != nil {
			return nil, err
		}
		p.games[r] = newGame(eng, r)
	}
	return p.games[r], nil
}

func (p *player) visit(index int) {
	if p.game != nil {
		p.game.pause()
	}
	r := &p.rooms[index]
	p.at = index
	if r.Game != nil {
		whole, err := p.open(r.Game)
		if replayToShow := p.game == nil && whole != nil && whole.watching; err == nil && (whole.stage() == r.Stage || replayToShow) {
			p.game = whole
			return
		}
	}
	var err error
	p.game, err = p.open(r)
	if err != nil {
		p.notice = err.Error()
	}
}

// indexOf returns the room at which a whole game stands, or -1.
func (p *player) indexOf(whole *game) int {
	if whole == nil {
		return -1
	}
	return slices.IndexFunc(p.rooms, func(r Room) bool { return r.Game == whole.source && r.Stage == whole.stage() })
}

// followStage keeps the present room that of the game, as play or a rewind moves it.
func (p *player) followStage() {
	if r := p.rooms[p.at]; p.game != nil && r.Game == p.game.source && r.Stage != p.game.stage() {
		if index := p.indexOf(p.game); index >= 0 {
			p.at = index
		}
	}
}

// gameLeftBehind returns the whole game of a room that is being played on its own.
func (p *player) gameLeftBehind() *game {
	if whole := p.games[p.rooms[p.at].Game]; whole != p.game {
		return whole
	}
	return nil
}

func (p *player) nextRoom() {
	if p.at == len(p.rooms)-1 {
		p.notice = "This is the last room."
		return
	}
	p.visit(p.at + 1)
}

func (p *player) previousRoom() {
	if p.at == 0 {
		p.notice = "This is the first room."
		return
	}
	p.visit(p.at - 1)
}

// restart starts the room again, as its file is now.
func (p *player) restart() {
	if p.game == nil {
		p.visit(p.at)
		return
	}
	old := p.game
	p.report(old.restart())
	if !old.source.Editable {
		return
	}
	eng, err := old.source.Open()
	switch {
	case err != nil:
		p.notice = "Not reloaded: " + err.Error()
	case !bytes.Equal(eng.View().Layout().JSON(), old.eng.View().Layout().JSON()):
		p.replace(old, eng)
	}
}

// replace puts an edited game in the old one's place, with the old one's history.
func (p *player) replace(old *game, eng *engine.Engine) {
	g := newGame(eng, old.source)
	g.savePath, g.saveInfo, g.unsaved = old.savePath, old.saveInfo, old.unsaved
	p.games[old.source], p.game, p.notice = g, g, "Reloaded the changed file."
	p.report(g.catchUp(old))
	switch {
	case g.stage() != old.stage():
		p.visit(p.at)
		p.notice = "Reloaded the changed file. Your moves no longer lead to this room."
	case g.restartedFrom != 0:
		p.notice += fmt.Sprintf(" Press %s to redo your moves.", p.keyFor("redo"))
	}
}
