package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Gol, once no heart is left, spits a fireball whenever Lolo is in front of it.
func gol() state.Kind {
	return Monster(state.Kind{Name: Gol, Glyph: 'G', Groups: []room.Group{dormant}, Turn: golTurn, Look: dormantLook})
}

func golTurn(f *state.Frame, gol room.Entity) {
	if !inFront(gol, f.Player()) || !stirs(f, gol) || opaqueAhead(f.View, gol) {
		return
	}
	for owned := range f.OwnedBy(gol) {
		if owned.Kind() == Fireball {
			return
		}
	}
	fire(f, gol, Fireball)
}

func inFront(gol, lolo room.Entity) bool {
	x, y := gol.Facing().Delta()
	dx, dy := lolo.Position().X-gol.Position().X, lolo.Position().Y-gol.Position().Y
	along, across := dx*x+dy*y, dx*y+dy*x
	return along > 0 && abs(across) <= room.CellPx
}

func opaqueAhead(v room.View, e room.Entity) bool {
	first, second := e.Place().Strip(e.Facing())
	return v.Blocked(first, room.Opaque) || v.Blocked(second, room.Opaque)
}

// A fireball flies until anything opaque is in its lane.
func fireball() state.Kind {
	return state.Kind{
		Name: Fireball, Glyph: '"', SpawnOnly: true, Facing: room.Down, Depth: flyingDepth,
		Groups: []room.Group{threats},
		Turn: func(f *state.Frame, fireball room.Entity) {
			if opaqueAhead(f.View, fireball) || !f.Step(fireball, fireball.Facing(), pace(f.View, fireballPace)) {
				fizzle(f, fireball)
			}
		},
	}
}
