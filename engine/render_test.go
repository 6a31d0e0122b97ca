package engine_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func drawn(eng *engine.Engine) (calls []string) {
	note := func(parts ...any) { calls = append(calls, strings.TrimSpace(fmt.Sprintln(parts...))) }
	eng.Render(engine.Drawer{
		Terrain: func(t room.Tile, name string) { note(name, t.X, t.Y) },
		Mark:    func(m state.Mark) { note("mark", m.Name, m.X, m.Y) },
		Entity:  func(e room.Entity, look string) { note(e.Kind(), e.Position().X, e.Position().Y, look) },
		Gauge:   func(g state.Gauge) { note("gauge", g.Name, g.Value) },
	})
	return calls
}

func TestRenderDrawsBackToFront(t *testing.T) {
	eng := played(t, `{"map": ["@hS", "~TC"], "exit": {"x": 0, "y": -1}, "powers": [{"kind": "hammer"}],
		"mutators": ["time-limit"], "time_limit": {"frames": 10}}`, "right*3")
	before := outsideOf(eng)
	assert.Equal(t, []string{
		"floor 0 0", "floor 1 0", "floor 2 0", "water 0 1", "tree 1 1", "floor 2 1",
		"mark door 0 -1",
		"heart 16 0 shots", "chest 32 16", "snakey 32 0", "lolo 3 0",
		"gauge hearts 1", "gauge shots 0", "gauge hammer 1", "gauge time 7",
	}, drawn(eng))

	eng.Render(engine.Drawer{})
	assert.Equal(t, before, outsideOf(eng))
}

func TestRenderLeavesOutAMonsterThatIsAway(t *testing.T) {
	eng := played(t, armed, "shoot wait*30")
	assert.Contains(t, drawn(eng), "snakey 64 0")
	play(t, eng, "shoot wait*30")
	assert.NotContains(t, fmt.Sprint(drawn(eng)), "snakey")
}

func TestRulesNeedNoHooksToBeDrawn(t *testing.T) {
	eng := played(t, `{"rules": "bare", "map": ["@"]}`, "up", engine.WithRules(state.Rules{
		Name: "bare", Version: 1, Outside: '.',
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "void"}},
		Kinds:   []state.Kind{{Name: "dot", Glyph: '@', Player: true}},
	}))
	assert.Equal(t, []string{"void 0 0", "dot 0 0"}, drawn(eng))
	assert.Contains(t, string(eng.StateJSON()), `"hud":[],"marks":[]`)
}

func TestStateJSON(t *testing.T) {
	eng := played(t, `{"map": ["@>..", "C..."], "powers": [{"kind": "hammer", "hearts": 1}],
		"entities": [{"kind": "gol", "x": 3, "y": 1, "facing": "up", "tag": "a \"<guard>\"\n"}]}`, "right*2 shoot")
	text := string(eng.StateJSON())
	assert.JSONEq(t, `{"frame": 3, "phase": "active", "hash": "`+eng.Hash().String()+`", "map": [".>..", "...."],
		"entities": [
			{"id": 1, "kind": "lolo", "x": 3, "y": 0, "facing": "right", "step": "right", "pace": 8, "progress": 3,
			 "shots": 0, "shoot_pressed": true, "power_pressed": false,
			 "inventory": [{"id": 4, "kind": "hammer", "hearts": 1, "owner": 1}]},
			{"id": 2, "kind": "chest", "x": 0, "y": 16, "look": "open"},
			{"id": 3, "kind": "gol", "x": 48, "y": 16, "facing": "up", "mode": "awake", "tag": "a \"<guard>\"\n",
			 "timer": 0, "drift": "none", "home_x": 48, "home_y": 16, "home_facing": "up"}],
		"fields": {"collected": 0, "chest_open": true, "exit_open": false, "dying_left": 0},
		"hud": [{"name": "hearts", "value": 0}, {"name": "shots", "value": 0}, {"name": "hammer", "value": 0}],
		"marks": []}`, text)
	assert.NotContains(t, text, "\n")
	assert.Contains(t, text, `".>.."`)
}

func TestStateJSONHasACauseOnceThePlayerHasDied(t *testing.T) {
	eng := played(t, watched, "right*15")
	assert.NotContains(t, string(eng.StateJSON()), "cause")
	play(t, eng, "right")
	var s struct{ Phase, Cause string }
	require.NoError(t, json.Unmarshal(eng.StateJSON(), &s))
	assert.Equal(t, "dying by medusa", s.Phase+" by "+s.Cause)
}
