package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/relaxed"
)

// options are the moves worth playing from one state, for each direction.
type options struct {
	// stride is how many steps to take before stopping, or 0.
	stride             int32
	push, shoot, power bool
}

func (g *guide) moves(t state.Trial) {
	g.sketch.read(t.View)
	var worth [room.Left + 1]options
	for _, d := range room.Directions() {
		worth[d] = g.options(t.View, d)
	}
	// Waiting a timer out is slow, so it is tried from only a few states of each arrangement.
	timed := g.sketch.timed && g.counts.Add(g.sketch.still) < 2
	stirring, facing := g.stirring(), t.Player().Facing()
	for _, d := range room.Directions() {
		if worth[d].stride > 0 {
			g.walk(t, d, worth[d])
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
	if timed {
		g.waitOut(t)
	}
}

func (g *guide) options(v room.View, d room.Direction) (o options) {
	lolo := v.Player()
	place, front := lolo.Place(), lolo.Place().Toward(d, 2)
	_, o.push = v.Find(front, room.Pushable)
	stride := g.stride(d, o.push)
	// With nothing else astir, where a step leads is known without playing it.
	isNew := g.stirring() || !g.visits.Has(placeKey(g.sketch.still, place.Toward(d, stride)))
	if o.push || g.extended || isNew && freeForLolo(v, place, d) {
		o.stride = stride
	}
	o.shoot = lolo.Int(Shots) > 0 && g.hasTarget(d)
	if have := g.sketch.Supplies; have.Hammers+have.Bridges+have.Arrows > 0 && front.OnTile() {
		needed, _ := powerFor(v, front.Tile())
		item, held := v.Held(lolo, needed)
		o.power = held && (ready(v, item) || v.Count(needed) > 1)
	}
	return o
}

func (g *guide) stirring() bool {
	return g.extended || g.sketch.lively || g.sketch.timed && !g.style.hasty
}

func (g *guide) stride(d room.Direction, pushing bool) int32 {
	s := &g.sketch
	next := s.Lolo.Toward(d, 1)
	inLine := d.Horizontal() && s.oddX>>(next.X&63)&1 != 0 || !d.Horizontal() && s.oddY>>(next.Y&63)&1 != 0
	// Half a step into a Gol's lane draws its fire.
	baiting := s.heartsLeft == 0 && s.spitters
	if !betweenTiles(next, d) || baiting || g.style.grain == anywhere || g.style.grain == byThings && (pushing || inLine) {
		return 1
	}
	return 2
}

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
func (g *guide) walk(t state.Trial, d room.Direction, o options) {
	t.Back()
	for left, before := o.stride, t.Player().Place(); playToRest(t, g.steps[d]); {
		place := t.Player().Place()
		moved := place == before.Toward(d, 1)
		if before, left = place, left-1; moved && left > 0 {
			continue
		}
		judged := g.judged
		if t.Keep(); !o.push || !moved || g.judged == judged {
			return
		}
		left = g.stride(d, true)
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

// wait lets the time of a step pass, or less if a raft can be boarded.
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

// waitOut waits until the first timer has run out.
func (g *guide) waitOut(t state.Trial) {
	t.Back()
	frames := int32(mostInFile)
	for e := range t.Active() {
		if left := e.Int(Timer); left > 0 {
			frames = min(frames, left)
		}
	}
	for end := t.Frame() + room.Frame(frames); t.Frame() < end; {
		if !playToRest(t, nil) {
			return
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
