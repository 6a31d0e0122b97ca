package room_test

import (
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestIDsRiseAndAStaleOneFindsNothing(t *testing.T) {
	r := lab(t, "@c")
	for want := room.ID(3); want < 200; want++ {
		assert.Equal(t, want, r.Spawn(room.Spawn{Kind: crate}).ID())
		r.End(entity(t, r, want-1))
		room.Drive(r).Sweep(nil)
		for _, stale := range []room.ID{-1, 0, want - 1, want + 1} {
			_, found := r.Entity(stale)
			require.False(t, found, stale)
		}
		require.Equal(t, []room.ID{1, want}, ids(r.All()))
	}
}

func TestRunningOutOfIDsIsALimit(t *testing.T) {
	r := lab(t, "@")
	diffs := append(room.Diff(room.View{}, r.View), parsedDiffs(t, `[{"field": "last_id", "actual": 2147483646}]`)...)
	r, err := room.FromDiffs(r.Layout(), 0, slices.Values(diffs))
	require.NoError(t, err)
	assert.Equal(t, room.ID(math.MaxInt32), r.Spawn(room.Spawn{Kind: gem}).ID())
	defer func() {
		err, _ = recover().(error)
		assert.ErrorIs(t, err, commands.ErrLimit)
	}()
	r.Spawn(room.Spawn{Kind: gem})
}

func TestEndedEntityIsGoneAtOnceButCanBeReadUntilTheSweep(t *testing.T) {
	r := lab(t, "@bc$")
	b, c := entity(t, r, 2), entity(t, r, 3)
	r.End(c)
	r.End(b)
	r.End(b)
	assert.False(t, b.Exists())
	assert.Equal(t, []room.ID{1, 4}, ids(r.All()))
	assert.False(t, r.Claimed(c.Place(), room.Solid))

	before := describe(r.View)
	r.SetInt(b, anger, 9)
	r.SetMode(b, "frantic")
	r.Face(b, room.Up)
	r.Idle(b)
	r.Wake(c)
	r.Give(r.Player(), b)
	assert.False(t, r.Step(b, room.Left, 2))
	assert.False(t, r.MoveTo(b, room.Cell{}))
	assert.Equal(t, before, describe(r.View), "writes to it do nothing")
	assert.Equal(t, referenceHash(r.View), r.Hash())
	assert.Equal(t, int32(3), b.Int(anger))

	var told []room.Kind
	room.Drive(r).Sweep(func(e room.Entity) {
		told = append(told, e.Kind())
		r.RemoveAll(coin)
	})
	assert.Equal(t, []room.Kind{crate, bat, coin}, told)
	assert.Equal(t, 1, r.Len())
}

func TestListsAreSafeWhileEntitiesSpawnAndEnd(t *testing.T) {
	const bats = 130 // More than two words of a bit set.
	for name, list := range map[string]func(*room.GameRoom) iter.Seq[room.Entity]{
		"all":       (*room.GameRoom).All,
		"active":    (*room.GameRoom).Active,
		"due":       (*room.GameRoom).Due,
		"of kind":   func(r *room.GameRoom) iter.Seq[room.Entity] { return r.OfKind(bat) },
		"in group":  func(r *room.GameRoom) iter.Seq[room.Entity] { return r.InGroup(movers) },
		"tagged":    func(r *room.GameRoom) iter.Seq[room.Entity] { return r.Tagged("north") },
		"owned by":  func(r *room.GameRoom) iter.Seq[room.Entity] { return r.OwnedBy(r.Player()) },
		"at":        func(r *room.GameRoom) iter.Seq[room.Entity] { return r.At(room.Cell{}) },
		"in a zone": func(r *room.GameRoom) iter.Seq[room.Entity] { return r.InZone(r.Layout().Bounds()) },
		"visible":   func(r *room.GameRoom) iter.Seq[room.Entity] { return r.VisibleFrom(r.Player()) },
	} {
		r := lab(t, ".@")
		spawn := func() room.ID { return r.Spawn(room.Spawn{Kind: bat, Tag: "north", Owner: r.Player()}).ID() }
		var want, got []room.ID
		for range bats / 2 {
			want = append(want, spawn())
			spawn()
		}
		for e := range list(r) {
			if e != r.Player() {
				got = append(got, e.ID())
				r.End(e)
				r.End(entity(t, r, e.ID()+1))
				spawn()
				spawn()
			}
		}
		assert.Equal(t, want, got, name)
		assert.Equal(t, bats, r.Count(bat), name)
	}
}

func TestWakingAndIdlingTakeEffectInTheSameLoop(t *testing.T) {
	r := lab(t, "@cbbcb")
	assert.Equal(t, []room.ID{3, 4, 6}, ids(r.Active()))
	var turns []room.ID
	for e := range r.Active() {
		turns = append(turns, e.ID())
		r.Wake(entity(t, r, 2))
		r.Idle(entity(t, r, 4))
		r.Wake(entity(t, r, 5))
	}
	assert.Equal(t, []room.ID{3, 5, 6}, turns)
	assert.Equal(t, []room.ID{2, 3, 5, 6}, ids(r.Active()))
}

func TestRemoveAllEndsOneKind(t *testing.T) {
	r := lab(t, "@"+strings.Repeat("cc$", 40))
	assert.Equal(t, 80, r.Count(crate))
	r.RemoveAll(crate)
	r.RemoveAll("unknown")
	assert.Zero(t, r.Count(crate))
	room.Drive(r).Sweep(nil)
	assert.Equal(t, []string{"@" + strings.Repeat("..$", 40)}, r.Board())
}

func TestStepMovesEightPxOverItsPace(t *testing.T) {
	r := lab(t, "@")
	player := r.Player()
	require.True(t, r.Step(player, room.Left, 3))
	assert.False(t, r.Step(player, room.Up, 3), "it is not at rest")
	assert.Equal(t, room.Down, player.Facing())
	var xs []int32
	for len(room.Drive(r).Advance(nil)) == 0 {
		xs = append(xs, player.Position().X)
	}
	assert.Equal(t, []int32{-2, -5, -8}, append(xs, player.Position().X))

	require.True(t, r.MoveTo(player, room.Cell{X: -2}))
	assert.False(t, r.Step(player, room.Left, 3), "that is more than a tile outside the map")
	assert.False(t, r.MoveTo(player, room.Cell{Y: 3}))
}

func TestPositionIsExactAtEveryPace(t *testing.T) {
	for _, pace := range []int32{1, 2, 7, 8, 9, 12, 64, 1000, 65521, math.MaxUint16} {
		r := lab(t, "@.")
		r.Step(r.Player(), room.Right, room.Pace(pace))
		for progress := int32(1); progress <= pace; progress++ {
			arrived, x := len(room.Drive(r).Advance(nil)) > 0, r.Player().Position().X
			if x != room.CellPx*progress/pace || arrived != (progress == pace) {
				t.Fatalf("after %d of %d frames it is at %d px, and has arrived: %t", progress, pace, x, arrived)
			}
		}
	}
}

func TestNumbersStopAtTheEndsOfTheirRange(t *testing.T) {
	r := lab(t, "@")
	assert.Equal(t, int32(100), r.AddInt(r.Own(), anger, math.MaxInt32))
	r.SetInt(r.Own(), anger, -5)
	assert.Equal(t, int32(math.MinInt32), r.AddInt(r.Own(), anger, math.MinInt32))
	assert.Zero(t, r.AddInt(r.OnTile(room.Tile{X: 1}), anger, 1), "that tile is outside the map")
	assert.Zero(t, r.Player().Int(anger), "a hero has no such field")
}

func TestInventoryKeepsOrderAndSpendsTheFirstOfAKind(t *testing.T) {
	r := lab(t, "@$c")
	player, loose := r.Player(), entity(t, r, 2)
	r.Spawn(room.Spawn{Kind: gem, Owner: player, Carried: true})
	r.Spawn(room.Spawn{Kind: coin, Owner: player, Carried: true})
	r.Give(player, loose)
	r.SetOwner(entity(t, r, 3), player)
	assert.Equal(t, []room.ID{2, 4, 5}, ids(r.Inventory(player)))
	assert.Equal(t, []string{"@.c"}, r.Board())

	held, ok := r.Held(player, coin)
	assert.True(t, ok && held == loose)
	assert.False(t, r.Spend(player, crate), "it is owned, but not carried")
	assert.True(t, r.Spend(player, coin))
	assert.Equal(t, []room.ID{4, 5}, ids(r.Inventory(player)))

	r.MoveTo(entity(t, r, 5), room.Cell{X: 2})
	assert.Equal(t, []string{"@$c"}, r.Board())
	assert.Equal(t, []room.ID{3, 4, 5}, ids(r.OwnedBy(player)))
	assert.False(t, r.Spend(player, coin))
}

func TestEndTakesTheInventoryAlongAndFreesTheRest(t *testing.T) {
	r := lab(t, "@b")
	b := entity(t, r, 2)
	bag := r.Spawn(room.Spawn{Kind: crate, Owner: b, Carried: true})
	r.Spawn(room.Spawn{Kind: coin, Owner: bag, Carried: true})
	dropped := r.Spawn(room.Spawn{Kind: gem, Owner: b})
	r.End(b)
	assert.Equal(t, []room.ID{1, 5}, ids(r.All()))
	assert.Zero(t, dropped.Owner())
}

func TestFaultyWritePanicsAndChangesNothing(t *testing.T) {
	r := lab(t, "@b$")
	b, item := entity(t, r, 2), entity(t, r, 3)
	r.Give(b, item)
	before := describe(r.View)
	for want, write := range map[string]func(){
		`kind "dragon" is not declared`: func() { r.Spawn(room.Spawn{Kind: "dragon"}) },
		`is the player`:                 func() { r.Spawn(room.Spawn{Kind: hero}) },
		`tag "east" is not declared`:    func() { r.Spawn(room.Spawn{Kind: gem, Tag: "east"}) },
		`a carried gem needs an owner`:  func() { r.Spawn(room.Spawn{Kind: gem, Carried: true}) },
		`outside the map, at cell -3,0`: func() { r.Spawn(room.Spawn{Kind: gem, Place: room.Cell{X: -3}}) },
		`the player cannot end; call Leave to take a player out of the room, or Kill to fail it`: func() { r.End(r.Player()) },
		`nor can the player be`:             func() { r.Give(b, r.Player()) },
		`a bat cannot be carried by itself`: func() { r.Give(b, b) },
		`a carried coin needs an owner`:     func() { r.SetOwner(item, room.Entity{}) },
		`an owner other than itself`:        func() { r.SetOwner(item, item) },
		`field "anger" is not declared`:     func() { r.SetInt(r.Player(), anger, 1) },
		`has another type`:                  func() { r.SetInt(b, "lit", 1) },
		`has no value "green"`:              func() { r.SetEnum(b, colour, "green") },
		`has no mode "asleep"`:              func() { r.SetMode(b, "asleep") },
		`terrain '?' is not declared`:       func() { r.SetTerrain(room.Tile{}, '?') },
		`is not a name`:                     func() { r.SetPhase("Game Over", "") },
	} {
		func() {
			defer func() {
				err, _ := recover().(error)
				require.ErrorContains(t, err, want)
			}()
			write()
		}()
		require.Equal(t, before, describe(r.View), want)
	}
}

func TestDirectionsTurn(t *testing.T) {
	all := room.Directions()
	for i, d := range all {
		assert.Equal(t, all[(i+1)%4], d.Clockwise())
		assert.Equal(t, all[(i+2)%4], d.Reverse())
		assert.Equal(t, []room.Cell{{Y: -2}, {X: 2}, {Y: 2}, {X: -2}}[i], room.Cell{}.Toward(d, 2))
	}
	assert.Equal(t, room.NoDirection, room.NoDirection.Clockwise().Reverse())
}
