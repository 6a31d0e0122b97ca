package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// dormant kinds are idle until the chest opens.
const dormant room.Group = "dormant"

// The chest opens when no heart is left, and holds the jewel.
func chest() state.Kind {
	return state.Kind{
		Name: Chest, Glyph: 'C', Traits: room.Obstacle, Depth: prizeDepth,
		Arrive: takeJewel,
		Look: func(v room.View, _ room.Entity) string {
			if v.Own().Bool(ExitOpen) {
				return "empty"
			}
			return lookIf(v.Own().Bool(ChestOpen), "open")
		},
	}
}

// openChest follows the end of any heart, so it is right however an extension removes them.
func openChest(f *state.Frame, _ room.Entity) {
	if f.Count(Heart) > 0 || f.Own().Bool(ChestOpen) {
		return
	}
	f.SetBool(f.Own(), ChestOpen, true)
	for chest := range f.OfKind(Chest) {
		f.Emit(ChestOpened, chest)
	}
	for monster := range f.InGroup(dormant) {
		f.Wake(monster)
	}
}

// stirs reports whether a dormant monster acts yet, and lets it idle if not.
func stirs(f *state.Frame, monster room.Entity) bool {
	open := f.Own().Bool(ChestOpen)
	if !open {
		f.Idle(monster)
	}
	return open
}

func dormantLook(v room.View, _ room.Entity) string {
	return lookIf(!v.Own().Bool(ChestOpen), "dormant")
}

func takeJewel(f *state.Frame, chest room.Entity) {
	if f.Count(Heart) > 0 || f.Own().Bool(ExitOpen) || watched(f.View, f.Player()) {
		return
	}
	for monster := range f.InGroup(Monsters) {
		f.End(monster)
	}
	f.RemoveAll(Shot)
	f.RemoveAll(Fireball)
	f.SetInt(f.Player(), Shots, 0)
	f.SetBool(f.Own(), ExitOpen, true)
	f.Emit(JewelTaken, chest)
	if _, ok := exit(f.View); !ok {
		f.Clear()
	}
}
