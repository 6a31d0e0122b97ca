package eggerland

import (
	"math"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A press during a step is remembered until Lolo is at rest.
const (
	shootPressed room.BoolField = "shoot_pressed"
	powerPressed room.BoolField = "power_pressed"
)

func lolo() state.Kind {
	shots := Shots.Declare(0, math.MaxInt32).Loaded()
	shots.FileMax = mostInFile
	return state.Kind{
		Name: Lolo, Glyph: '@', Player: true, Traits: room.Rider, Facing: room.Down, Depth: playerDepth,
		Fields: []room.Field{shots, shootPressed.Declare(), powerPressed.Declare()},
		Hit:    func(f *state.Frame, hit state.Hit) { die(f, hit.Cause) },
		Look:   func(v room.View, _ room.Entity) string { return lookIf(v.Cause() != "", "dead") },
	}
}

func die(f *state.Frame, cause room.Cause) { f.Kill(cause, timing(f.View, dyingFrames)) }

func loloTurn(f *state.Frame, lolo room.Entity) {
	for _, c := range f.Batch() {
		switch c {
		case commands.GiveUp:
			die(f, state.GaveUp)
			return
		case commands.Shoot:
			f.SetBool(lolo, shootPressed, true)
		case commands.Power:
			f.SetBool(lolo, powerPressed, true)
		}
	}
	if !lolo.AtRest() {
		return
	}
	d := f.Direction()
	f.Face(lolo, d)
	if lolo.Bool(powerPressed) {
		f.SetBool(lolo, powerPressed, false)
		usePower(f, lolo)
	}
	if lolo.Bool(shootPressed) {
		f.SetBool(lolo, shootPressed, false)
		shoot(f, lolo)
	}
	if !pulledByMoby(f, lolo) && d != room.NoDirection {
		walk(f, lolo, d)
	}
}

func walk(f *state.Frame, lolo room.Entity, d room.Direction) {
	first, second := lolo.Place().Strip(d)
	pace := walkPace
	if terrainAt(f.View, first) == Sand || terrainAt(f.View, second) == Sand {
		pace = slowPace
	}
	if !freeForLolo(f.View, lolo.Place(), d) && !push(f, lolo, d, pace) {
		f.Bump(d)
		return
	}
	f.Step(lolo, d, pace)
	f.MarkMove()
	f.Emit(Stepped, lolo)
}

// push starts the step of what Lolo pushes, if he can push.
func push(f *state.Frame, lolo room.Entity, d room.Direction, pace room.Pace) bool {
	first, second := lolo.Place().Strip(d)
	pushed, ok := f.Find(lolo.Place().Toward(d, 2), room.Pushable)
	if !ok || !pushed.AtRest() || !bearsLolo(f.View, first, d) || !bearsLolo(f.View, second, d) || !freeForPushed(f.View, pushed, d) {
		return false
	}
	f.Step(pushed, d, pace)
	f.Emit(Pushed, pushed)
	return true
}

func loloArrives(f *state.Frame, lolo room.Entity) {
	f.Arrive()
	if f.Stopped() || !lolo.Place().OnTile() {
		return
	}
	tile := lolo.Place().Tile()
	wearBridge(f, tile)
	if isOpenExit(f.View, tile) {
		f.Clear()
	}
}
