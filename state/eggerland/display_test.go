package eggerland_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestLooks(t *testing.T) {
	one := listed(armed(0, 0, 1))
	checkScenes(t, []scene{
		{"while a heart is left", "@HCKG", "", "", "lolo.look=none heart.look=none chest.look=none skull.look=dormant gol.look=dormant"},
		{"once none is", "@HCKG", "", "right*16", "chest.look=open skull.look=none gol.look=none"},
		{"after the jewel", "@C", exitAt(0, -1), "right*16", "chest.look=empty"},
		{"a heart with shots", "@hC", "", "", "heart.look=shots"},
		{"a dead Lolo", "@C", "", "giveup", "lolo.look=dead"},
		{"a rolling Alma", "@..A|C###", "", begin, "alma.look=rolling"},
		{"an egg with 91 frames left", ".KHC", one, "shoot wait*330", "skull.timer=91 skull.look=none"},
		{"an egg with 90", ".KHC", one, "shoot wait*331", "skull.look=cracking"},
		{"a raft with 90", ".S~C", one, "shoot wait right*16 wait*150", "snakey.timer=90 snakey.look=cracking"},
	})
}

func TestHUD(t *testing.T) {
	const powers = `"powers": [{"kind": "bridge"}, {"kind": "hammer", "hearts": 1}, {"kind": "bridge"}]`
	for input, want := range map[string]string{
		"":               "hearts:2 shots:0 hammer:0 bridge:2",
		"right*16":       "hearts:1 shots:2 hammer:1 bridge:2",
		"right*16 power": "hearts:1 shots:2 bridge:2",
	} {
		var gauges []string
		eng, _ := scene{rows: "@h#HC", keys: powers, input: input}.perform(t)
		eng.Render(engine.Drawer{Gauge: func(g state.Gauge) { gauges = append(gauges, fmt.Sprintf("%s:%d", g.Name, g.Value)) }})
		assert.Equal(t, want, strings.Join(gauges, " "), input)
	}
}

func TestMarks(t *testing.T) {
	const currents = `"currents": ["..^>v<"], `
	for _, s := range []scene{
		{"a door", "@C", exitAt(0, -1), "", "door:0,-1"},
		{"an open door", "@C", exitAt(0, -1), "right*16", "door-open:0,-1"},
		{"stairs and a warp", "@C.", exitAt(0, 0) + `"warps": [{"x": 2, "y": 0}]`, "", "warp:2,0 stairs:0,0"},
		{"open stairs", "@C", exitAt(0, 0), "right*16", "stairs-open:0,0"},
		{"currents", "C@~~~~", currents, "", "current-up:2,0 current-right:3,0 current-down:4,0 current-left:5,0"},
		{"a bridge hides a current", "C@~~~~", currents + carrying("bridge"), "right+power", "current-right:3,0 current-down:4,0 current-left:5,0"},
	} {
		var marks []string
		eng, _ := s.perform(t)
		eng.Render(engine.Drawer{Mark: func(m state.Mark) { marks = append(marks, fmt.Sprintf("%s:%d,%d", m.Name, m.X, m.Y)) }})
		assert.Equal(t, s.want, strings.Join(marks, " "), s.name)
	}
}

func TestDrawingOrder(t *testing.T) {
	var kinds []room.Kind
	eng, _ := scene{rows: ".x..EC", keys: listed(armed(0, 0, 1)) + carrying("bridge"), input: "shoot+power"}.perform(t)
	eng.Render(engine.Drawer{Entity: func(e room.Entity, _ string) { kinds = append(kinds, e.Kind()) }})
	assert.Equal(t, []room.Kind{"burning-bridge", "chest", "framer", "lolo", "shot"}, kinds)
}

func TestEventsSayWhoAndWhereInOrder(t *testing.T) {
	var got []string
	_, events := scene{rows: "@hS~&C", input: "right*16 shoot wait right*64"}.perform(t)
	for _, e := range events {
		if e.Type != "stepped" {
			got = append(got, fmt.Sprintf("%d %s %s#%d %d,%d", e.Frame, e.Type, e.Kind, e.Entity, e.X, e.Y))
		}
	}
	assert.Equal(t, []string{
		"1 started lolo#1 0,0",
		"16 heart-taken heart#2 16,0",
		"16 chest-opened chest#4 80,0",
		"17 fired shot#5 16,0",
		"18 egged snakey#3 32,0",
		"19 pushed snakey#3 32,0",
		"27 pushed snakey#3 40,0",
		"34 splashed snakey#3 48,0",
		"66 crumbled #0 64,0",
		"82 jewel-taken chest#4 80,0",
		"82 cleared lolo#1 80,0",
	}, got)
}
