package room_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room"
)

func TestRestoreBringsBackWhatEndedAndIssuesIDsAgain(t *testing.T) {
	r := lab(t, "c@b")
	var start room.Snapshot
	r.Save(&start)
	for range 2 {
		r.End(entity(t, r, 1))
		assert.Equal(t, room.ID(4), r.Spawn(room.Spawn{Kind: gem}).ID())
		room.Drive(r).Sweep(nil)
		assert.Equal(t, []room.ID{2, 3, 4}, ids(r.All()))

		room.Drive(r).Restore(&start)
		assert.Equal(t, []room.ID{1, 2, 3}, ids(r.All()))
		assert.True(t, r.Claimed(room.Cell{}, room.Solid))
	}
	assert.Equal(t, r.Hash(), start.Room().Hash())
}

func TestRestoreDropsPendingRemovals(t *testing.T) {
	r := lab(t, "@c")
	var start room.Snapshot
	r.Save(&start)
	r.End(entity(t, r, 2))
	room.Drive(r).Restore(&start)
	room.Drive(r).Sweep(nil)
	assert.Equal(t, []room.ID{1, 2}, ids(r.All()))
}

func TestEmptySnapshotsChangeNothing(t *testing.T) {
	r := lab(t, "@c")
	room.Drive(r).Restore(new(room.Snapshot))
	assert.Equal(t, describe(lab(t, "@c").View), describe(r.View))
}

func TestSavingAndRestoringInPlaceAllocateNothing(t *testing.T) {
	r := lab(t, "@cb$r")
	var s room.Snapshot
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		r.Save(&s)
		r.Step(r.Player(), room.Down, 8)
		room.Drive(r).Restore(&s)
	}))
}

func TestPackedRoomIsSmall(t *testing.T) {
	r := load(t, fullRoom)
	var base room.Snapshot
	r.Save(&base)
	r.Step(r.Player(), room.Right, 8)
	assert.Less(t, new(r.Pack(&base)).Bytes(), int64(100))
	assert.Equal(t, new(r.Pack(new(room.Snapshot))).Bytes(), base.Bytes(), "without a base it holds a whole snapshot")
}

func TestPackTakesAnyBase(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ed := newEditor(t)
		var fork, base room.Snapshot
		ed.playOn()
		ed.Save(&fork)
		ed.playOn()
		ed.Save(&base)
		room.Drive(ed.GameRoom).Restore(&fork)
		if pick(ed, true, false) {
			ed.playOn()
		}
		other := lab(t, "@")
		room.Drive(other).Restore(new(ed.Pack(&base)))
		require.Equal(t, fileOf(t, ed.View), fileOf(t, other.View))
		require.Equal(t, ids(ed.Due()), ids(other.Due()))
		require.Equal(t, ids(ed.Inventory(ed.Player())), ids(other.Inventory(other.Player())))
	})
}

func texts(diffs []room.FieldDiff) (lines []string) {
	for _, d := range diffs {
		lines = append(lines, d.String())
	}
	return lines
}

func TestDiffListsTheRoomThenTilesThenEntities(t *testing.T) {
	before := lab(t, "@cb", "...")
	r := before.Clone()
	room.Drive(r).NextFrame()
	require.Empty(t, room.Diff(before.View, r.View), "the frame number is left out")

	r.Spawn(room.Spawn{Kind: gem, Place: room.Cell{X: 1}, Tag: "South"})
	r.SetMode(entity(t, r, 3), "away")
	r.SetEnum(entity(t, r, 3), colour, "red")
	r.End(entity(t, r, 2))
	r.MoveTo(r.Player(), room.Cell{Y: -1})
	r.SetTerrain(room.Tile{Y: 1}, '~')
	r.SetBool(r.OnTile(room.Tile{X: 2}), lit, true)
	r.SetPhase(room.Dying, "bitten")
	diffs := room.Diff(before.View, r.View)
	assert.Equal(t, []string{
		`room phase: recorded waiting, actual dying`,
		`room cause: recorded "", actual bitten`,
		`room last_id: recorded 3, actual 4`,
		`tile 2,0 lit: recorded false, actual true`,
		`tile 0,1 terrain: recorded floor, actual water`,
		`hero #1 y: recorded 0, actual -8`,
		`crate #2 kind: recorded crate, actual absent`,
		`bat #3 mode: recorded flying, actual away`,
		`bat #3 colour: recorded grey, actual red`,
		`gem #4 kind: recorded absent, actual gem`,
		`gem #4 x: recorded absent, actual 8`,
		`gem #4 tag: recorded absent, actual "South"`,
	}, texts(diffs))
	assert.JSONEq(t, `[
		{"entity": 0, "kind": "tile", "tile": {"x": 0, "y": 1}, "field": "terrain", "recorded": "floor", "actual": "water"},
		{"entity": 1, "kind": "hero", "field": "y", "recorded": 0, "actual": -8},
		{"entity": 2, "kind": "crate", "field": "kind", "recorded": "crate", "actual": null}]`, jsonOf(t, diffs[4:7]))
}

func TestDiffComparesRoomsOfDifferentSizes(t *testing.T) {
	assert.Equal(t, []string{
		"tile 3,0 terrain: recorded water, actual absent",
		"tile 0,1 terrain: recorded absent, actual rock",
	}, texts(room.Diff(load(t, `{"map": ["@C.~"]}`).View, load(t, `{"map": ["@C", "#."]}`).View)))
}

func TestDiffsOfEachChangeAssembleTheLastState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ed := newEditor(t)
		diffs, before := room.Diff(room.View{}, ed.View), ed.Clone()
		ed.play(func() {
			for before.Frame() < ed.Frame() {
				room.Drive(before).NextFrame()
			}
			changes := room.Diff(before.View, ed.View)
			require.Equal(t, before.Hash() == ed.Hash(), len(changes) == 0)
			diffs, before = append(diffs, changes...), ed.Clone()
		})
		r, err := room.FromDiffs(ed.Layout(), ed.Frame(), slices.Values(parsedDiffs(t, jsonOf(t, diffs))))
		require.NoError(t, err)
		require.Equal(t, describe(ed.View), describe(r.View))
		require.Equal(t, ed.Hash(), r.Hash())
	})
}

func TestKeyIgnoresTheFrameAndGapsInIDs(t *testing.T) {
	play := func(wastedIDs int, aimsAtItself bool) *room.GameRoom {
		r := lab(t, "@..")
		for range wastedIDs {
			room.Drive(r).NextFrame()
			passing := r.Spawn(room.Spawn{Kind: gem})
			r.Step(passing, room.Right, 2)
			room.Drive(r).Advance(nil)
			r.End(passing)
			room.Drive(r).Sweep(nil)
		}
		b := r.Spawn(room.Spawn{Kind: bat})
		item := r.Spawn(room.Spawn{Kind: coin, Owner: b, Carried: true})
		r.Step(b, room.Right, 4)
		room.Drive(r).Advance(nil)
		r.SetRef(r.Own(), target, b.ID())
		r.SetRef(r.OnTile(room.Tile{X: 1}), target, item.ID())
		r.SetRef(b, target, item.ID())
		if aimsAtItself {
			r.SetRef(b, target, b.ID())
		}
		return r
	}
	want := play(0, false).Key()
	for _, wasted := range []int{1, 2, 40} {
		assert.Equal(t, want, play(wasted, false).Key(), wasted)
		assert.NotEqual(t, want, play(wasted, true).Key(), wasted)
	}
}
