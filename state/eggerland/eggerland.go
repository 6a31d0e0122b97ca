// Package eggerland is the rule set of rooms in the style of Adventures of Lolo: take every heart, then the
// jewel from the chest, then leave. It is made for 60 frames a second, and is not an emulation.
// docs/eggerland.md has the rules.
package eggerland

import (
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/search"
)

// The kinds.
const (
	Lolo      room.Kind = "lolo"
	Heart     room.Kind = "heart"
	Chest     room.Kind = "chest"
	Framer    room.Kind = "framer"
	Snakey    room.Kind = "snakey"
	Leeper    room.Kind = "leeper"
	Rocky     room.Kind = "rocky"
	Alma      room.Kind = "alma"
	Skull     room.Kind = "skull"
	Gol       room.Kind = "gol"
	Moby      room.Kind = "moby"
	Medusa    room.Kind = "medusa"
	DonMedusa room.Kind = "don-medusa"
	Shot      room.Kind = "shot"
	Fireball  room.Kind = "fireball"
	// BurningBridge lies on a bridge that was built on lava, and counts down its time.
	BurningBridge room.Kind = "burning-bridge"
)

// The causes of death beside a killer's kind.
const (
	Drowned room.Cause = "drowned"
	Burned  room.Cause = "burned"
)

// The fields that a frontend or an extension may want.
const (
	// Shots is how many Lolo has, or a heart gives.
	Shots room.IntField = "shots"
	// Timer counts down on an egg, a raft, an absent monster and a burning bridge.
	Timer room.IntField = "timer"
	// Collected is the room's count of the hearts taken.
	Collected room.IntField = "collected"
	// ChestOpen is the room's, and is true while no heart is left.
	ChestOpen room.BoolField = "chest_open"
	// ExitOpen is the room's, and is true once Lolo has the jewel.
	ExitOpen room.BoolField = "exit_open"
)

// Rules returns version 1 of the rule set. Each call gives a copy that the caller may extend.
func Rules() state.Rules {
	return state.Rules{
		Name:    "eggerland",
		Version: 1,
		Vetted:  room.Ref{Name: "eggerland", Version: 1},
		Help: "Take every heart to open the chest, take its jewel, and leave by the exit. " +
			"A shot turns a monster into an egg that you can push. A step is half a tile.",
		Terrain: terrains(),
		Outside: Rock,
		Kinds: []state.Kind{
			lolo(), heart(), chest(), framer(),
			snakey(), leeper(), rocky(), alma(), skull(), gol(), moby(), medusa(), donMedusa(),
			shot(), fireball(), burningBridge(),
			power(HammerPower), power(BridgePower), power(ArrowPower),
		},
		Glyphs: []room.Glyph{{Char: 'h', Kind: Heart, Field: Shots, Value: 2}},
		Fields: []room.Field{Collected.Declare(0, math.MaxInt32), ChestOpen.Declare(), ExitOpen.Declare()},
		Keys:   keys(),
		Check:  check,
		Setup:  setUp,
		Play:   play,
		HUD:    hud,
		Marks:  marks,
		Search: search.Hints(),
	}
}

func setUp(f *state.Frame) {
	givePowers(f)
	f.SetBool(f.Own(), ChestOpen, f.Count(Heart) == 0)
	for monster := range f.InGroup(dormant) {
		stirs(f, monster)
	}
}

// play is one active frame. Lolo's death, or clearing the room, skips the rest of it.
func play(f *state.Frame) {
	lolo := f.Player()
	loloTurn(f, lolo)
	f.Turns()
	if f.Stopped() {
		return
	}
	if arrived := f.Move(); len(arrived) > 0 {
		arrive(f, lolo, arrived)
		if f.Stopped() {
			return
		}
	}
	for tile := range f.TilesOf(FailingBridge) {
		collapseIfBare(f, lolo, tile)
	}
	strike(f, lolo)
}

func arrive(f *state.Frame, lolo room.Entity, arrived []room.Entity) {
	if slices.Contains(arrived, lolo) {
		loloArrives(f, lolo)
	}
	for _, e := range arrived {
		if e.Has(room.Pushable) && e.Mode() == Egg && e.Exists() && !f.Stopped() {
			eggArrives(f, e)
		}
	}
}

func abs(n int32) int32 { return max(n, -n) }
