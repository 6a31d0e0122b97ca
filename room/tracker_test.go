package room_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room"
)

func TestATrackerGivesTheDiffSinceItsLastCall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trackers := [...]func(room.View) []room.FieldDiff{room.TrackChanges(), room.TrackChanges()}
		var before [2]room.View
		throughRestore(func(ed editor) {
			// Mostly one tracker, now and then after several edits.
			if which := pick(ed, 0, 0, 0, 0, 0, 2, 2, 1); which < len(trackers) {
				require.Equal(t, room.Diff(before[which], ed.View), trackers[which](ed.View))
				before[which] = ed.Clone().View
			}
		})(t)
	})
}

func TestATrackerSurvivesMoreWritesThanItNotes(t *testing.T) {
	r := lab(t, "@b")
	changes := room.TrackChanges()
	changes(r.View)
	before := r.Clone()
	for range 1000 {
		r.AddInt(entity(t, r, 2), anger, -1)
	}
	r.SetTerrain(room.Tile{}, '~')
	require.Equal(t, room.Diff(before.View, r.View), changes(r.View))
}

func TestATrackerFollowsTheBoard(t *testing.T) {
	r := garden(t, 13, 7)
	changes := room.TrackChanges()
	changes(r.View)
	for i := range int32(40) {
		before := r.Clone()
		r.SetObject(room.Tile{X: i % 13, Y: i % 3}, room.ObjectID(i%2), true)
		r.SetObject(room.Tile{X: (i + 12) % 13, Y: (i + 2) % 3}, room.ObjectID((i+1)%2), false)
		diffs := room.Diff(before.View, r.View)
		require.NotEmpty(t, diffs)
		require.Equal(t, diffs, changes(r.View))
	}
}

// The two sizes are to take the same time.
func BenchmarkTracker(b *testing.B) {
	for name, side := range map[string]int{"small": 8, "large": 512} {
		b.Run(name, func(b *testing.B) {
			row := strings.Repeat("c", side)
			r := lab(b, strings.Fields("@"+row[1:]+strings.Repeat(" "+row, side-1))...)
			changes := room.TrackChanges()
			changes(r.View)
			for i := 0; b.Loop(); i++ {
				r.SetTerrain(room.Tile{X: 3}, room.Terrain(".~"[i%2]))
				r.MoveTo(r.Player(), room.Cell{X: int32(i % 2)})
				changes(r.View)
			}
		})
	}
}
