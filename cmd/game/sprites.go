package game

import (
	"image"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/room"
)

// Sprites are a game's pictures, for a frontend that draws with an [engine.Drawer]. They are squares of one size,
// and what the game has no art for gets the built-in picture. Asking again gives the same image, which can
// therefore key a map of textures. Sprites are for one goroutine at a time.
type Sprites struct {
	set  *art.Set
	made map[art.Subject]image.Image
}

// Sprites reads the game's art.
func (g Game) Sprites() (*Sprites, error) {
	set, err := g.readArt()
	if err != nil {
		return nil, err
	}
	if len(g.Rules) > 0 {
		set = set.WithFloorOf(g.Rules[0])
	}
	return &Sprites{set: set, made: map[art.Subject]image.Image{}}, nil
}

func (g Game) readArt() (*art.Set, error) {
	if g.Art == nil {
		return &art.Set{}, nil
	}
	name, err := art.FindIndex(g.Art)
	if err != nil {
		return nil, err
	}
	index, err := art.ReadIndex(g.Art, name)
	if err != nil {
		return nil, err
	}
	return index.Load(g.Art)
}

// Terrain returns the picture of a terrain.
func (s *Sprites) Terrain(name string) image.Image { return s.of(art.Subject{Terrain: name}) }

// Mark returns the picture of a mark.
func (s *Sprites) Mark(name string) image.Image { return s.of(art.Subject{Mark: name}) }

// Entity returns the picture that best suits an entity's kind, mode and facing, and a look.
func (s *Sprites) Entity(e room.Entity, look string) image.Image { return s.of(art.SubjectOf(e, look)) }

func (s *Sprites) of(subject art.Subject) image.Image {
	if s.made[subject] == nil {
		s.made[subject] = s.set.Sprite(subject)
	}
	return s.made[subject]
}
