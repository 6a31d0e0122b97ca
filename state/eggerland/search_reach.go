package eggerland

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// reach finds the hearts and goals that Lolo can never come to. It errs only toward hope: whatever could ever
// be moved, shot, broken or bridged counts as gone, however often that would take a shot or a power.
type reach struct {
	mortal   bool
	bounds   room.Zone
	verdicts *hints.Table[bool]
	means    means
	// visited is by place, with a tile of margin for a door.
	visited []bool
	queue   []room.Cell
}

// means is what Lolo may have from now on.
type means struct {
	shots, hammer, bridge, arrow bool
	// raft says that he may float, and shield that something may yet come between him and a Medusa.
	raft, shield bool
}

func newReach(start room.View) *reach {
	bounds := start.Layout().Bounds()
	return &reach{
		mortal: !slices.Contains(start.Layout().Mutators(), hints.Invulnerable()), bounds: bounds,
		verdicts: hints.NewTable[bool](14), visited: make([]bool, (2*bounds.Width+6)*(2*bounds.Height+6)),
	}
}

// allowsWin reports false only if the room cannot be cleared. Lolo must be at rest.
func (r *reach) allowsWin(v room.View, groundKey uint64) bool {
	r.means = meansOf(v)
	m := r.means
	key := hints.Mix(groundKey, count(m.shots)|count(m.hammer)<<1|count(m.bridge)<<2|count(m.arrow)<<3|
		count(m.raft)<<4|count(m.shield)<<5|count(v.Own().Bool(ExitOpen))<<6)
	for e := range v.All() {
		if e.Kind() == Heart || r.permanent(e) {
			key += placeKey(uint64(e.ID()), e.Place())
		}
	}
	verdict, found := r.verdicts.At(placeKey(key, v.Player().Place()))
	if !found {
		r.clear()
		*verdict = r.reachesGoals(v)
	}
	return *verdict
}

func meansOf(v room.View) means {
	m := means{
		shots:  v.Player().Int(Shots) > 0 || v.Count(Shot) > 0,
		hammer: v.Count(HammerPower) > 0, bridge: v.Count(BridgePower) > 0, arrow: v.Count(ArrowPower) > 0,
		shield: v.Count(Framer) > 0,
	}
	for heart := range v.OfKind(Heart) {
		m.shots = m.shots || heart.Int(Shots) > 0
	}
	for monster := range v.InGroup(Monsters) {
		m.raft = m.raft || m.shots && !monster.In(watchers) || monster.Mode() == Egg || monster.Mode() == Raft
		m.shield = m.shield || !sitsFor(monster, m)
	}
	return m
}

// sitsFor reports whether a monster stays where it is until the jewel is taken.
func sitsFor(monster room.Entity, m means) bool {
	switch monster.Kind() {
	case Medusa:
		return true
	case Snakey, Gol, Moby:
		return monster.Mode() == Awake && !m.shots
	}
	return monster.Mode() == Asleep
}

func (r *reach) permanent(e room.Entity) bool { return sitsFor(e, r.means) }

func (r *reach) reachesGoals(v room.View) bool {
	if !v.Own().Bool(ExitOpen) {
		r.flood(v, v.Player().Place(), true)
		for e := range v.All() {
			if (e.Kind() == Heart || e.Kind() == Chest) && !r.visited[r.index(e.Place())] {
				return false
			}
		}
		r.clear()
	}
	door, ok := exit(v)
	if ok {
		r.flood(v, v.Player().Place(), false)
	}
	return !ok || r.visited[r.index(door.Cell())]
}

func (r *reach) index(place room.Cell) int32 { return (place.Y+3)*(2*r.bounds.Width+6) + place.X + 3 }

func (r *reach) clear() {
	for _, place := range r.queue {
		r.visited[r.index(place)] = false
	}
	r.queue = r.queue[:0]
}

// flood visits every place that Lolo may come to, with the monsters or after the jewel has ended them.
func (r *reach) flood(v room.View, from room.Cell, guarded bool) {
	r.queue, r.visited[r.index(from)] = append(r.queue, from), true
	for i := 0; i < len(r.queue); i++ {
		for _, d := range room.Directions() {
			next := r.queue[i].Toward(d, 1)
			first, second := r.queue[i].Strip(d)
			if r.visited[r.index(next)] || !r.mayBear(v, first, d) || !r.mayBear(v, second, d) {
				continue
			}
			if !guarded || !r.sitterAt(v, first) && !r.sitterAt(v, second) && !r.alwaysSeen(v, next) {
				r.queue, r.visited[r.index(next)] = append(r.queue, next), true
			}
		}
	}
}

func (r *reach) mayBear(v room.View, c room.Cell, d room.Direction) bool {
	if !r.bounds.Contains(c.Tile()) {
		door, ok := exit(v)
		return ok && door == c.Tile()
	}
	switch terrainAt(v, c) {
	case Tree:
		return false
	case Rock:
		return r.means.hammer
	case Lava:
		return r.means.bridge
	case Water:
		return r.means.bridge || r.means.raft
	case arrow(d.Reverse()):
		return r.means.arrow
	}
	return true
}

func (r *reach) sitterAt(v room.View, c room.Cell) bool {
	if v.Claimed(c, room.Solid) {
		for e := range v.Claiming(c) {
			if r.permanent(e) {
				return true
			}
		}
	}
	return false
}

// alwaysSeen reports whether a Medusa kills Lolo whenever he arrives at a place. Taking the jewel is no way out, since
// he cannot while he is seen.
func (r *reach) alwaysSeen(v room.View, place room.Cell) bool {
	if !r.mortal {
		return false
	}
	for medusa := range v.OfKind(Medusa) {
		dx, dy := place.X-medusa.Place().X, place.Y-medusa.Place().Y
		d := vertically(dy)
		if dy == 0 {
			d = horizontally(dx)
		}
		if (dx == 0 || dy == 0) && r.staysClear(v, medusa.Place(), d, abs(dx+dy)-2) {
			return true
		}
	}
	return false
}

// staysClear reports whether some cells ahead of a place are not opaque, and never will be.
func (r *reach) staysClear(v room.View, from room.Cell, d room.Direction, cells int32) bool {
	for steps := range cells {
		first, second := from.Toward(d, steps).Strip(d)
		if r.means.shield || v.Blocked(first, room.Opaque) || v.Blocked(second, room.Opaque) {
			return false
		}
	}
	return true
}
