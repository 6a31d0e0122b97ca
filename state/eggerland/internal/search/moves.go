package search

import (
	"math"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/search/relaxed"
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
	if o.push || g.extended || isNew && looksFree(v, place, d) {
		o.stride = stride
	}
	o.shoot = lolo.Int(shotsField) > 0 && g.hasTarget(d)
	if have := g.sketch.Supplies; have.Hammers+have.Bridges+have.Arrows > 0 && front.OnTile() {
		needed := powerAgainst(v.Terrain(front.Tile()))
		item, held := v.Held(lolo, needed)
		o.power = held && (item.Int(heartsField) <= v.Own().Int(collectedField) || v.Count(needed) > 1)
	}
	return o
}

// looksFree guesses whether Lolo can take a step without pushing.
func looksFree(v room.View, place room.Cell, d room.Direction) bool {
	first, second := place.Strip(d)
	for _, c := range [...]room.Cell{first, second} {
		if v.Blocked(c, room.Solid) && !isWayOn(v, c) || pointing(v.Terrain(c.Tile())) == d.Reverse() {
			return false
		}
	}
	return true
}

// isWayOn reports whether a blocked cell has a raft at rest, or is the open door.
func isWayOn(v room.View, c room.Cell) bool {
	for e := range v.Claiming(c) {
		if e.Has(room.Platform) {
			return e.AtRest()
		}
	}
	door, given := exit(v)
	return given && door == c.Tile() && exitIsOpen(v)
}

// powerAgainst returns the power that changes a terrain, or "".
func powerAgainst(terrain room.Terrain) room.Kind {
	switch {
	case terrain == rock:
		return hammerKind
	case terrain == water || terrain == lava:
		return bridgeKind
	case pointing(terrain) != room.NoDirection:
		return arrowKind
	}
	return ""
}

func (g *guide) stirring() bool {
	return g.extended || g.sketch.lively || g.sketch.timed && !g.style.hasty
}

func (g *guide) stride(d room.Direction, pushing bool) int32 {
	s := &g.sketch
	next := s.Lolo.Toward(d, 1)
	along, odd := next.Y, s.oddRows
	if d.Horizontal() {
		along, odd = next.X, s.oddColumns
	}
	betweenTiles, inLine := along%2 != 0, odd.has(along)
	// Half a step into a Gol's lane draws its fire.
	baiting := s.heartsLeft == 0 && s.spitters
	if !betweenTiles || baiting || g.style.grain == anywhere || g.style.grain == byThings && (pushing || inLine) {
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
	left := o.stride
	for {
		ahead := t.Player().Place().Toward(d, 1)
		if !playToRest(t, g.steps[d]) {
			return
		}
		left--
		moved := t.Player().Place() == ahead
		if moved && left > 0 {
			continue
		}
		judged := g.judged
		t.Keep()
		if !o.push || !moved || g.judged == judged {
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
	for alive && t.Count(shotKind) > 0 {
		alive = playToRest(t, nil)
	}
	g.sketch.read(t.View)
	if g.extended || g.sketch.still-g.sketch.shotsKey() != before {
		t.Keep()
	}
}

// wait lets the time of a step pass, or less if a raft can be boarded.
func (g *guide) wait(t state.Trial) {
	t.Back()
	if t.Phase() == room.Waiting {
		t.Play(g.powers[room.NoDirection])
	}
	for range stepFrames {
		drifted := raftDrifts(t.View)
		if !playToRest(t, nil) || drifted && !raftDrifts(t.View) {
			break
		}
	}
	t.Keep()
}

// waitOut waits until the first timer has run out.
func (g *guide) waitOut(t state.Trial) {
	t.Back()
	frames := int32(math.MaxUint16)
	for e := range t.Active() {
		if left := e.Int(timerField); left > 0 {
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

func raftDrifts(v room.View) bool {
	for e := range v.Active() {
		if e.Has(room.Platform) && !e.AtRest() {
			return true
		}
	}
	return false
}
