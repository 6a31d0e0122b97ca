package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Lolo's shot flies until it hits a monster squarely, or its whole lane is blocked.
func shot() state.Kind {
	return state.Kind{Name: Shot, Glyph: '\'', SpawnOnly: true, Facing: room.Down, Depth: flyingDepth, Turn: shotTurn}
}

func shoot(f *state.Frame, lolo room.Entity) {
	if lolo.Int(Shots) == 0 || f.Count(Shot) > 0 {
		return
	}
	f.AddInt(lolo, Shots, -1)
	f.MarkMove()
	fire(f, lolo, Shot)
}

func fire(f *state.Frame, shooter room.Entity, missile room.Kind) {
	f.Emit(Fired, f.Spawn(room.Spawn{Kind: missile, Place: shooter.Place(), Facing: shooter.Facing(), Owner: shooter}))
}

func fizzle(f *state.Frame, missile room.Entity) {
	f.End(missile)
	f.Emit(Fizzled, missile)
}

func shotTurn(f *state.Frame, shot room.Entity) {
	first, second := shot.Place().Strip(shot.Facing())
	for target := range f.Claiming(first) {
		if target.Claims(second) && isTarget(f, target) {
			hitWithShot(f, shot, target)
			return
		}
	}
	if stopsShot(f.View, first) && stopsShot(f.View, second) || !f.Step(shot, shot.Facing(), shotPace) {
		fizzle(f, shot)
	}
}

func hitWithShot(f *state.Frame, shot, target room.Entity) {
	before := target.Mode()
	f.Hit(state.Hit{Source: shot, Target: target, Cause: room.Cause(Shot)})
	f.End(shot)
	if target.Exists() && target.Mode() == before {
		f.Emit(Fizzled, shot)
	}
}

// isTarget counts every solid, so that an extension's kinds hear of a hit. On a framer it has no effect.
func isTarget(f *state.Frame, e room.Entity) bool {
	if e.Mode() == Raft {
		return !sharesCell(f.Player(), e)
	}
	return e.Has(room.Solid)
}

func stopsShot(v room.View, c room.Cell) bool {
	return v.Blocked(c, room.Obstacle) || v.Claimed(c, room.Solid)
}

// sharesCell reports whether Lolo claims any cell that a body claims, at rest or stepping.
func sharesCell(lolo, body room.Entity) bool {
	d, _, _ := body.Step()
	return lolo.Overlaps(body.Place()) || lolo.Overlaps(body.Place().Toward(d, -1))
}

func within8Px(a, b room.Entity) bool {
	return withinACell(a.Position().X-b.Position().X) && withinACell(a.Position().Y-b.Position().Y)
}

func quenchFireball(f *state.Frame, shot room.Entity) {
	for fireball := range f.OfKind(Fireball) {
		if within8Px(shot, fireball) {
			fizzle(f, shot)
			fizzle(f, fireball)
			return
		}
	}
}
