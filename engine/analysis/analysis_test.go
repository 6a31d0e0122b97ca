package analysis_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func rule(number int) string { return fmt.Sprint("rule:", ruleLine+number-1) }

// A separate program has counted these.
func TestTheYard(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	r := analyze(t, levelOf(t, read(t, "testdata/yard-3.txt"), 1), analysis.Options{})
	assert.True(t, r.Complete && r.Shortest)
	assert.Equal(t, [4]int64{847_226, 148_605, 27, 16}, [4]int64{r.Positions, r.DeadEnds, int64(r.Moves), r.ShortestSolutions})
}

func TestEachNeed(t *testing.T) {
	rules := strings.Join([]string{
		push,
		"[ > Player | Wall ] -> [ Player | Wall ]",
		"[ > Crate | Crate ] -> [ > Crate | > Crate ]",
	}, "\n")
	eng := sketch(t, "", rules, "######/#PC.M#/######")
	r := analyze(t, eng, analysis.Options{})
	assert.Equal(t, map[string]analysis.Need{rule(1): analysis.Needed, rule(2): analysis.Optional, rule(3): analysis.Unused}, needs(r))
	assert.Equal(t, push, r.Mechanics[0].Text)
	assert.Equal(t, "right*2", r.Mechanics[1].Input.String())

	unsolvable := analyze(t, sketch(t, "", rules, "######/#MPC.#/######"), analysis.Options{})
	assert.Equal(t, solver.Unsolvable, unsolvable.Status)
	assert.Equal(t, unsolvable.Positions, unsolvable.DeadEnds)
	assert.Nil(t, unsolvable.Trap)
	assert.Equal(t, map[string]analysis.Need{rule(1): analysis.Unknown, rule(2): analysis.Unknown, rule(3): analysis.Unused}, needs(unsolvable))
}

func TestWhatFiresAsTheLevelStartsIsNeeded(t *testing.T) {
	eng := sketch(t, "run_rules_on_level_start", push+"\n[ Wall ] -> [ ]", "PC#M")
	assert.Equal(t, analysis.Needed, needs(analyze(t, eng, analysis.Options{}))[rule(2)])
	assert.Equal(t, analysis.Unused, needs(analyze(t, after(t, eng, script(t, eng, "right")), analysis.Options{}))[rule(2)])

	result, err := solver.Solve(t.Context(), eng, solver.Options{WithoutMechanics: []state.Mechanic{{Line: ruleLine + 1}}})
	require.NoError(t, err)
	assert.Equal(t, solver.Unsolvable, result.Status)
	assert.Equal(t, rule(2)+" fires before the first move", result.Why)
}

func TestOnlyAPlayersMovesCount(t *testing.T) {
	guard := read(t, "testdata/guard.txt")
	assert.Equal(t, solver.Unsolvable, analyze(t, levelOf(t, guard, 1), analysis.Options{}).Status)

	eng := levelOf(t, guard, 2)
	cheat := script(t, eng, "tick right*2")
	require.Equal(t, room.Cleared, after(t, eng, cheat).Phase())
	assert.Equal(t, 10, analyze(t, eng, analysis.Options{Known: []commands.Script{cheat}}).Moves)
}

func TestAMoveIsAWholeTurn(t *testing.T) {
	eng := roomOf(t, "mine", "@rox", deadlyMine())
	r := analyze(t, eng, analysis.Options{})
	assert.Equal(t, "right*3", r.Input.String())
	assert.Equal(t, 3, r.Moves)
	assert.Equal(t, room.Frame(4), after(t, eng, r.Input).Frame(), "the rock falls for a frame")
}

// cellar has several thousand positions.
const cellar = "#######/#.   .#/# $ $ #/#  @  #/#     #/#     #/#######"

func TestAnyNumberOfJobsGivesTheSameReport(t *testing.T) {
	for name, options := range map[string]analysis.Options{
		"whole": {}, "cut by positions": {Positions: 3000}, "cut by memory": {BudgetBytes: 200_000},
	} {
		options.Jobs = 1
		alone := analyze(t, roomOf(t, "sokoban", cellar), options)
		assert.Equal(t, name == "whole", alone.Complete, name)
		for _, options.Jobs = range []int{2, 7} {
			assert.Equal(t, alone, analyze(t, roomOf(t, "sokoban", cellar), options), name)
		}
	}
}

func TestALevelWithTooManyPositionsIsStillSolved(t *testing.T) {
	eng := levelOf(t, read(t, "testdata/yard-3.txt"), 1)
	r := analyze(t, eng, analysis.Options{Positions: 10})
	assert.Equal(t, solver.Solved, r.Status)
	assert.Equal(t, room.Cleared, after(t, eng, r.Input).Phase())
	assert.Equal(t, solver.OutOfStates, r.Reason)
	assert.EqualValues(t, 10, r.Positions)
	assert.False(t, r.Complete || r.Shortest)
	assert.Equal(t, analysis.Unknown, needs(r)[rule(1)])
	assert.Nil(t, r.Fields().DeadEnds)

	// The few positions without a push have all been seen, so that much is proved.
	assert.Equal(t, analysis.Needed, needs(analyze(t, eng, analysis.Options{Positions: 2000}))[rule(1)])
}

