package engine

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Drawer is a frontend's way to draw. Draw calls its funcs in the order below, and skips any that is nil.
type Drawer struct {
	// Camera gets what to keep in view.
	Camera func(state.Camera)
	// Terrain gets each tile in reading order, with its terrain's name.
	Terrain func(t room.Tile, name string)
	// Mark gets each sign on a tile, such as an exit or a current.
	Mark func(state.Mark)
	// Entity gets each entity on the map, back to front, with the name of the picture that suits it, or "".
	Entity func(e room.Entity, look string)
	// Gauge gets each number of the HUD.
	Gauge func(state.Gauge)
}

// Draw draws the present frame. It changes nothing.
// If one of the rules' hooks panics, it draws what it can and returns a [*state.PanicError].
func (e *Engine) Draw(d Drawer) error {
	v := e.View()
	scene, err := e.Scene()
	if d.Camera != nil {
		d.Camera(scene.Camera)
	}
	if d.Terrain != nil {
		drawTerrain(v, d.Terrain)
	}
	if d.Mark != nil {
		for _, mark := range scene.Marks {
			d.Mark(mark)
		}
	}
	if d.Entity != nil {
		for _, entity := range backToFront(v, e.machine.Rules().Kinds) {
			d.Entity(entity, scene.Looks[entity.ID()])
		}
	}
	if d.Gauge != nil {
		for _, gauge := range scene.HUD {
			d.Gauge(gauge)
		}
	}
	return err
}

// Render is [Engine.Draw], but leaves its error for the next Update to return.
func (e *Engine) Render(d Drawer) {
	if err := e.Draw(d); err != nil {
		e.unreported = err
	}
}

func drawTerrain(v room.View, draw func(room.Tile, string)) {
	bounds := v.Layout().Bounds()
	for y := range bounds.Height {
		for x := range bounds.Width {
			t := room.Tile{X: x, Y: y}
			draw(t, v.Layout().TerrainName(v.Shown(t)))
		}
	}
}

func backToFront(v room.View, kinds []state.Kind) []room.Entity {
	entities := make([]room.Entity, 0, v.Len())
	for e := range v.All() {
		if !e.Carried() && !e.Has(room.Absent) {
			entities = append(entities, e)
		}
	}
	slices.SortStableFunc(entities, func(a, b room.Entity) int {
		return cmp.Compare(kinds[a.KindIndex()].Depth, kinds[b.KindIndex()].Depth)
	})
	return entities
}
