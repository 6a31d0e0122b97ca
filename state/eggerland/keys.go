package eggerland

import (
	"fmt"
	"math"

	"github.com/puzzleroom/puzzleroom/room"
)

const (
	exitKey     room.KeyName = "exit"
	currentsKey room.KeyName = "currents"
	warpsKey    room.KeyName = "warps"
	powersKey   room.KeyName = "powers"
	timingKey   room.KeyName = "timing"
)

const (
	hatchFrames   room.IntField = "hatch"
	respawnFrames room.IntField = "respawn"
	sinkFrames    room.IntField = "sink"
	burnFrames    room.IntField = "burn"
	dyingFrames   room.IntField = "dying"
	chasePace     room.IntField = "chase"
	fireballPace  room.IntField = "fireball"
	driftPace     room.IntField = "drift"
)

// The paces that no room file changes.
const (
	walkPace room.Pace = 8
	slowPace room.Pace = 16
	shotPace room.Pace = 2
)

const mostInFile = math.MaxUint16

func keys() []room.Key {
	kind := powerKind.Declare(string(HammerPower), string(BridgePower), string(ArrowPower))
	kind.Required = true
	return []room.Key{
		// The chase pace comes first, as it is looked up the most.
		{Name: timingKey, Doc: "Timers, and the paces of one step, in frames.", Fields: []room.Field{
			chasePace.Declare(2, 64).WithDefault(8),
			hatchFrames.Declare(1, mostInFile).WithDefault(420),
			respawnFrames.Declare(1, mostInFile).WithDefault(600),
			sinkFrames.Declare(1, mostInFile).WithDefault(240),
			burnFrames.Declare(1, mostInFile).WithDefault(300),
			dyingFrames.Declare(1, mostInFile).WithDefault(120),
			fireballPace.Declare(2, 64).WithDefault(4),
			driftPace.Declare(4, 64).WithDefault(32),
		}},
		{Name: exitKey, Placed: true, Doc: "Stairs in the map, or a door just outside it. Without one, the jewel clears the room."},
		{Name: currentsKey, Shape: room.Grid, Glyphs: arrows, Doc: "The way that rafts drift: ^ > v < on water, and . elsewhere."},
		{Name: warpsKey, Shape: room.List, Placed: true, Doc: "Where a monster comes back if its own place is taken."},
		{
			Name: powersKey, Shape: room.List, Doc: "What Lolo carries, and how many hearts he must have taken to use each.",
			Fields: []room.Field{kind, powerHearts.Declare(0, math.MaxInt32)},
		},
	}
}

func timing(v room.View, name room.IntField) int32 {
	setting, _ := v.Layout().Setting(timingKey)
	return setting.Int(name)
}

func pace(v room.View, name room.IntField) room.Pace { return room.Pace(timing(v, name)) }

func exit(v room.View) (room.Tile, bool) {
	setting, ok := v.Layout().Setting(exitKey)
	return setting.Tile(), ok
}

func isOpenExit(v room.View, t room.Tile) bool {
	if !v.Own().Bool(ExitOpen) {
		return false
	}
	at, ok := exit(v)
	return ok && at == t
}

func current(v room.View, t room.Tile) room.Direction {
	return pointing(room.Terrain(v.Layout().GridAt(currentsKey, t)))
}

func eachCurrent(v room.View, visit func(room.Tile, room.Direction)) {
	for t, glyph := range v.Layout().GridGlyphs(currentsKey) {
		visit(t, pointing(room.Terrain(glyph)))
	}
}

func check(v room.View, report *room.Report) {
	report.One(Chest)
	report.Misplaced()
	bounds := v.Layout().Bounds()
	for i, warp := range v.Layout().Settings(warpsKey) {
		if t := warp.Tile(); !bounds.Contains(t) {
			report.Setting(warpsKey, i, fmt.Sprintf("the warp at %d,%d is outside the map", t.X, t.Y))
		}
	}
	if t, ok := exit(v); ok && !inOrBeside(bounds, t) {
		report.Setting(exitKey, 0, fmt.Sprintf("the exit at %d,%d is neither in the map nor directly beside an edge tile", t.X, t.Y))
	}
	eachCurrent(v, func(t room.Tile, d room.Direction) {
		if terrain := v.Terrain(t); terrain != Water {
			report.Tile(currentsKey, t, fmt.Sprintf("the current %q at %d,%d is on %s, not on water",
				rune(arrow(d)), t.X, t.Y, v.Layout().TerrainName(terrain)))
		}
	})
}

func inOrBeside(bounds room.Zone, t room.Tile) bool {
	wide := room.Zone{X: -1, Width: bounds.Width + 2, Height: bounds.Height}
	tall := room.Zone{Y: -1, Width: bounds.Width, Height: bounds.Height + 2}
	return wide.Contains(t) || tall.Contains(t)
}
