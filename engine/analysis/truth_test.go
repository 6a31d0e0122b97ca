package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// twoMiners can do something by pressing keys in the same frame, which no move does.
func twoMiners(together func(*state.Frame)) state.Rules {
	rules := deadlyMine()
	rules.Seats = 2
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if len(f.Batch()) == 2 {
			together(f)
			return
		}
		play(f)
	}
	return rules
}

func TestWhatOnlyTwoKeysClearIsNotCalledComplete(t *testing.T) {
	rules := mine()
	rules.TurnBased = false
	rules.Play = func(f *state.Frame) {
		if len(f.Batch()) == 2 {
			f.Clear()
		}
	}
	r := analyze(t, roomOf(t, "mine", "@", rules), analysis.Options{})
	assert.Equal(t, solver.Solved, r.Status)
	assert.False(t, r.Complete || r.Shortest)
}

func TestTwoPlayersMayDoMoreThanTheirMovesShow(t *testing.T) {
	const rows = "@gx#@"
	apart := analyze(t, roomOf(t, "mine", rows, twoMiners(func(*state.Frame) {})), analysis.Options{})
	assert.True(t, apart.Complete && apart.Shortest)
	assert.Equal(t, analysis.Needed, needs(apart)["event:took"])

	clears := twoMiners((*state.Frame).Clear)
	together := analyze(t, roomOf(t, "mine", rows, clears), analysis.Options{})
	assert.False(t, together.Complete || together.Shortest)
	assert.Equal(t, analysis.Optional, needs(together)["event:took"])
	assert.Equal(t, solver.Solved, analyze(t, roomOf(t, "mine", "@#x#@", clears), analysis.Options{}).Status)
}

func TestATrapThatTwoPlayersCanLeaveIsNotShown(t *testing.T) {
	const rows = "x@=.#@"
	assert.Equal(t, "right*2", analyze(t, roomOf(t, "mine", rows, twoMiners(func(*state.Frame) {})), analysis.Options{}).Trap.String())

	mends := twoMiners(func(f *state.Frame) { f.SetTerrain(room.Tile{X: 2}, '.') })
	r := analyze(t, roomOf(t, "mine", rows, mends), analysis.Options{})
	assert.Nil(t, r.Trap)
	assert.False(t, r.Complete)
}

func TestACheckpointCountsOnlyIfARuleCanGoBackToIt(t *testing.T) {
	const rows, saves = "#..PM..", "late [ Player Mat ] -> checkpoint"
	assert.EqualValues(t, 6, analyze(t, sketch(t, "", saves, rows), analysis.Options{}).Positions)
	assert.EqualValues(t, 9, analyze(t, sketch(t, "", saves+"\n[ > Player | Wall ] -> restart", rows), analysis.Options{}).Positions)
}

func TestAGameOfChanceSaysSo(t *testing.T) {
	assert.False(t, analyze(t, sketch(t, "", push, "PC.M"), analysis.Options{}).Random)

	eng := sketch(t, "", "random [ > Player | Wall ] -> [ Player | ]", "P##M")
	r := analyze(t, eng, analysis.Options{})
	assert.True(t, r.Random)
	assert.Contains(t, r.Message, "holds only for the room's own seed")
	result, err := solver.Solve(t.Context(), eng, solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.Unsolvable, result.Status)
	assert.Contains(t, result.Why, "with the random numbers of this seed")
}

func TestWhatFiresAsALaterLevelStartsIsNeeded(t *testing.T) {
	source := strings.Replace(read(t, "testdata/yard-3.txt"), "title Yard", "run_rules_on_level_start", 1)
	source, _, _ = strings.Cut(strings.Replace(source, push, push+"\n[ Wall ] -> [ ] again", 1), "#########")
	game, err := engine.New([]byte(source+"PCM\n\nPC#M\n"), engine.WithLanguages(puzzlescript.Language()))
	require.NoError(t, err)
	r, err := analysis.AnalyzePlay(t.Context(), after(t, game, script(t, game, "right left")), analysis.Options{})
	require.NoError(t, err)
	assert.Equal(t, analysis.Needed, needs(r)[rule(2)])
}

func TestAQuickAnalysisThatIsCompleteCountsItsDeadEnds(t *testing.T) {
	r, err := analysis.Shortest(t.Context(), roomOf(t, "sokoban", "$@ ."), analysis.Options{})
	require.NoError(t, err)
	assert.True(t, r.Complete)
	assert.EqualValues(t, 3, r.DeadEnds)
}
