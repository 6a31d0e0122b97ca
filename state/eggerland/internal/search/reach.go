package search

import (
	"fmt"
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

// allowsWin reports false only if the room cannot be cleared.
func (r *reach) allowsWin(v room.View, groundKey uint64) bool {
	r.means = meansOf(v)
	m := r.means
	key := hints.Mix(groundKey, flags(m.shots, m.hammer, m.bridge, m.arrow, m.raft, m.shield, exitIsOpen(v)))
	for e := range v.All() {
		if e.Kind() == heartKind || r.permanent(e) {
			key += placeKey(uint64(e.ID()), e.Place())
		}
	}
	verdict, found := r.verdicts.At(placeKey(key, v.Player().Place()))
	if !found {
		*verdict = r.lostGoal(v).name == ""
	}
	return *verdict
}

func (r *reach) explain(v room.View) string {
	r.means = meansOf(v)
	lost := r.lostGoal(v)
	return fmt.Sprintf("the %s at %d,%d cannot be reached", lost.name, lost.tile.X, lost.tile.Y)
}

func meansOf(v room.View) means {
	m := means{
		shots:  v.Player().Int(shotsField) > 0 || v.Count(shotKind) > 0,
		hammer: v.Count(hammerKind) > 0, bridge: v.Count(bridgeKind) > 0, arrow: v.Count(arrowKind) > 0,
		shield: v.Count(framerKind) > 0,
	}
	for heart := range v.OfKind(heartKind) {
		m.shots = m.shots || heart.Int(shotsField) > 0
	}
	for monster := range v.InGroup(monsters) {
		m.raft = m.raft || m.shots && !isWatcher(monster) || monster.Mode() == egg || monster.Mode() == raft
		m.shield = m.shield || !sitsFor(monster, m)
	}
	return m
}

// sitsFor reports whether a monster stays where it is until the jewel is taken.
func sitsFor(monster room.Entity, m means) bool {
	switch monster.Kind() {
	case medusaKind:
		return true
	case snakeyKind, golKind, mobyKind:
		return monster.Mode() == awake && !m.shots
	}
	return monster.Mode() == asleep
}

func (r *reach) permanent(e room.Entity) bool { return sitsFor(e, r.means) }

// goal is a heart, the chest or the exit.
type goal struct {
	name string
	tile room.Tile
}

// lostGoal returns the first that is out of reach, or the zero goal.
func (r *reach) lostGoal(v room.View) goal {
	if !exitIsOpen(v) {
		r.flood(v, v.Player().Place(), true)
		for e := range v.All() {
			if (e.Kind() == heartKind || e.Kind() == chestKind) && !r.visited[r.index(e.Place())] {
				return goal{string(e.Kind()), e.Place().Tile()}
			}
		}
	}
	if door, given := exit(v); given {
		r.flood(v, v.Player().Place(), false)
		if !r.visited[r.index(door.Cell())] {
			return goal{"exit", door}
		}
	}
	return goal{}
}

func (r *reach) index(place room.Cell) int32 { return (place.Y+3)*(2*r.bounds.Width+6) + place.X + 3 }

func (r *reach) clear() {
	for _, place := range r.queue {
		r.visited[r.index(place)] = false
	}
	r.queue = r.queue[:0]
}

func (r *reach) visit(place room.Cell) {
	r.visited[r.index(place)] = true
	r.queue = append(r.queue, place)
}

// flood visits every place that Lolo may come to, with the monsters or after the jewel has ended them.
func (r *reach) flood(v room.View, from room.Cell, guarded bool) {
	r.clear()
	r.visit(from)
	for i := 0; i < len(r.queue); i++ { //nolint:intrange // The queue grows as the loop runs.
		for _, d := range room.Directions() {
			next := r.queue[i].Toward(d, 1)
			first, second := r.queue[i].Strip(d)
			if r.visited[r.index(next)] || !r.mayBear(v, first, d) || !r.mayBear(v, second, d) {
				continue
			}
			if !guarded || !r.sitterAt(v, first) && !r.sitterAt(v, second) && !r.alwaysSeen(v, next) {
				r.visit(next)
			}
		}
	}
}

func (r *reach) mayBear(v room.View, c room.Cell, d room.Direction) bool {
	if !r.bounds.Contains(c.Tile()) {
		door, ok := exit(v)
		return ok && door == c.Tile()
	}
	switch terrain := v.Terrain(c.Tile()); terrain {
	case tree:
		return false
	case rock:
		return r.means.hammer
	case lava:
		return r.means.bridge
	case water:
		return r.means.bridge || r.means.raft
	default:
		return r.means.arrow || pointing(terrain) != d.Reverse()
	}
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
	for medusa := range v.OfKind(medusaKind) {
		from := medusa.Place()
		cells := abs(place.X-from.X) + abs(place.Y-from.Y)
		for _, d := range room.Directions() {
			if from.Toward(d, cells) == place && r.staysClear(v, from, d, cells-2) {
				return true
			}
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
