package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// threats are the kinds that kill in the strike, and watchers those of them that do it by sight.
const (
	threats  room.Group = "threat"
	watchers room.Group = "watcher"
)

// strike lets each gaze and fireball that reaches Lolo hit him, in id order.
func strike(f *state.Frame, lolo room.Entity) {
	for shot := range f.OfKind(Shot) {
		quenchFireball(f, shot)
	}
	const fewEntities = 64 // Too few to be worth counting the watchers among them.
	if f.Len() > fewEntities && countWatchers(f.View) > fewWatchers {
		strikeInCrowd(f, lolo)
		return
	}
	at := lolo.Position()
	for threat := range f.InGroup(threats) {
		if inLine(threat.Position(), at) && threatens(f.View, threat, lolo) {
			kill(f, threat)
			if f.Stopped() {
				return
			}
		}
	}
}

// strikeInCrowd looks afresh after each hit that Lolo survives, since a mutator may have changed the room.
func strikeInCrowd(f *state.Frame, lolo room.Entity) {
	at, newest := lolo.Position(), f.LastID()
	var struck room.ID
	strikes := func(e room.Entity) bool {
		return e.ID() > struck && e.ID() <= newest && inLine(e.Position(), at) && e.In(threats) && threatens(f.View, e, lolo)
	}
	for !f.Stopped() {
		var threat room.Entity
		if lines, ok := sightLinesAmong(f.View, lolo, countWatchers(f.View)); ok {
			threat = older(lines.first(f.View, strikes), firstOf(f.OfKind(Fireball), strikes))
		} else {
			threat = firstOf(f.InGroup(threats), strikes)
		}
		if !threat.Exists() {
			return
		}
		struck = threat.ID()
		kill(f, threat)
	}
}

// inLine is a quick first test: no threat reaches Lolo from more than 8 px off both his row and his column.
func inLine(a, b room.Position) bool { return withinACell(a.X-b.X) || withinACell(a.Y-b.Y) }

// withinACell needs one comparison, since a negative sum wraps round to a large one.
func withinACell(px int32) bool { return uint32(px+room.CellPx) <= 2*room.CellPx }

func threatens(v room.View, threat, lolo room.Entity) bool {
	if threat.Kind() == Fireball {
		return within8Px(threat, lolo)
	}
	return gazesAt(v, threat, lolo)
}

func kill(f *state.Frame, killer room.Entity) {
	f.Hit(state.Hit{Source: killer, Target: f.Player(), Cause: room.Cause(killer.Kind())})
}
