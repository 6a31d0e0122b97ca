package engine

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Drawer is a frontend's way to draw. Render calls its funcs in the order below, and skips any that is nil.
type Drawer struct {
	// Terrain gets each tile in reading order, with its terrain's name.
	Terrain func(t room.Tile, name string)
	// Mark gets each sign on a tile, such as an exit or a current.
	Mark func(state.Mark)
	// Entity gets each entity on the map, back to front, with the name of the picture that suits it, or "".
	Entity func(e room.Entity, look string)
	// Gauge gets each counter of the HUD.
	Gauge func(state.Gauge)
}

// Render draws the present frame. It changes nothing.
func (e *Engine) Render(d Drawer) {
	v, rules := e.View(), e.machine.Rules()
	if d.Terrain != nil {
		drawTerrain(v, d.Terrain)
	}
	if d.Mark != nil && rules.Marks != nil {
		for _, mark := range rules.Marks(v, nil) {
			d.Mark(mark)
		}
	}
	if d.Entity != nil {
		for _, entity := range backToFront(v, rules.Kinds) {
			d.Entity(entity, lookOf(v, entity, rules.Kinds))
		}
	}
	if d.Gauge != nil {
		for _, gauge := range e.machine.HUD(v) {
			d.Gauge(gauge)
		}
	}
}

func drawTerrain(v room.View, draw func(room.Tile, string)) {
	bounds := v.Layout().Bounds()
	for y := range bounds.Height {
		for x := range bounds.Width {
			t := room.Tile{X: x, Y: y}
			draw(t, v.Layout().TerrainName(v.Terrain(t)))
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

func lookOf(v room.View, e room.Entity, kinds []state.Kind) string {
	if look := kinds[e.KindIndex()].Look; look != nil {
		return look(v, e)
	}
	return ""
}
