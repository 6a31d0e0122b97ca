package room_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	grass room.ObjectID = iota
	goal
	box
	shade
)

func gardenSpec() room.BoardSpec {
	return room.BoardSpec{
		Objects: []string{"grass", "goal", "box", "ömbra"},
		Spares:  []string{"checkpoint"},
		Legend: []room.Stack{
			{Glyph: '"', Objects: []room.ObjectID{grass}},
			{Glyph: '□', Objects: []room.ObjectID{grass, box}},
			{Glyph: 'o', Objects: []room.ObjectID{grass, goal}},
		},
	}
}

func loadBoard(spec room.BoardSpec, width, height int) (*room.GameRoom, error) {
	schema := &room.Schema{Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}}, Outside: '.', Board: spec}
	if err := schema.Compile(); err != nil {
		return nil, err
	}
	bare := &room.Description{Rules: room.Ref{Name: "garden", Version: 1}, Width: int32(width), Height: int32(height)}
	return new(room.Builder).Room(context.Background(), schema, bare)
}

func garden(t *testing.T, width, height int) *room.GameRoom {
	t.Helper()
	r, err := loadBoard(gardenSpec(), width, height)
	require.NoError(t, err)
	return r
}

func TestBoardIsStateEverywhere(t *testing.T) {
	r, random := garden(t, 13, 7), rand.New(rand.NewPCG(1, 2))
	var base, saved room.Snapshot
	r.Save(&base)
	other := r.Clone()
	for range 200 {
		before := r.Clone()
		r.SetObject(room.Tile{X: random.Int32N(15) - 1, Y: random.Int32N(7)}, room.ObjectID(random.IntN(4)), random.IntN(3) > 0)
		r.SetPlane(random.IntN(2), room.ObjectID(random.IntN(4)), []uint64{random.Uint64(), random.Uint64() >> 37})
		require.Equal(t, r.Rehash(), r.Hash())
		require.NotEqual(t, before.Key(), r.Key())

		room.Drive(other).Restore(new(r.Pack(&base)))
		require.Empty(t, room.Diff(r.View, other.View))
		r.Save(&saved)
		require.Equal(t, r.Hash(), saved.Room().Rehash())

		built, err := room.FromDiffs(r.Layout(), 0, slices.Values(append(room.Diff(room.View{}, before.View), room.Diff(before.View, r.View)...)))
		require.NoError(t, err)
		require.Equal(t, r.Hash(), built.Hash())
	}
	data, err := r.AppendBinary(nil)
	require.NoError(t, err)
	opened, err := r.Layout().ReadSnapshot(t.Context(), data)
	require.NoError(t, err)
	assert.Equal(t, r.Planes(1), opened.Planes(1))
}

func TestBoardGoesByNames(t *testing.T) {
	a := garden(t, 3, 2)
	b, err := loadBoard(room.BoardSpec{Objects: []string{"box", "unused", "grass"}}, 3, 2)
	require.NoError(t, err)
	at := room.Tile{X: 2, Y: 1}
	a.SetObject(at, grass, true)
	a.SetObject(at, box, true)
	b.SetObject(at, 2, true)
	diffs := room.Diff(a.View, b.View)
	require.Len(t, diffs, 1)
	assert.Equal(t, `tile 2,1 objects: recorded "box grass", actual grass`, diffs[0].String())

	b.SetObject(at, 0, true)
	assert.Empty(t, room.Diff(a.View, b.View))
	assert.Equal(t, a.Hash(), b.Hash())
}

func TestAnObjectsTermIsAsDocumented(t *testing.T) {
	r := garden(t, 3, 2)
	before := r.Hash()
	r.SetObject(room.Tile{X: 2, Y: 1}, box, true)
	assert.Equal(t, "73f807447439e422", (r.Hash() - before).String())
}

func TestBoardReadsAndDraws(t *testing.T) {
	r := garden(t, 3, 2)
	r.SetPlane(0, grass, []uint64{0b001111})
	r.SetPlane(0, goal, []uint64{0b001100})
	r.SetPlane(0, box, []uint64{0b001000})
	r.SetPlane(0, shade, []uint64{0b010001})
	assert.Equal(t, []string{`"oö`, `"□.`}, r.Board())
	assert.Equal(t, []room.ObjectID{grass, goal, box}, slices.Collect(r.Stack(room.Tile{X: 1, Y: 1})))
	assert.True(t, r.HasObject(room.Tile{X: 2}, shade))
	assert.False(t, r.HasObject(room.Tile{X: 0, Y: 2}, grass))
	assert.Panics(t, func() { r.SetPlane(0, box, []uint64{1 << 6}) })
	assert.Panics(t, func() { r.SetPlane(2, box, []uint64{1}) })
}

func TestScratchLastsAsLongAsTheLayout(t *testing.T) {
	r := garden(t, 3, 2)
	create := func(*room.GameRoom) *int { return new(int) }
	*room.Scratch(r, create) = 7
	var same, other room.Snapshot
	r.Save(&same)
	garden(t, 4, 4).Save(&other)

	revision := r.BoardRevision()
	room.Drive(r).Restore(&same)
	assert.NotEqual(t, revision, r.BoardRevision())
	assert.Equal(t, 7, *room.Scratch(r, create))
	assert.Zero(t, *room.Scratch(r.Clone(), create))
	room.Drive(r).Restore(&other)
	assert.Zero(t, *room.Scratch(r, create))
}

func TestBadBoardsAreRefused(t *testing.T) {
	for want, spec := range map[string]room.BoardSpec{
		`object "a b"`:    {Objects: []string{"a b"}},
		`object "a"`:      {Objects: []string{"a", "b", "a"}},
		`sheet "terrain"`: {Objects: []string{"a"}, Spares: []string{"terrain"}},
		`glyph 'x'`:       {Objects: []string{"a"}, Legend: []room.Stack{{Glyph: 'x', Objects: []room.ObjectID{1}}}},
	} {
		_, err := loadBoard(spec, 2, 2)
		require.ErrorContains(t, err, want)
	}
	var many room.BoardSpec
	for i := range 300 {
		many.Objects = append(many.Objects, strings.Repeat("a", i+1))
	}
	_, err := loadBoard(many, 1024, 1024)
	require.ErrorIs(t, err, commands.ErrLimit)
}
