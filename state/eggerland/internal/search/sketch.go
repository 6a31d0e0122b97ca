package search

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/search/relaxed"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// sketch is a state as the guide sees it.
type sketch struct {
	relaxed.Scene
	ground   groundReader
	hasWarps bool
	// of is the key of the state that was read last.
	of uint64

	// still digests what only Lolo's doing changes: the hearts, his supplies and the marks.
	still uint64
	// hearts digests the hearts that are left, and the powers.
	hearts uint64
	// marks digest, one by one, the terrain and each thing that stands still.
	marks []uint64
	// motion digests all that moves or counts down by itself.
	motion uint64
	// movers digest those things one by one, and more coarsely.
	movers []uint64

	heartsLeft int32
	// timed says that a timer is running.
	timed bool
	// lively says that something moves.
	lively bool
	// spitters says that there is a Gol.
	spitters bool
	// oddColumns and oddRows are those from which something that is off a tile is pushed.
	oddColumns, oddRows lines
}

// lines is a set of columns or rows of cells, modulo 64.
type lines uint64

func (l lines) has(line int32) bool { return l>>(line&63)&1 != 0 }

// addIfOdd adds a line that lies between tiles, and those a tile to either side.
func (l *lines) addIfOdd(line int32) {
	const besideAndOn = 0b10101
	if line%2 != 0 {
		*l |= lines(bits.RotateLeft64(besideAndOn, int(line-2)))
	}
}

// timerGrainFrames is how finely the guide tells timers apart.
const timerGrainFrames = 32

func (s *sketch) read(v room.View) {
	key := v.Key()
	if key == s.of {
		return
	}
	s.of = key
	s.reset(v)
	lolo := v.Player()
	for e := range v.All() {
		if e.Carried() {
			s.readItem(e)
		} else if e != lolo {
			s.readThing(e)
		}
	}
	groundKey := s.ground.key(v)
	if door, ok := exit(v); ok && exitIsOpen(v) {
		s.Goal = door.Cell()
		groundKey++
	}
	if groundKey != s.GroundKey {
		s.readGround(v, groundKey)
	}
	s.marks = append(s.marks, groundKey)
	s.still = hints.Mix(s.hearts, s.Supplies.Shots)
	for _, mark := range s.marks {
		s.still += mark
	}
}

// reset keeps the ground, and the memory of the lists.
func (s *sketch) reset(v room.View) {
	s.Lolo = v.Player().Place()
	s.Supplies = relaxed.Supplies{Shots: v.Player().Int(shotsField)}
	s.heartsLeft = int32(v.Count(heartKind))
	s.spitters = v.Count(golKind) > 0
	s.Things, s.marks, s.movers = s.Things[:0], s.marks[:0], s.movers[:0]
	s.hearts, s.motion = 0, 0
	s.timed, s.lively = false, false
	s.oddColumns, s.oddRows = 0, 0
}

func (s *sketch) readItem(item room.Entity) {
	switch item.Kind() {
	case hammerKind:
		s.Supplies.Hammers++
	case bridgeKind:
		s.Supplies.Bridges++
	case arrowKind:
		s.Supplies.Arrows++
	}
	s.hearts += hints.Mix(1, int32(item.KindIndex()))
}

func (s *sketch) readThing(e room.Entity) {
	t := relaxed.Thing{Role: roleOf(e), Place: e.Place()}
	name := uint64(e.KindIndex())<<8 + uint64(t.Role)
	switch t.Role {
	case relaxed.Heart:
		s.hearts += placeKey(name, t.Place)
		s.Supplies.Shots += e.Int(shotsField)
	case relaxed.Chest:
		s.Goal = t.Place
	case relaxed.Framer:
		s.marks = append(s.marks, placeKey(name, t.Place))
	default:
		t.Threat, t.Facing = threatOf(e), e.Facing()
		if s.hasWarps {
			t.Home = room.Cell{X: e.Int(homeXField) / room.CellPx, Y: e.Int(homeYField) / room.CellPx}
		}
		s.readMonster(e, t, name)
	}
	if t.Role < relaxed.Heart {
		s.oddColumns.addIfOdd(t.Place.X)
		s.oddRows.addIfOdd(t.Place.Y)
	}
	s.Things = append(s.Things, t)
}

