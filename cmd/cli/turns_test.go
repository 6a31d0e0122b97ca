package cli_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// napping is a game for two, in which "nap:N" keeps the room busy for N frames.
func napping() state.Rules {
	const left room.IntField = "nap_left"
	return state.Rules{
		Name: "napping", Version: 1, TurnBased: true, Seats: 2,
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}, {Glyph: '#', Name: "wall", Traits: room.Solid}},
		Outside: '#',
		Kinds:   []state.Kind{{Name: "hero", Glyph: '@', Player: true}},
		Fields:  []room.Field{left.Declare(0, 999_999)},
		Commands: []state.Command{{
			Name: "nap", Args: []commands.Arg{{Name: "frames", Min: 1, Max: 999_999}},
			Do: func(f *state.Frame) { f.SetInt(f.Own(), left, f.Arg(0)) },
		}},
		Play: state.Walking{Finish: func(f *state.Frame) { f.SetInt(f.Own(), left, max(0, f.Own().Int(left)-1)) }}.Play,
		Busy: func(v room.View) bool { return v.Own().Int(left) > 0 },
	}
}

func TestRunPlaysWholeTurnsWithArgumentsAndSeats(t *testing.T) {
	for moves, want := range map[string]struct {
		status int
		text   string
	}{
		"right+left:2": {0, ".@.@.\nactive at frame 1,"},
		"nap:5 left:2": {0, "@..@.\nactive at frame 6,"},
		"right nap:3":  {0, ".@..@\nactive at frame 4,"},
		"nap:999999":   {2, "limit of 100000 waits"},
		"right nap:0":  {2, "--moves:1:7: "},
		"left:3":       {2, "--moves:1:1: "},
	} {
		var out bytes.Buffer
		status := cli.Main(t.Context(), cli.Config{
			Engine: []engine.Option{engine.WithRules(napping())}, Args: []string{"run", "-", "--moves", moves},
			Stdin: strings.NewReader(`{"rules": "napping", "map": ["@...@"]}`), Stdout: &out, Stderr: &out,
		})
		assert.Equal(t, want.status, status, moves)
		assert.Contains(t, out.String(), want.text, moves)
	}
}