func TestAKnownSolutionStandsInForTheSolver(t *testing.T) {
	eng := roomOf(t, "sokoban", "@ $ .")
	ctx, cancel := context.WithCancel(t.Context())
	r, err := analysis.Analyze(ctx, eng, analysis.Options{
		Positions: 1, Report: func(analysis.Progress) { cancel() },
		Known: []commands.Script{script(t, eng, "left"), {{Batch: commands.Batch{"dance"}, Frames: 1}}, script(t, eng, "up right*9")},
	})
	require.NoError(t, err)
	assert.Equal(t, "up right*3", r.Input.String())
	assert.False(t, r.Shortest)
}

func TestAnAnalysisThatIsStoppedClaimsNothing(t *testing.T) {
	eng := levelOf(t, read(t, "testdata/yard-3.txt"), 1)
	ctx, cancel := context.WithCancel(t.Context())
	r, err := analysis.Analyze(ctx, eng, analysis.Options{Report: func(p analysis.Progress) {
		if p.Positions > 1000 {
			cancel()
		}
	}})
	require.NoError(t, err)
	assert.Equal(t, solver.GaveUp, r.Status)
	assert.Equal(t, solver.Interrupted, r.Reason)
	assert.False(t, r.Complete || r.Shortest)
	assert.Less(t, r.Positions, int64(5000))
	assert.Equal(t, analysis.Unknown, needs(r)[rule(1)])
}

// This one matters most under WebAssembly, where a timer runs only if the search yields.
func TestADeadlineStopsAnAnalysis(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	r, err := analysis.Analyze(ctx, levelOf(t, read(t, "testdata/yard-3.txt"), 1), analysis.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.OutOfTime, r.Reason)
}

func TestATurnThatNeverEndsIsNamed(t *testing.T) {
	rules := mine()
	rules.Busy = func(v room.View) bool { return v.Terrain(v.Player().Place().Tile()) == hole }
	r := analyze(t, roomOf(t, "mine", "x@.o", rules), analysis.Options{})
	assert.Equal(t, solver.Solved, r.Status)
	assert.Equal(t, "right*2", r.Endless.String())
	assert.Equal(t, `the last turn of "right*2" never ends`, r.Message)
}

func TestAPanicComesWithItsInput(t *testing.T) {
	rules := mine()
	rules.Kinds = append(rules.Kinds, state.Kind{Name: "bomb", Glyph: '!', Arrive: func(*state.Frame, room.Entity) { panic("boom") }})
	for _, jobs := range []int{1, 3} {
		_, err := analysis.Analyze(t.Context(), roomOf(t, "mine", "x@../..../...!", rules), analysis.Options{Jobs: jobs})
		var fault *solver.FaultError
		require.ErrorAs(t, err, &fault)
		assert.Equal(t, "right*2 down*2", fault.Input.String())
		assert.Regexp(t, `boom, at \S*analysis_test.go:\d+`, err.Error())
	}
}

func TestARoomInRealTime(t *testing.T) {
	eng := roomOf(t, "eggerland", "@E./#C#")
	r := analyze(t, eng, analysis.Options{})
	assert.Equal(t, "right*16 down*16", r.Input.String())
	assert.Equal(t, 4, r.Moves)
	assert.True(t, r.Complete)
	attempt, err := analysis.Try(t.Context(), eng, r.Input)
	require.NoError(t, err)
	assert.Equal(t, r.Moves, attempt.Moves)
}

func TestARoomThatHasEndedHasNoPositions(t *testing.T) {
	eng := roomOf(t, "sokoban", "@$.")
	for input, want := range map[string]solver.Status{"right": solver.Solved, "giveup": solver.Unsolvable} {
		r := analyze(t, after(t, eng, script(t, eng, input)), analysis.Options{})
		assert.Equal(t, want, r.Status)
		assert.Zero(t, r.Positions)
		assert.Zero(t, r.Moves)
	}
}

func TestInAGameOnlyThePresentLevelCounts(t *testing.T) {
	eng, err := engine.New([]byte(`{"rooms": [{"rules": "sokoban", "map": ["@ $."]}, {"rules": "sokoban", "map": ["$@."]}]}`))
	require.NoError(t, err)
	r := analyze(t, eng, analysis.Options{})
	assert.Equal(t, "right*2", r.Input.String())
	assert.EqualValues(t, 2, r.Positions)
}

func TestShortestStopsEarly(t *testing.T) {
	whole := analyze(t, roomOf(t, "sokoban", cellar), analysis.Options{})
	r, err := analysis.Shortest(t.Context(), roomOf(t, "sokoban", cellar), analysis.Options{})
	require.NoError(t, err)
	assert.True(t, r.Shortest)
	assert.Equal(t, whole.Input, r.Input)
	assert.Empty(t, r.Reason)
	assert.Less(t, r.Positions, whole.Positions)
}

func TestTheGraphShowsThePointsOfNoReturn(t *testing.T) {
	g := analyze(t, roomOf(t, "mine", "x@=.", deadlyMine()), analysis.Options{Graph: true}).Graph
	require.NotNil(t, g)
	var regions []string
	for i, region := range g.Regions {
		regions = append(regions, fmt.Sprintf("%q %d dead=%v clears=%v %v", g.Input(i), region.Positions, region.DeadEnd, region.Clears, region.Exits))
	}
	assert.Equal(t, []string{
		`"" 1 dead=false clears=true [{1 right}]`,
		`"right" 1 dead=false clears=false [{2 right} {3 left}]`,
		`"right*2" 1 dead=true clears=false []`,
		`"right left" 1 dead=false clears=true []`,
	}, regions)
}
