package eggerland

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/relaxed"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// sketch is a state as the guide sees it.
type sketch struct {
	relaxed.Scene
	ground   groundReader
	hasWarps bool
	// of is the key of the state that was read last.
	of uint64
	// still digests what only Lolo's doing changes, hearts those that are left, and motion the rest but for his place.
	still, hearts, motion uint64
	heartsLeft            int32
	// marks digest, one by one, the things in still that a puzzle turns on, and movers those in motion.
	marks, movers []uint64
	// timed says that a timer is running, lively that something moves, and spitters that there is a Gol.
	timed, lively, spitters bool
	// oddX and oddY have a bit, modulo 64, for each column and row of cells from which something off a tile is pushed.
	oddX, oddY uint64
}

// timerGrainFrames is how finely the guide tells timers apart.
const timerGrainFrames = 32

func (s *sketch) read(v room.View) {
	if key := v.Key(); key != s.of {
		s.of = key
	} else {
		return
	}
	lolo := v.Player()
	s.Lolo, s.Things, s.Supplies = lolo.Place(), s.Things[:0], relaxed.Supplies{Shots: lolo.Int(Shots)}
	s.marks, s.movers, s.hearts, s.motion, s.timed = s.marks[:0], s.movers[:0], 0, 0, false
	s.lively, s.oddX, s.oddY = false, 0, 0
	s.heartsLeft, s.spitters = int32(v.Count(Heart)), v.Count(Gol) > 0
	for e := range v.All() {
		if e.Carried() {
			s.readItem(e)
		} else if e != lolo {
			s.readThing(e)
		}
	}
	groundKey := s.ground.key(v)
	if door, ok := exit(v); ok && v.Own().Bool(ExitOpen) {
		s.Goal, groundKey = door.Cell(), groundKey+1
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

func (s *sketch) readItem(item room.Entity) {
	switch item.Kind() {
	case HammerPower:
		s.Supplies.Hammers++
	case BridgePower:
		s.Supplies.Bridges++
	case ArrowPower:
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
		s.Supplies.Shots += e.Int(Shots)
	case relaxed.Chest:
		s.Goal = t.Place
	case relaxed.Framer:
		s.marks = append(s.marks, placeKey(name, t.Place))
	default:
		t.Threat, t.Facing = threatOf(e), e.Facing()
		if s.hasWarps {
			t.Home = home(e)
		}
		s.readMonster(e, t, name)
	}
	if t.Role < relaxed.Heart {
		const besideAndOn = 0b10101
		s.oddX |= bits.RotateLeft64(besideAndOn*uint64(t.Place.X&1), int(t.Place.X-2))
		s.oddY |= bits.RotateLeft64(besideAndOn*uint64(t.Place.Y&1), int(t.Place.Y-2))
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
		timer := e.Int(Timer)
		s.timed, s.lively = s.timed || timer > 0, s.lively || t.Role >= relaxed.Raft && t.Role != relaxed.Away
		mover := hints.Mix(placeKey(name, t.Place), timer/timerGrainFrames<<3|int32(e.Facing()))
		s.movers = append(s.movers, mover)
		s.motion += bodyKey(mover, e)
	}
}

func roleOf(e room.Entity) relaxed.Role {
	switch kind := e.Kind(); {
	case kind == Heart:
		return relaxed.Heart
	case kind == Chest:
		return relaxed.Chest
	case e.Has(room.Platform):
		return relaxed.Raft
	case e.Has(room.Absent):
		return relaxed.Away
	case !e.Has(room.Solid):
		return relaxed.Passing
	case e.Has(room.Pushable):
		if e.Mode() == Egg {
			return relaxed.Egg
		}
		return relaxed.Framer
	case kind == DonMedusa:
		return relaxed.Patrol
	case kind == Medusa || e.Mode() == Asleep:
		return relaxed.Fixed
	case e.Active() && kind != Gol && kind != Snakey && kind != Moby:
		return relaxed.Roamer
	}
	return relaxed.Sitter
}

func threatOf(e room.Entity) relaxed.Threat {
	switch e.Kind() {
	case Medusa, DonMedusa:
		return relaxed.Gazes
	case Gol:
		return relaxed.Spits
	case Skull, Alma:
		return relaxed.Chases
	case Leeper:
		return relaxed.Dozes
	}
	return relaxed.Harmless
}

func (s *sketch) readGround(v room.View, key uint64) {
	s.Ground, s.GroundKey = s.Ground[:0], key
	bounds := v.Layout().Bounds()
	for y := range bounds.Height {
		for x := range bounds.Width {
			s.Ground = append(s.Ground, groundOf(v.Layout(), v.Terrain(room.Tile{X: x, Y: y})))
		}
	}
}

func groundOf(layout *room.Layout, terrain room.Terrain) relaxed.Ground {
	switch {
	case terrain == Grass:
		return relaxed.Grass
	case terrain == Water:
		return relaxed.Water
	case terrain == Lava:
		return relaxed.Lava
	case terrain == Rock:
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
