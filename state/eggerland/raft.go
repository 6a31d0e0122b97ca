package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A raft drifts with the current, and sinks if it lies still for too long.
func raftTurn(f *state.Frame, raft room.Entity) {
	lolo := f.Player()
	boarding := lolo.Overlaps(raft.Place()) && (!lolo.AtRest() || lolo.Place() != raft.Place())
	if d := driftWay(f.View, raft); d != room.NoDirection && !boarding {
		drift(f, raft, d)
		return
	}
	if !countDown(f, raft) {
		return
	}
	f.Emit(Sank, raft)
	sendAway(f, raft)
	if inWater(f.View, lolo) {
		f.Hit(state.Hit{Source: raft, Target: lolo, Cause: Drowned})
	}
}

func driftWay(v room.View, raft room.Entity) room.Direction {
	place := raft.Place()
	if d := directionIn(raft, lastDrift); d != room.NoDirection && betweenTiles(place, d) && freeForRaft(v, place, d) {
		return d
	}
	for _, c := range place.Body() {
		if d := current(v, c.Tile()); d != room.NoDirection && freeForRaft(v, place, d) {
			return d
		}
	}
	return room.NoDirection
}

func betweenTiles(place room.Cell, axis room.Direction) bool {
	if axis.Horizontal() {
		return place.X&1 != 0
	}
	return place.Y&1 != 0
}

func drift(f *state.Frame, raft room.Entity, d room.Direction) {
	pace := pace(f.View, driftPace)
	for rider := range f.RidingOn(raft) {
		f.Step(rider, d, pace)
	}
	f.Step(raft, d, pace)
	f.SetEnum(raft, lastDrift, d.String())
}

func inWater(v room.View, lolo room.Entity) bool {
	d, _, _ := lolo.Step()
	return waterCells(v, lolo.Place()) > 0 || waterCells(v, lolo.Place().Toward(d, -1)) > 0
}
