package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A Medusa kills Lolo when it sees him along its row or column.
func medusa() state.Kind {
	return Monster(state.Kind{Name: Medusa, Glyph: 'M', Groups: []room.Group{threats, watchers}, Hit: immune})
}

// A Don Medusa is a Medusa that walks to and fro.
func donMedusa() state.Kind {
	return Monster(state.Kind{
		Name: DonMedusa, Glyph: 'D', Facing: room.Right, Groups: []room.Group{threats, watchers}, Hit: immune,
		Turn: func(f *state.Frame, don room.Entity) {
			if !Charge(f, don, don.Facing(), walkPace) {
				f.Face(don, don.Facing().Reverse())
			}
		},
	})
}

func gazesAt(v room.View, watcher, lolo room.Entity) bool {
	var slackPx int32
	if watcher.Kind() == DonMedusa {
		slackPx = 1 // Or the two could cross between frames, unseen.
	}
	return v.Sees(watcher, lolo, slackPx) != room.NoDirection
}

func countWatchers(v room.View) int { return v.Count(Medusa) + v.Count(DonMedusa) }

func watched(v room.View, lolo room.Entity) bool {
	watches := func(e room.Entity) bool { return e.In(watchers) && gazesAt(v, e, lolo) }
	if lines, ok := sightLinesAmong(v, lolo, countWatchers(v)); ok {
		return lines.first(v, watches).Exists()
	}
	return firstOf(v.InGroup(watchers), watches).Exists()
}
