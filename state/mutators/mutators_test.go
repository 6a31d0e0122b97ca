package mutators_test

import (
	"fmt"
	"log"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/mutators"
)

// A room file turns mutators on by name. Here left is right, and three moves are too few.
func Example() {
	eng, err := engine.New([]byte(`{
		"rules": "sokoban", "map": ["#@$    .#"],
		"mutators": ["mirrored", "time-limit"], "time_limit": {"frames": 3}
	}`))
	if err != nil {
		log.Fatal(err)
	}
	for !eng.Phase().Over() {
		if _, err := eng.Update(commands.Batch{commands.Left}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(eng.View().Board()[0], eng.Phase(), eng.View().Cause())
	// Output: #   @$ .# failed time-up
}

func after(t *testing.T, file, input string) *engine.Engine {
	t.Helper()
	script, err := commands.Parse(input)
	require.NoError(t, err)
	eng, err := engine.New([]byte(file))
	require.NoError(t, err)
	require.NoError(t, eng.Amend(1, 0, script))
	_, last := eng.Span()
	require.NoError(t, eng.Seek(last))
	return eng
}

func TestInvulnerableCancelsEveryDeathByAHit(t *testing.T) {
	for cause, c := range map[room.Cause]struct{ keys, input string }{
		"medusa":   {`"map": ["M.@C"]`, "up"},
		"skull":    {`"map": ["K@C"]`, "up"},
		"fireball": {`"map": ["G.", "@C"]`, "left wait*9"},
		"drowned":  {`"map": ["@hS~C"]`, "right*16 shoot wait right*32 wait*240"},
		"burned":   {`"map": ["@xC"], "powers": [{"kind": "bridge"}]`, "right+power wait*300"},
	} {
		assert.Equal(t, cause, after(t, "{"+c.keys+"}", c.input).View().Cause())
		assert.Equal(t, room.Active, after(t, "{"+c.keys+`, "mutators": ["invulnerable"]}`, c.input).Phase(), cause)
	}
}

func TestInvulnerableLeavesTheRestAlone(t *testing.T) {
	const file = `{"map": ["@hS.C"], "mutators": ["invulnerable", "time-limit"], "time_limit": {"frames": 30}}`
	assert.Equal(t, []string{".@o.C"}, after(t, file, "right*16 shoot wait").View().Board())
	assert.Equal(t, state.GaveUp, after(t, file, "giveup").View().Cause())
	assert.Equal(t, mutators.TimeUp, after(t, file, "up*30").View().Cause())
}

func TestMirrored(t *testing.T) {
	const file = `{"map": ["..C", ".@.", "..."], "mutators": ["mirrored"]}`
	for input, want := range map[string]room.Position{
		"left": {X: 17, Y: 16}, "right": {X: 15, Y: 16}, "up": {X: 16, Y: 15}, "down": {X: 16, Y: 17}, "up+left": {X: 17, Y: 16},
	} {
		assert.Equal(t, want, after(t, file, input).View().Player().Position(), input)
	}
}

func TestMirroredKeepsTheInputAsItWasGiven(t *testing.T) {
	eng := after(t, `{"map": [".@.C"], "mutators": ["mirrored"]}`, "up")
	batch := commands.Batch{commands.Left}
	_, err := eng.Update(batch)
	require.NoError(t, err)
	assert.Equal(t, commands.Batch{commands.Left}, batch)
	assert.Equal(t, "up left", eng.Input().String())
}

func TestTimeLimit(t *testing.T) {
	const sixteen = `{"map": ["@C"], "mutators": ["time-limit"], "time_limit": {"frames": 16}}`
	const usual = `{"map": ["@C"], "mutators": ["time-limit"]}`
	for _, c := range []struct {
		name, file, input string
		phase             room.Phase
		left              int64
	}{
		{"waiting is free", sixteen, "wait*40", room.Waiting, 16},
		{"one frame is left", sixteen, "wait*5 up*15", room.Active, 1},
		{"the room fails at once", sixteen, "up*16", room.Failed, 0},
		{"clearing on the last frame counts", sixteen, "right*16", room.Cleared, 1},
		{"the default is 3600 frames", usual, "up*3599", room.Active, 1},
		{"and no more", usual, "up*3600", room.Failed, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			eng := after(t, c.file, c.input)
			assert.Equal(t, c.phase, eng.Phase())
			assert.Contains(t, eng.Machine().HUD(eng.View()), state.Gauge{Name: "time", Value: c.left})
		})
	}
}

func TestRefusedRooms(t *testing.T) {
	for keys, message := range map[string]string{
		`"mutators": ["mirored"]`:                                 `did you mean "mirrored"`,
		`"mutators": ["time-limit"], "time_limit": {"frames": 0}`: "time_limit.frames",
		`"time_limit": {"frames": 5}`:                             "time_limit",
	} {
		_, err := engine.New([]byte(`{"map": ["@C"], ` + keys + `}`))
		assert.ErrorContains(t, err, message)
	}
}
