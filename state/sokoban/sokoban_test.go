package sokoban_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func Example() {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["#@$ .#"]}`))
	if err != nil {
		log.Fatal(err)
	}
	for !eng.Phase().Over() {
		if _, err := eng.Update(commands.Batch{commands.Right}); err != nil {
			log.Fatal(err)
		}
		fmt.Println(eng.View().Board()[0], eng.View().Own().Int(sokoban.BoxesLeft), eng.Phase())
	}
	// Output:
	// # @$.# 1 active
	// #  @*# 0 cleared
}

// roomFile takes a map with | between its rows.
func roomFile(rows string) []byte {
	return fmt.Appendf(nil, `{"rules": "sokoban", "map": ["%s"]}`, strings.ReplaceAll(rows, "|", `","`))
}

func played(t *testing.T, rows, input string) (eng *engine.Engine, events []string) {
	t.Helper()
	eng, err := engine.New(roomFile(rows))
	require.NoError(t, err)
	script, err := commands.Parse(input)
	require.NoError(t, err)
	for batch := range script.Batches() {
		result, err := eng.Update(batch)
		require.NoError(t, err)
		for _, e := range result.Events {
			events = append(events, fmt.Sprintf("%d %s %s %d,%d", e.Frame, e.Kind, e.Type, e.X, e.Y))
		}
	}
	return eng, events
}

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		name, rows, input, board string
		phase                    room.Phase
	}{
		{"nothing starts without a command", "@ $.", "wait*3", "@ $.", room.Waiting},
		{"a frame is a move of one tile", "@  $.", "right*2", "  @$.", room.Active},
		{"the last direction counts", " @ $.", "right+left", "@  $.", room.Active},
		{"a wall blocks", "@#$.", "right", "@#$.", room.Active},
		{"so does the outside", "@ $.", "left up down", "@ $.", room.Active},
		{"so does what a short row lacks", " @$.| ", "down", " @$.| ###", room.Active},
		{"he pushes one box", "@$ .", "right", " @$.", room.Active},
		{"but not two", "@$$ ..", "right", "@$$ ..", room.Active},
		{"nor into a wall", "@$#.", "right", "@$#.", room.Active},
		{"nor off the map", ".@$", "right", ".@$", room.Active},
		{"he never pulls", " @$.", "left", "@ $.", room.Active},
		{"he pushes along columns too", ".|$|@", "up", "*|@| ", room.Cleared},
		{"every box must be on a goal", "@$.|.$ ", "right", " @*|.$ ", room.Active},
		{"a box can leave its goal", "@*  ", "right", " +$ ", room.Active},
		{"a room that starts solved needs a push", " @* ", "left right", " @* ", room.Active},
		{"and a push back clears it", "@*  |    ", "right down right*2 up left", " *@ |    ", room.Cleared},
		{"dashes and underscores are floor", "+-_$", "right*2", ". @$", room.Active},
		{"giving up fails at once", "@$.", "right+giveup", "@$.", room.Failed},
	} {
		t.Run(c.name, func(t *testing.T) {
			eng, _ := played(t, c.rows, c.input)
			assert.Equal(t, c.board, strings.Join(eng.View().Board(), "|"))
			assert.Equal(t, c.phase, eng.Phase())
		})
	}
}

func TestAnIdleFrameChangesOnlyItsNumber(t *testing.T) {
	before, _ := played(t, "@ $.", "right")
	after, _ := played(t, "@ $.", "right up wait shoot power")
	assert.Equal(t, room.Frame(5), after.Frame())
	assert.Equal(t, before.View().Key(), after.View().Key())
}

func TestTheMapHoldsOnlyTerrain(t *testing.T) {
	eng, _ := played(t, "#+*$-_|#", "")
	assert.Equal(t, []string{"#..   ", "######"}, eng.View().Map())
}

func TestEvents(t *testing.T) {
	_, events := played(t, "@$ .", "left right*3")
	assert.Equal(t, []string{
		"1 player started 0,0",
		"2 box pushed 32,0", "2 player stepped 16,0",
		"3 box pushed 48,0", "3 box placed 48,0", "3 player stepped 32,0", "3 player cleared 32,0",
	}, events)

	eng, events := played(t, "@$.", "giveup")
	assert.Equal(t, []string{"1 player started 0,0", "1 player died 0,0", "1 player failed 0,0"}, events)
	assert.Equal(t, state.GaveUp, eng.View().Cause())
}

func TestHUDAndLooks(t *testing.T) {
	var looks []string
	var gauges []state.Gauge
	eng, _ := played(t, "@$.|.$ ", "right")
	eng.Render(engine.Drawer{
		Entity: func(e room.Entity, look string) { looks = append(looks, string(e.Kind())+":"+look) },
		Gauge:  func(g state.Gauge) { gauges = append(gauges, g) },
	})
	assert.Equal(t, []string{"box:on-goal", "box:", "player:"}, looks)
	assert.Equal(t, []state.Gauge{{Name: "boxes", Value: 1}}, gauges)
}

func TestRefusedRooms(t *testing.T) {
	for rows, message := range map[string]string{
		"$.":   `no "player"`,
		"@@$.": `another "player"`,
		"@":    `no "box"`,
		"@$":   "0 goals and 1 boxes",
		"+$.":  "2 goals and 1 boxes",
		"@$.H": "H",
	} {
		_, err := engine.New(roomFile(rows))
		assert.ErrorContains(t, err, message, rows)
	}
}

// extended plays some directions under the rules with one more kind.
func extended(t *testing.T, kind state.Kind, row string, ways ...commands.Command) *engine.Engine {
	t.Helper()
	rules := sokoban.Rules()
	rules.Name = "extended"
	rules.Kinds = append(rules.Kinds, kind)
	eng, err := engine.New(fmt.Appendf(nil, `{"rules": "extended", "map": [%q]}`, row), engine.WithRules(rules))
	require.NoError(t, err)
	for _, way := range ways {
		_, err := eng.Update(commands.Batch{way})
		require.NoError(t, err)
	}
	return eng
}

func TestAHitKillsThePlayerAtOnce(t *testing.T) {
	sting := func(f *state.Frame, spikes room.Entity) {
		f.Hit(state.Hit{Source: spikes, Target: f.Player(), Cause: "spikes"})
	}
	for name, spikes := range map[string]state.Kind{
		"on arriving": {Name: "spikes", Glyph: '^', Arrive: sting},
		"on a bump":   {Name: "spikes", Glyph: '^', Traits: room.Solid, Bump: sting},
	} {
		eng := extended(t, spikes, "@^$.", commands.Right)
		assert.Equal(t, room.Failed, eng.Phase(), name)
		assert.Equal(t, room.Cause("spikes"), eng.View().Cause(), name)
	}
}

func TestOnlyABoxCountsOnAGoal(t *testing.T) {
	eng := extended(t, state.Kind{Name: "barrel", Glyph: 'b', Traits: room.Solid | room.Pushable}, "$@b.", commands.Right)
	assert.Equal(t, []string{"$ @b"}, eng.View().Board())
	assert.Equal(t, room.Active, eng.Phase())
}

func TestPushesAreCountedAndBumpsAreNoMoves(t *testing.T) {
	eng, _ := played(t, "@ $  .", "up right*3 left up right*2")
	assert.Equal(t, []state.Gauge{{Name: "pushes", Value: 3}}, eng.Score().Counters)
	assert.EqualValues(t, 6, eng.Score().Moves)
}
