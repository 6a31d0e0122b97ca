// Package mutators holds the built-in mutators, which work under any rule set.
// A room file turns them on by name, as in "mutators": ["mirrored"].
package mutators

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Invulnerable returns "invulnerable", which cancels every hit on a player, for practice. Giving up and a time limit still work.
func Invulnerable() state.Mutator {
	return state.Mutator{
		Name: "invulnerable", Version: 1, Vetted: room.Ref{Name: "invulnerable", Version: 1},
		Hit: func(f *state.Frame, hit state.Hit) (state.Hit, bool) { return hit, !f.IsPlayer(hit.Target) },
	}
}

// Mirrored returns "mirrored", which swaps left and right for every player.
func Mirrored() state.Mutator {
	// Spelt out once, so that a frame allocates nothing.
	var lefts, rights [commands.MaxSeats + 1]commands.Command
	for seat := commands.Seat(1); seat <= commands.MaxSeats; seat++ {
		lefts[seat] = commands.Left.For(seat)
		rights[seat] = commands.Right.For(seat)
	}
	return state.Mutator{
		Name: "mirrored", Version: 1, Vetted: room.Ref{Name: "mirrored", Version: 1},
		Commands: func(_ *state.Frame, batch commands.Batch) commands.Batch {
			for i, c := range batch {
				switch c.Name() {
				case commands.Left:
					batch[i] = rights[c.Seat()]
				case commands.Right:
					batch[i] = lefts[c.Seat()]
				}
			}
			return batch
		},
	}
}

// TimeUp is the cause of death under [TimeLimit].
const TimeUp room.Cause = "time-up"

const (
	timeLimitKey room.KeyName  = "time_limit"
	limitFrames  room.IntField = "frames"
	timeUsed     room.IntField = "time_used"
)

// TimeLimit returns "time-limit", which fails the room when it has been active for 3600 frames, or for as many as
// the room file's "time_limit": {"frames": N} says. The HUD's "time" is the frames left.
func TimeLimit() state.Mutator {
	const mostFrames = int32(commands.MaxFrames)
	return state.Mutator{
		Name: "time-limit", Version: 1, Vetted: room.Ref{Name: "time-limit", Version: 1},
		Fields: []room.Field{timeUsed.Declare(0, mostFrames)},
		Keys: []room.Key{{
			Name: timeLimitKey, Doc: "How many active frames the time-limit mutator allows.",
			Fields: []room.Field{limitFrames.Declare(1, mostFrames).WithDefault(3600)},
		}},
		Turn: func(f *state.Frame) {
			f.AddInt(f.Own(), timeUsed, 1)
			if framesLeft(f.View) <= 0 {
				f.Kill(TimeUp, 0)
			}
		},
		HUD: func(v room.View, gauges []state.Gauge) []state.Gauge {
			return append(gauges, state.Gauge{Name: "time", Value: int64(framesLeft(v))})
		},
	}
}

func framesLeft(v room.View) int32 {
	limit, _ := v.Layout().Setting(timeLimitKey)
	return limit.Int(limitFrames) - v.Own().Int(timeUsed)
}
