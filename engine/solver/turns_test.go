package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// rink is a game of slides: the skater goes on, a tile a frame, until a wall stops it, and wins by stopping on the flag.
// Whirls turn it to the right. A direction in the middle of a slide steers, which no script of whole turns can do.
func rink() state.Rules {
	const sliding room.BoolField = "sliding"
	rules := maze()
	rules.Name, rules.Commands = "rink", nil
	rules.Fields = []room.Field{sliding.Declare()}
	rules.Terrain = append(rules.Terrain, room.TerrainSpec{Glyph: 'w', Name: "whirl"})
	rules.Kinds = []state.Kind{{Name: "skater", Glyph: '@', Player: true, Facing: room.Down}, {Name: "flag", Glyph: 'F'}}
	rules.Busy = func(v room.View) bool { return v.Own().Bool(sliding) }
	rules.Play = func(f *state.Frame) {
		skater := f.Player()
		if !f.Busy() && f.Direction() == room.NoDirection {
			return
		}
		f.Face(skater, f.Direction())
		moved := state.Walking{}.Move(f, skater, skater.Facing())
		f.SetBool(f.Own(), sliding, moved)
		if moved && f.Terrain(skater.Place().Tile()) == 'w' {
			f.Face(skater, skater.Facing().Clockwise())
		}
		for flag := range f.OfKind("flag") {
			if !moved && flag.Place() == skater.Place() {
				f.Clear()
			}
		}
	}
	return rules
}

func onRink(t *testing.T, rows string) puzzle {
	return load(t, roomFile("rink", strings.Split(rows, "/")), rink())
}

func TestAMoveIsAWholeTurn(t *testing.T) {
	p := onRink(t, "@../##./##F")
	result := p.solve(t, plenty, solver.Options{})
	assert.Equal(t, "right wait*2 down wait*2", result.Input.String())
	assert.Equal(t, solver.Unsolvable, onRink(t, "@../#F#").status(t), "only steering in a slide would do")
}

func TestATurnUnderWayIsPlayedOutFirst(t *testing.T) {
	result := onRink(t, "@../##./##F").after(t, "right").solve(t, plenty, solver.Options{})
	assert.Equal(t, "wait*2 down wait*2", result.Input.String())
	result = onRink(t, "@..F").after(t, "right").solve(t, plenty, solver.Options{})
	assert.Equal(t, "wait*3", result.Input.String())
}

func TestATurnThatNeverEndsIsADeadEnd(t *testing.T) {
	frames, rules := 0, rink()
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		frames++
		play(f)
	}
	p := load(t, roomFile("rink", []string{"w@w#F", "w.w##"}), rules)
	assert.Equal(t, solver.Unsolvable, p.status(t))
	assert.Less(t, frames, 50_000, "a loop is noticed long before the limit on waits")
	assert.Equal(t, "the turn under way never ends", p.after(t, "right").solve(t, plenty, solver.Options{}).Why)
}

func TestAFramePastALimitIsADeadEnd(t *testing.T) {
	rules := maze()
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if f.Direction() == room.Up {
			panic(fmt.Errorf("this frame is past the %w", commands.ErrLimit))
		}
		play(f)
	}
	assert.Equal(t, solver.Solved, load(t, roomFile("maze", []string{"@F"}), rules).status(t))
	assert.Equal(t, solver.Unsolvable, load(t, roomFile("maze", []string{"F", "@"}), rules).status(t))
}

// safe opens to one choice of a command's arguments.
func safe(dial state.Command, opens func(*state.Frame) bool) state.Rules {
	rules := maze()
	dial.Do = func(f *state.Frame) {
		if opens(f) {
			f.Clear()
		}
	}
	rules.Commands = []state.Command{dial}
	return rules
}

func TestCommandsAreTriedWithTheirArguments(t *testing.T) {
	dial := state.Command{Name: "dial", Args: []commands.Arg{{Name: "a", Min: -2, Max: 2}, {Name: "b", Min: 1, Max: 3}}}
	unsearched, huge := dial, dial
	unsearched.Unsearched = true
	huge.Args = []commands.Arg{{Name: "a", Max: 1 << 30}, {Name: "b", Max: 1 << 30}}
	at := func(a, b int32) func(*state.Frame) bool {
		return func(f *state.Frame) bool { return f.Arg(0) == a && f.Arg(1) == b }
	}
	for _, c := range []struct {
		name    string
		rules   state.Rules
		without []commands.Command
		want    solver.Status
		input   string
	}{
		{"the last choice", safe(dial, at(2, 3)), nil, solver.Solved, "dial:2:3"},
		{"the first", safe(dial, at(-2, 1)), nil, solver.Solved, "dial:-2:1"},
		{"a tile", safe(state.Command{Name: "goto", Points: true}, at(2, 0)), nil, solver.Solved, "goto:2:0"},
		{"with another command", safe(dial, func(f *state.Frame) bool { return at(0, 2)(f) && f.Direction() == room.Left }), nil, solver.Solved, "left+dial:0:2"},
		{"two forms at once", safe(dial, func(f *state.Frame) bool { return f.Batch().String() == "dial:0:1+dial:1:1" }), nil, solver.Solved, "dial:0:1+dial:1:1"},
		{"no choice opens it", safe(dial, at(3, 3)), nil, solver.Unsolvable, ""},
		{"without it", safe(dial, at(2, 3)), []commands.Command{"dial"}, solver.Unsolvable, ""},
		{"without that form", safe(dial, at(2, 3)), []commands.Command{"dial:2:3"}, solver.Unsolvable, ""},
		{"unsearched", safe(unsearched, at(2, 3)), nil, solver.Unsolvable, ""},
		{"too many choices prove nothing", safe(huge, at(7, 7)), nil, solver.GaveUp, ""},
	} {
		result := load(t, roomFile("maze", []string{"@#F"}), c.rules).solve(t, plenty, solver.Options{Without: c.without})
		require.Equal(t, c.want, result.Status, c.name)
		if c.want == solver.Solved {
			assert.Equal(t, c.input, result.Input.String(), c.name)
		}
	}
}
