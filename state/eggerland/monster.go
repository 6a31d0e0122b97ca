package eggerland

import (
	"cmp"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Monsters is the group of every kind that [Monster] made.
const Monsters room.Group = "monster"

// A monster's modes. It keeps its id and its turn in each.
const (
	Awake  room.Mode = "awake"
	Asleep room.Mode = "asleep"
	Egg    room.Mode = "egg"
	Raft   room.Mode = "raft"
	Away   room.Mode = "away"
)

// Where a monster started, in px, and the way that its raft last drifted.
const (
	homeX      room.IntField  = "home_x"
	homeY      room.IntField  = "home_y"
	homeFacing room.EnumField = "home_facing"
	lastDrift  room.EnumField = "drift"
)

// Monster makes a kind into a monster: it is solid, a shot turns it into an egg, the egg floats,
// it comes back when sent away, and the jewel ends it.
//
// The kind's own Turn then runs only while it is awake and at rest, and its Look only while it is awake.
// If it has a Hit, that replaces [HitMonster].
func Monster(kind state.Kind) state.Kind {
	ownSpawn, ownTurn, ownLook := kind.Spawn, kind.Turn, kind.Look
	kind.Facing = cmp.Or(kind.Facing, room.Down)
	kind.Groups = append(slices.Clip(kind.Groups), Monsters)
	kind.Idle = kind.Idle || ownTurn == nil
	kind.Modes = []room.ModeSpec{
		{Name: Awake, Traits: solid},
		{Name: Asleep, Traits: solid},
		{Name: Egg, Traits: solid | room.Pushable | room.Restless, Glyph: 'o'},
		{Name: Raft, Traits: room.Platform, Glyph: 'O'},
		{Name: Away, Traits: room.Absent},
	}
	kind.Fields = slices.Concat(kind.Fields, []room.Field{
		Timer.Declare(0, mostInFile), declareDirection(lastDrift),
		homeX.Declare(math.MinInt16, math.MaxInt16), homeY.Declare(math.MinInt16, math.MaxInt16), declareDirection(homeFacing),
	})
	if kind.Hit == nil {
		kind.Hit = HitMonster
	}
	kind.Spawn = func(f *state.Frame, monster room.Entity) {
		rememberHome(f, monster)
		if ownSpawn != nil {
			ownSpawn(f, monster)
		}
	}
	kind.Turn = func(f *state.Frame, monster room.Entity) {
		if monster.Mode() == Awake && ownTurn != nil {
			ownTurn(f, monster)
		} else {
			passiveTurn(f, monster)
		}
	}
	kind.Look = func(v room.View, monster room.Entity) string {
		if monster.Mode() == Awake && ownLook != nil {
			return ownLook(v, monster)
		}
		return shellLook(monster)
	}
	return kind
}

func passiveTurn(f *state.Frame, monster room.Entity) {
	switch monster.Mode() {
	case Egg:
		eggTurn(f, monster)
	case Raft:
		raftTurn(f, monster)
	case Away:
		awayTurn(f, monster)
	default:
		f.Idle(monster)
	}
}

// HitMonster is what a hit does to most monsters: an awake one becomes an egg, and an egg or a raft is sent away.
func HitMonster(f *state.Frame, hit state.Hit) {
	switch monster := hit.Target; monster.Mode() {
	case Awake:
		become(f, monster, Egg, timing(f.View, hatchFrames))
		f.Emit(Egged, monster)
	case Egg, Raft:
		f.Emit(BlownAway, monster)
		sendAway(f, monster)
	}
}

func immune(*state.Frame, state.Hit) {}

func become(f *state.Frame, monster room.Entity, mode room.Mode, timerFrames int32) {
	f.SetMode(monster, mode)
	f.SetInt(monster, Timer, timerFrames)
	f.SetEnum(monster, lastDrift, room.NoDirection.String())
	f.Wake(monster)
}

func declareDirection(name room.EnumField) room.Field {
	return name.Declare(room.NoDirection.String(), room.Up.String(), room.Right.String(), room.Down.String(), room.Left.String())
}

func directionIn(e room.Entity, field room.EnumField) room.Direction {
	name := e.Enum(field)
	for _, d := range room.Directions() {
		if d.String() == name {
			return d
		}
	}
	return room.NoDirection
}