func (s *sketch) readMonster(e room.Entity, t relaxed.Thing, name uint64) {
	switch {
	case t.Role < relaxed.Raft || t.Role == relaxed.Away:
		s.marks = append(s.marks, placeKey(name, t.Place))
	case t.Role == relaxed.Raft:
		s.marks = append(s.marks, placeKey(name, t.Place.Tile().Cell()))
	}
	if e.Active() && t.Role != relaxed.Sitter {
		timer := e.Int(timerField)
		s.timed = s.timed || timer > 0
		s.lively = s.lively || t.Role >= relaxed.Raft && t.Role != relaxed.Away
		mover := hints.Mix(placeKey(name, t.Place), timer/timerGrainFrames<<3|int32(e.Facing()))
		s.movers = append(s.movers, mover)
		s.motion += bodyKey(mover, e)
	}
}

func roleOf(e room.Entity) relaxed.Role {
	switch kind := e.Kind(); {
	case kind == heartKind:
		return relaxed.Heart
	case kind == chestKind:
		return relaxed.Chest
	case e.Has(room.Platform):
		return relaxed.Raft
	case e.Has(room.Absent):
		return relaxed.Away
	case !e.Has(room.Solid):
		return relaxed.Passing
	case e.Has(room.Pushable):
		if e.Mode() == egg {
			return relaxed.Egg
		}
		return relaxed.Framer
	case kind == donMedusaKind:
		return relaxed.Patrol
	case kind == medusaKind || e.Mode() == asleep:
		return relaxed.Fixed
	case e.Active() && kind != golKind && kind != snakeyKind && kind != mobyKind:
		return relaxed.Roamer
	}
	return relaxed.Sitter
}

func threatOf(e room.Entity) relaxed.Threat {
	switch e.Kind() {
	case medusaKind, donMedusaKind:
		return relaxed.Gazes
	case golKind:
		return relaxed.Spits
	case skullKind, almaKind:
		return relaxed.Chases
	case leeperKind:
		return relaxed.Dozes
	}
	return relaxed.Harmless
}

func (s *sketch) readGround(v room.View, key uint64) {
	s.Ground = s.Ground[:0]
	s.GroundKey = key
	bounds := v.Layout().Bounds()
	for y := range bounds.Height {
		for x := range bounds.Width {
			s.Ground = append(s.Ground, groundOf(v.Layout(), v.Terrain(room.Tile{X: x, Y: y})))
		}
	}
}

func groundOf(layout *room.Layout, terrain room.Terrain) relaxed.Ground {
	switch {
	case terrain == grass:
		return relaxed.Grass
	case terrain == water:
		return relaxed.Water
	case terrain == lava:
		return relaxed.Lava
	case terrain == rock:
		return relaxed.Rock
	case layout.TerrainTraits(terrain)&room.Solid != 0:
		return relaxed.Tree
	case pointing(terrain) != room.NoDirection:
		return relaxed.ArrowBase + relaxed.Ground(pointing(terrain))
	}
	return relaxed.Floor
}

// nearbyKey digests what can be moved within some cells of Lolo. Counting those makes the search try every arrangement
// of one knot of framers, without trying each again for every arrangement of the others.
func (s *sketch) nearbyKey(cells int32) uint64 {
	key := uint64(1)
	for _, t := range s.Things {
		if t.Role <= relaxed.Sitter && max(abs(t.Place.X-s.Lolo.X), abs(t.Place.Y-s.Lolo.Y)) <= cells {
			key += placeKey(^uint64(t.Role), t.Place)
		}
	}
	return key
}

// shotsKey is the share of the hearts and the shots in still.
func (s *sketch) shotsKey() uint64 { return hints.Mix(s.hearts, s.Supplies.Shots) }
