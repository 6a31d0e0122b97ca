package terminal

import (
	"fmt"
	"image"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// mostHintRunes leaves space in the panel for the keys.
const mostHintRunes = 4 * panelColumns

// scenery is what it takes to draw one room, kept from frame to frame.
type scenery struct {
	eng    *engine.Engine
	layout *room.Layout
	hint   string
	art    *art.Set
	// allOwn says that the game has art of its own for all that the room started with.
	allOwn bool

	sprites  map[art.Subject]sprite
	pictures map[sizedSubject]*image.NRGBA
	labels   labels
}

func (p *player) scenery() *scenery {
	g := p.game
	if layout := g.eng.View().Layout(); g.scenery == nil || g.scenery.layout != layout {
		g.scenery = newScenery(g.eng, p.prepared.Art(g.eng))
	}
	return g.scenery
}

func newScenery(eng *engine.Engine, set *art.Set) *scenery {
	s := &scenery{
		eng: eng, layout: eng.View().Layout(), art: set, allOwn: true,
		sprites: map[art.Subject]sprite{}, pictures: map[sizedSubject]*image.NRGBA{}, labels: labels{},
	}
	s.hint = fmt.Sprintf("%.*s", mostHintRunes, gjson.GetBytes(eng.View().Layout().RoomJSON(), "meta.hint").Str)
	// A fault of the rules shows when the room is drawn.
	_ = s.eachFigure(everywhere, func(f figure) { s.allOwn = s.allOwn && set.Owns(f.subject) })
	return s
}

// figure is one thing to draw.
type figure struct {
	at      room.Position
	subject art.Subject
	// kind is nil for a terrain, a mark or a board's object.
	kind *state.Kind
	// isGround is true of a terrain, and of the lowest object where that stands for one.
	isGround bool
}

func everywhere(room.Tile) bool { return true }

// eachFigure visits all that the engine draws on the wanted tiles, back to front.
func (s *scenery) eachFigure(wanted func(room.Tile) bool, visit func(figure)) error {
	kinds := s.eng.Machine().Rules().Kinds
	return s.eng.Draw(engine.Drawer{
		Terrain: func(t room.Tile, name string) {
			if wanted(t) {
				s.eachOnTile(t, name, visit)
			}
		},
		Mark: func(m state.Mark) {
			if wanted(m.Tile) {
				visit(figure{at: m.Cell().Position(), subject: art.Subject{Mark: m.Name}})
			}
		},
		Entity: func(e room.Entity, look string) {
			if wanted(e.Place().Tile()) {
				visit(figure{at: e.Position(), subject: art.SubjectOf(e, look), kind: &kinds[e.KindIndex()]})
			}
		},
	})
}

// eachOnTile visits a tile's terrain, and then the objects of the rule set's board, if it has one.
// An object that the game has drawn takes the place of a terrain that it has not.
func (s *scenery) eachOnTile(t room.Tile, terrain string, visit func(figure)) {
	f, objects := figure{at: t.Cell().Position(), subject: art.Subject{Terrain: terrain}, isGround: true}, s.layout.Objects()
	if len(objects) == 0 || s.art.Owns(f.subject) || !s.art.Owns(art.Subject{Kind: objects[0]}) {
		visit(f)
		f.isGround = false
	}
	for id := range s.eng.View().Stack(t) {
		f.subject = art.Subject{Kind: objects[id]}
		f.isGround = f.isGround && id == 0
		visit(f)
	}
}

// name is what the help calls it.
func (f figure) name() string {
	return f.subject.Terrain + f.subject.Mark + f.subject.Kind + " " + f.variant()
}

// variant joins an entity's mode, unless it is the one that its kind starts in, and its look.
func (f figure) variant() string {
	mode, look := f.subject.Mode, f.subject.Look
	switch {
	case f.kind == nil || len(f.kind.Modes) == 0 || mode == string(f.kind.Modes[0].Name):
		return look
	case look == "":
		return mode
	}
	return mode + ":" + look
}
