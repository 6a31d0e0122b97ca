// Package sokoban is the rule set of Sokoban: push every box onto a goal. One frame is one move of one tile.
// docs/sokoban.md has the rules.
package sokoban

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// The kinds.
const (
	Player room.Kind = "player"
	Box    room.Kind = "box"
)

// The terrains.
const (
	Floor room.Terrain = ' '
	Wall  room.Terrain = '#'
	Goal  room.Terrain = '.'
)

// The events, beside those of package state.
const (
	Stepped state.EventType = "stepped" // The player has moved. A blocked move has no event.
	Pushed  state.EventType = "pushed"  // A box has moved.
	Placed  state.EventType = "placed"  // That box is now on a goal.
)

// BoxesLeft is the room's count of the boxes that are not on a goal.
const BoxesLeft room.IntField = "boxes_left"

const tileCells = room.TilePx / room.CellPx

// Rules returns version 1 of the rule set. Each call gives a copy that the caller may extend.
func Rules() state.Rules {
	return state.Rules{
		Name:      "sokoban",
		Version:   1,
		TurnBased: true,
		Vetted:    ownRules(),
		LURD:      true,
		Help:      "Push every box onto a goal. You cannot pull.",
		Terrain: []room.TerrainSpec{
			{Glyph: Floor, Name: "floor"},
			{Glyph: Wall, Name: "wall", Traits: room.Solid | room.Opaque},
			{Glyph: Goal, Name: "goal"},
		},
		Outside: Wall,
		Ragged:  true,
		Kinds: []state.Kind{
			{Name: Player, Glyph: '@', Player: true, Facing: room.Down, Depth: 1, Hit: hitPlayer},
			{Name: Box, Glyph: '$', Traits: room.Solid | room.Pushable, Look: boxLook},
		},
		Glyphs: []room.Glyph{
			{Char: '-'}, {Char: '_'},
			{Char: '+', Terrain: Goal, Kind: Player},
			{Char: '*', Terrain: Goal, Kind: Box},
		},
		Fields:   []room.Field{BoxesLeft.Declare(0, room.MaxEntities)},
		Counters: []state.Counter{{Name: "pushes", Event: Pushed}},

		Ignores:      []commands.Command{commands.Shoot, commands.Power},
		IgnoresWaits: true,

		Check:  check,
		Setup:  countBoxesLeft,
		Play:   play,
		Search: search(),
		HUD: func(v room.View, gauges []state.Gauge) []state.Gauge {
			return append(gauges, state.Gauge{Name: "boxes", Value: int64(v.Own().Int(BoxesLeft))})
		},
	}
}

func check(v room.View, report *room.Report) {
	report.Misplaced()
	goals := 0
	for range v.TilesOf(Goal) {
		goals++
	}
	switch boxes := v.Count(Box); {
	case boxes == 0:
		report.Room(`the room has no "box"; put one '$' in the map`)
	case boxes != goals:
		report.Room(fmt.Sprintf("the room must have as many goals as boxes, not %d goals and %d boxes", goals, boxes))
	}
}

func countBoxesLeft(f *state.Frame) {
	var left int32
	for box := range f.OfKind(Box) {
		left += offGoal(f.View, box.Place())
	}
	f.SetInt(f.Own(), BoxesLeft, left)
}

// offGoal is what a box at this place adds to BoxesLeft.
func offGoal(v room.View, place room.Cell) int32 {
	if v.Terrain(place.Tile()) == Goal {
		return 0
	}
	return 1
}

func boxLook(v room.View, box room.Entity) string {
	if offGoal(v, box.Place()) == 0 {
		return "on-goal"
	}
	return ""
}

func hitPlayer(f *state.Frame, hit state.Hit) { f.Kill(hit.Cause, 0) }

func play(f *state.Frame) {
	if f.Batch().Has(commands.GiveUp) {
		f.Kill(state.GaveUp, 0)
		return
	}
	if d := f.Direction(); d != room.NoDirection {
		move(f, f.Player(), d)
	}
	// For an extension's kinds: the player and the boxes take no turn and no step.
	f.Turns()
	if !f.Stopped() {
		f.Move()
	}
}

func move(f *state.Frame, player room.Entity, d room.Direction) {
	ahead := player.Place().Toward(d, tileCells)
	pushing := f.Blocked(ahead, room.Solid)
	if pushing && !push(f, ahead, d) {
		f.Bump(d)
		return
	}
	f.MoveTo(player, ahead)
	f.Face(player, d)
	f.MarkMove()
	f.Emit(Stepped, player)
	f.Arrive()
	if pushing && f.Own().Int(BoxesLeft) == 0 {
		f.Clear()
	}
}

func push(f *state.Frame, from room.Cell, d room.Direction) bool {
	to := from.Toward(d, tileCells)
	box, ok := f.Find(from, room.Pushable)
	if !ok || f.Blocked(to, room.Solid) {
		return false
	}
	f.MoveTo(box, to)
	f.Emit(Pushed, box)
	if box.Kind() != Box {
		return true
	}
	off := offGoal(f.View, to)
	if change := off - offGoal(f.View, from); change != 0 {
		f.AddInt(f.Own(), BoxesLeft, change)
	}
	if off == 0 {
		f.Emit(Placed, box)
	}
	return true
}
