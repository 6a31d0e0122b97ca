package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/relaxed"
)

// options are the moves worth playing from one state, for each direction.
type options struct{ step, push, shoot, power bool }

func (g *guide) moves(t state.Trial) {
	g.sketch.read(t.View)
	var worth [room.Left + 1]options
	for _, d := range room.Directions() {
		worth[d] = g.options(t.View, d)
	}
	stirring, facing := len(g.sketch.movers) > 0 || g.extended, t.Player().Facing()
	for _, d := range room.Directions() {
		if worth[d].step || worth[d].push {
			g.walk(t, d, worth[d].push)
		}
		if worth[d].shoot {
			g.shoot(t, d)
		}
		if worth[d].power {
			t.Back()
			playToRest(t, g.powers[d])
			t.Keep()
		}
	}
	if worth[facing].shoot {
		g.shoot(t, room.NoDirection)
	}
	if stirring {
		g.wait(t)
	}
}

func (g *guide) options(v room.View, d room.Direction) (o options) {
	lolo := v.Player()
	place, front := lolo.Place(), lolo.Place().Toward(d, 2)
	if _, o.push = v.Find(front, room.Pushable); !o.push {
		// With nothing else astir, where a step leads is known without playing it.
		o.step = g.extended || freeForLolo(v, place, d) && (len(g.sketch.movers) > 0 || !g.met.Has(g.keyAt(place.Toward(d, g.stride()))))
	}
	o.shoot = lolo.Int(Shots) > 0 && g.hasTarget(d)
	if have := g.sketch.Supplies; have.Hammers+have.Bridges+have.Arrows > 0 && front.OnTile() {
		needed, _ := powerFor(v, front.Tile())
		item, held := v.Held(lolo, needed)
		o.power = held && (ready(v, item) || v.Count(needed) > 1)
	}
	return o
}

func (g *guide) stride() int32 { return 1 + count(g.style.wholeTiles && g.sketch.Lolo.OnTile()) }

// hasTarget reports whether something that a shot would change is ahead, or could walk into the shot.
func (g *guide) hasTarget(d room.Direction) bool {
	x, y := d.Delta()
	for _, t := range g.sketch.Things {
		dx, dy := t.Place.X-g.sketch.Lolo.X, t.Place.Y-g.sketch.Lolo.Y
		along, across := dx*x+dy*y, abs(dx*y+dy*x)
		switch t.Role {
		case relaxed.Egg, relaxed.Sitter, relaxed.Raft:
			if along > 0 && across == 0 {
				return true
			}
		case relaxed.Roamer:
			if along > 0 && across <= 1 {
				return true
			}
		}
	}
	return false
}

// walk takes a step. It keeps pushing while that leads to new states, which crosses a plateau in one move.
func (g *guide) walk(t state.Trial, d room.Direction, pushing bool) {
	t.Back()
	for before := t.Player().Place(); playToRest(t, g.steps[d]); {
		place := t.Player().Place()
		moved := place == before.Toward(d, 1)
		if before = place; moved && g.style.wholeTiles && betweenTiles(place, d) {
			continue
		}
		judged := g.judged
		if t.Keep(); !pushing || !moved || g.judged == judged {
			return
		}
	}
}

// shoot fires, and keeps the state if the shot did anything.
func (g *guide) shoot(t state.Trial, d room.Direction) {
	t.Back()
	g.sketch.read(t.View)
	before := g.sketch.still - g.sketch.shotsKey()
	alive := playToRest(t, g.shots[d])
	for alive && t.Count(Shot) > 0 {
		alive = playToRest(t, nil)
	}
	if g.sketch.read(t.View); g.extended || g.sketch.still-g.sketch.shotsKey() != before {
		t.Keep()
	}
}

// wait lets the time of a step pass, or less if a raft can be boarded. With a timer running it also waits for that.
func (g *guide) wait(t state.Trial) {
	t.Back()
	if t.Phase() == room.Waiting {
		t.Play(g.powers[room.NoDirection])
	}
	for range walkPace {
		if !playToRest(t, nil) || raftRests(t.View) {
			break
		}
	}
	t.Keep()
}

func raftRests(v room.View) bool {
	for e := range v.Active() {
		if e.Has(room.Platform) && e.AtRest() && driftWay(v, e) != room.NoDirection {
			return true
		}
	}
	return false
}
