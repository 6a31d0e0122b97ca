package solver_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestAMoveCountsOnceHoweverLongItsTurn(t *testing.T) {
	// A whirl turns the skater, so one long slide goes right round to the flag. Three short ones take fewer frames.
	rules := rink()
	rules.TurnBased = true
	rules.Search = state.Search{Shortest: true, ProvedFor: room.Ref{Name: "rink", Version: 1}}
	file := roomFile("rink", []string{"@....w", "..#...", "#F...w"})
	result := load(t, file, rules).solve(t, plenty, solver.Options{})
	assert.Equal(t, 1, result.Moves)
	assert.True(t, result.Shortest)
	quickest := load(t, file, rules).solve(t, plenty, solver.Options{Optimal: true})
	assert.Equal(t, 3, quickest.Moves)
	assert.Less(t, quickest.Input.Frames(), result.Input.Frames())
}

// detour is a maze of turns whose guide finds only a long way round.
func detour() state.Rules {
	rules := maze()
	rules.TurnBased = true
	rules.Search.Guide = func(room.View) state.Plan {
		return state.Plan{Moves: func(t state.Trial) {
			for _, c := range []commands.Command{commands.Down, commands.Right, commands.Right, commands.Up} {
				t.Play(commands.Batch{c})
			}
		}}
	}
	return rules
}

func TestAGuidesSolutionIsShortenedInEachStage(t *testing.T) {
	result := load(t, gameFile(0, "maze:@.F/...", "maze:@.F/..."), detour()).solve(t, plenty, solver.Options{})
	assert.Equal(t, "right*2 wait right*2", result.Input.String())
	assert.Equal(t, 4, result.Moves)
	assert.True(t, result.Shortest)
}

func TestASolutionStandsWhereItsShorteningIsCutShort(t *testing.T) {
	result := load(t, roomFile("maze", []string{"@.F", "..."}), detour()).solve(t, 6, solver.Options{})
	assert.Equal(t, solver.Solved, result.Status)
	assert.Equal(t, "down right*2 up", result.Input.String())
	assert.False(t, result.Shortest)
}

func TestRealTimeIsNotCalledShortest(t *testing.T) {
	result := load(t, roomFile("eggerland", []string{"@C"})).solve(t, plenty, solver.Options{})
	assert.Equal(t, solver.Solved, result.Status)
	assert.False(t, result.Shortest)
}

func TestOnlyWhatAPlayerCanGiveIsTried(t *testing.T) {
	turns := maze()
	turns.TurnBased = true
	assert.Equal(t, solver.Unsolvable, load(t, roomFile("maze", []string{"@#F"}), turns).status(t), "a jump takes two keys in one frame")

	for _, cheat := range []state.Command{{ScriptOnly: true}, {Restarts: true}} {
		cheat.Name, cheat.Do = "cheat", (*state.Frame).Clear
		rules := maze()
		rules.Commands = append(slices.Clip(rules.Commands), cheat)
		rules.Search.Guide = func(room.View) state.Plan {
			return state.Plan{Moves: func(t state.Trial) { t.Play(commands.Batch{"cheat"}) }}
		}
		assert.Equal(t, solver.Unsolvable, load(t, roomFile("maze", []string{"@##F"}), rules).status(t), "not even a guide may give it")
	}
}
