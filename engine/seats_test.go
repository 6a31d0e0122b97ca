package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestEachSeatMovesItsOwnPlayer(t *testing.T) {
	eng := load(t, `{"rules": "rink", "map": ["@..", ".$@"]}`)
	events := play(t, eng, "right+left:2")
	assert.Equal(t, []string{".@.", ".@."}, eng.View().Board())
	assert.Contains(t, events, state.Event{Frame: 1, Type: "paid", Entity: 3, Kind: "skater", Position: room.Position{X: 16, Y: 16}})
	assert.Equal(t, int64(1), eng.Score().Moves)

	events = play(t, eng, "giveup:2")
	assert.Equal(t, room.ID(3), events[0].Entity)
}

func TestARoomHasOnlyTheSeatsThatItFills(t *testing.T) {
	_, err := load(t, `{"rules": "rink", "map": ["@."]}`).Update(commands.Batch{"right:2"})
	require.ErrorContains(t, err, "there is only seat 1")
	_, err = engine.New([]byte(`{"rules": "rink", "map": ["@@.@"]}`), engine.WithRules(rinkRules()))
	require.EqualError(t, err, "room:1:31: map[0]: the room has 3 players, and the most is 2")
	_, err = engine.New([]byte(`{"rules": "rink", "map": ["."]}`), engine.WithRules(rinkRules()))
	require.ErrorContains(t, err, `the room has no "skater"`)
}

func TestMutatorsServeEveryPlayer(t *testing.T) {
	rules := rinkRules()
	rules.Name = "stung"
	rules.Kinds[0].Hit = func(f *state.Frame, hit state.Hit) { f.Kill(hit.Cause, 0) }
	rules.Kinds[1].Arrive = func(f *state.Frame, coin room.Entity) {
		f.Hit(state.Hit{Source: coin, Target: f.Player(), Cause: "stung"})
	}
	const file = `{"rules": "stung", "mutators": ["mirrored", "invulnerable"], "map": ["@.$@"]}`
	eng := played(t, file, "left+right:2", engine.WithRules(rules))
	assert.Equal(t, []string{".@@."}, eng.View().Board())
	assert.Equal(t, room.Active, eng.Phase())

	rules.IsPlayer = func(e room.Entity) bool { return e.ID() == 1 }
	assert.Equal(t, room.Failed, played(t, file, "right:2", engine.WithRules(rules)).Phase())
}

func TestTheCameraFollowsThePlayersUnlessTheRulesSayOtherwise(t *testing.T) {
	cameraOf := func(rules state.Rules) (camera state.Camera) {
		rules.Name = "filmed"
		eng := load(t, `{"rules": "filmed", "map": ["@..", "..@"]}`, engine.WithRules(rules))
		require.NoError(t, eng.Draw(engine.Drawer{Camera: func(c state.Camera) { camera = c }}))
		return camera
	}
	rules := rinkRules()
	assert.Equal(t, state.Camera{Focus: room.Position{X: 16, Y: 8}}, cameraOf(rules))
	own := state.Camera{Window: room.Zone{Width: 2, Height: 1}}
	rules.Camera = func(room.View) state.Camera { return own }
	assert.Equal(t, own, cameraOf(rules))
}

func TestAWalkByTilesGoesRoundWallsWithinTheMap(t *testing.T) {
	v := load(t, `{"rules": "rink", "map": ["@#.#.", "...#."]}`).View()
	notWall := func(v room.View, _, to room.Tile) bool { return to.Y < 0 || v.Terrain(to) != '#' }
	steps, found := v.ShortestTileWalk(room.Tile{}, room.Tile{X: 2}, notWall)
	assert.True(t, found)
	assert.Equal(t, []room.Direction{room.Down, room.Right, room.Right, room.Up}, steps)
	_, found = v.ShortestTileWalk(room.Tile{}, room.Tile{X: 4}, notWall)
	assert.False(t, found)
}
