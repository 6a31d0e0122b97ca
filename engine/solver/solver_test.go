package solver_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

// endless cannot be cleared, since the way to the chest is one way, but there are too many states to prove it.
func endless() []byte {
	return roomFile("eggerland", []string{
		"@......#..",
		".E.E.H.>H.",
		"..E.E..###",
		".H...E.>.C",
	})
}

func TestARuleSetNeedsNoHints(t *testing.T) {
	for rows, want := range map[string]solver.Status{
		"@..##/##.##/##..F": solver.Solved,
		"@.#.#F":            solver.Solved, // Only by two commands in one batch.
		"@.##.F":            solver.Unsolvable,
	} {
		assert.Equal(t, want, load(t, roomFile("maze", strings.Split(rows, "/")), maze()).status(t), rows)
	}
}

func TestTooManyCommandsProveNothing(t *testing.T) {
	rules := mazeWithButtons(20)
	assert.Equal(t, solver.Solved, load(t, roomFile("maze", []string{"@..F"}), rules).status(t))
	assert.Equal(t, solver.Solved, load(t, roomFile("maze", []string{"@.#F"}), rules).status(t), "by a pair")
	result := load(t, roomFile("maze", []string{"@.##F"}), rules).solve(t, plenty, solver.Options{})
	assert.Equal(t, solver.GaveUp, result.Status)
	assert.Equal(t, solver.TooManyCommands, result.Reason)
}

func TestTheSameRoomGivesTheSameResult(t *testing.T) {
	file := roomFile("eggerland", []string{"@.E..H", "h...E.", ".....M", "S.C.A."})
	p := load(t, file)
	before := p.start.Hash()
	first := p.solve(t, plenty, solver.Options{})
	require.Equal(t, solver.Solved, first.Status)
	assert.Equal(t, before, p.start.Hash())
	assert.Equal(t, first, p.solve(t, plenty, solver.Options{}))
	assert.Equal(t, first, load(t, file).solve(t, plenty, solver.Options{}))
}

func TestASpentBudgetGivesUpWithTheBestProgress(t *testing.T) {
	p := load(t, endless())
	result := p.solve(t, plenty, solver.Options{BudgetBytes: 256 << 10})
	assert.Equal(t, solver.GaveUp, result.Status)
	assert.Equal(t, solver.OutOfMemory, result.Reason)
	best := p.play(t, result.Input)
	assert.Equal(t, room.Active, best.Phase())
	assert.Less(t, best.Count(eggerland.Heart), p.start.Count(eggerland.Heart))
	assert.Equal(t, p.machine.HUD(best), result.HUD)
	assert.Equal(t, result, p.solve(t, plenty, solver.Options{BudgetBytes: 256 << 10}))
}

func TestNoBudgetTurnsASolvableRoomUnsolvable(t *testing.T) {
	p := load(t, roomFile("sokoban", []string{"@    ", " $$  ", "  .  ", "   . "}))
	var statuses []solver.Status
	for budget := int64(1); budget < 1<<20; budget *= 2 {
		for _, optimal := range []bool{false, true} {
			statuses = append(statuses, p.solve(t, plenty, solver.Options{BudgetBytes: budget, Optimal: optimal}).Status)
		}
	}
	slices.Sort(statuses)
	assert.Equal(t, []solver.Status{solver.GaveUp, solver.Solved}, slices.Compact(statuses))
}

func TestCancellingStopsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := solver.Solve(ctx, load(t, endless()).eng, solver.Options{Report: func(p solver.Progress) {
		if p.States >= 10_000 {
			cancel()
		}
	}})
	require.NoError(t, err)
	assert.Equal(t, solver.GaveUp, result.Status)
	assert.Equal(t, solver.Interrupted, result.Reason)
	assert.Less(t, result.States, int64(20_000))
	assert.NotEmpty(t, result.Input)
}

func TestABudgetOfStatesIsKeptExactly(t *testing.T) {
	for _, budget := range []int64{1, 2, 100, 5000} {
		result := load(t, endless()).solve(t, budget, solver.Options{})
		assert.Equal(t, solver.OutOfStates, result.Reason)
		assert.Equal(t, budget, result.States)
	}
}

// This one matters most under WebAssembly, where a timer runs only if the search yields.
func TestADeadlineStopsASearchUnderWay(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	result, err := solver.Solve(ctx, load(t, endless()).eng, solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.OutOfTime, result.Reason)
}

func TestAPastDeadlineProvesNothing(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Unix(0, 0))
	defer cancel()
	p := load(t, roomFile("sokoban", []string{"@$ ."}))
	result, err := solver.Solve(ctx, p.eng, solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.GaveUp, result.Status)
	assert.Equal(t, solver.OutOfTime, result.Reason)
}

func TestOptimalIsRefusedWhereItCannotBePromised(t *testing.T) {
	renamed := sokoban.Rules()
	renamed.Name = "crates"
	for want, file := range map[string][]byte{
		`rule set "eggerland"`: roomFile("eggerland", []string{"@C"}),
		`rule set "maze"`:      roomFile("maze", []string{"@F"}),
		`rule set "crates"`:    roomFile("crates", []string{"@$."}),
		`mutator "ghost"`:      roomFile("sokoban", []string{"@$."}, keys{"mutators": []string{"mirrored", "ghost"}}),
	} {
		p := load(t, file, maze(), renamed)
		_, err := solver.Solve(t.Context(), p.eng, solver.Options{Optimal: true})
		require.ErrorIs(t, err, solver.ErrNotOptimal)
		require.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "author can allow it")
	}
}

func TestAProofIsNotInherited(t *testing.T) {
	haunted := keys{"mutators": []string{"ghost"}}
	for name, files := range map[string][2][]byte{
		"extension":       {roomFile("eggerland", []string{".@TC"}), roomFile("woodland", []string{"a@TC"})},
		"Lolo's mutator":  {roomFile("eggerland", []string{"@#.C"}), roomFile("eggerland", []string{"@#.C"}, haunted)},
		"Sokoban mutator": {roomFile("sokoban", []string{".@$ "}), roomFile("sokoban", []string{".@$ "}, haunted)},
	} {
		assert.Equal(t, solver.Unsolvable, load(t, files[0]).status(t), name)
		assert.Equal(t, solver.Solved, load(t, files[1], woodland()).status(t), name)
	}
}

func TestAWrongGuideOnlyCostsTime(t *testing.T) {
	for name, plan := range map[string]state.Plan{
		"no moves":     {Moves: func(state.Trial) {}},
		"one key":      {Key: func(room.View) uint64 { return 1 }},
		"all hopeless": {Estimate: func(room.View) state.Estimate { return state.Estimate{Hopeless: true} }},
		"endless move": {Moves: func(t state.Trial) {
			for t.Play(commands.Batch{commands.Up}) {
				continue
			}
		}},
	} {
		rules := maze()
		rules.Search.Guide = func(room.View) state.Plan { return plan }
		assert.Equal(t, solver.Solved, load(t, roomFile("maze", []string{"@.#.F"}), rules).status(t), name)
		assert.Equal(t, solver.Unsolvable, load(t, roomFile("maze", []string{"@.##F"}), rules).status(t), name)
	}
}

func TestAGuideGoesOnToItsNextPlan(t *testing.T) {
	rules := mazeWithButtons(20) // Too many for the solver to try three together by itself.
	rules.Search.Guide = func(room.View) state.Plan {
		return state.Plan{Moves: func(state.Trial) {}, Next: func() state.Plan {
			return state.Plan{Moves: func(t state.Trial) { t.Play(commands.Batch{"jump", "button-0", commands.Right}) }}
		}}
	}
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if len(f.Batch()) == 3 {
			play(f)
		}
	}
	assert.Equal(t, solver.Solved, load(t, roomFile("maze", []string{"@#F"}), rules).status(t))
}

func TestASolutionThatDoesNotReplayIsAnError(t *testing.T) {
	rules, frames := maze(), 0
	rules.Play = func(f *state.Frame) {
		frames++
		if frames == 20 {
			f.Clear()
		}
	}
	p := load(t, roomFile("maze", []string{"@F"}), rules)
	_, err := solver.Solve(t.Context(), p.eng, solver.Options{})
	assert.ErrorContains(t, err, "the rules keep state outside the room")
}

func TestAPanicIsAnError(t *testing.T) {
	inRules, inGuide := maze(), maze()
	inRules.Play = func(*state.Frame) { panic("oops") }
	inGuide.Search.Guide = func(room.View) state.Plan { panic("oops") }
	for _, rules := range []state.Rules{inRules, inGuide} {
		p := load(t, roomFile("maze", []string{"@F"}), rules)
		_, err := solver.Solve(t.Context(), p.eng, solver.Options{})
		var panicked *state.PanicError
		require.ErrorAs(t, err, &panicked)
		assert.ErrorContains(t, err, "oops")
	}
}

func TestAPanicComesWithItsPlaceAndAnInput(t *testing.T) {
	rules := maze()
	rules.Kinds = append(rules.Kinds, state.Kind{Name: "mine", Glyph: 'x', Arrive: func(f *state.Frame, mine room.Entity) {
		f.SetInt(mine, "undeclared", 1)
	}})
	rules.Commands = nil
	p := load(t, gameFile(0, "maze:@F", "maze:@.#/#xF"), rules)
	_, err := solver.Solve(t.Context(), p.eng, solver.Options{})
	var fault *solver.FaultError
	require.ErrorAs(t, err, &fault)
	assert.Equal(t, "right wait right down", fault.Input.String())
	assert.Regexp(t, `, at \S*solver_test.go:\d+; .*: right wait right down$`, err.Error())
	assert.ErrorContains(t, p.eng.Play(fault.Input), "undeclared")
}

func TestACrowdedRoomIsSolved(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat("E", 200)}, 200)
	rows[199] = "@.H.C" + rows[199][5:]
	assert.Equal(t, solver.Solved, load(t, roomFile("eggerland", rows)).status(t))
}

func TestAnInheritedGuideIsGivenTheExtensionsCommands(t *testing.T) {
	// Only the guide knows the three commands that take a step, and only the solver knows of "leave".
	rules := mazeWithButtons(20)
	rules.Search.Guide = func(room.View) state.Plan {
		return state.Plan{Moves: func(t state.Trial) {
			t.Play(commands.Batch{"button-0", "button-1", commands.Right})
			t.Keep()
		}}
	}
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if len(f.Batch()) == 3 {
			play(f)
		}
	}
	rules.Commands = append(rules.Commands, state.Command{Name: "leave", Do: func(f *state.Frame) {
		if f.Player().Place().X > 0 {
			f.Clear()
		}
	}})
	assert.Equal(t, solver.Solved, load(t, roomFile("maze", []string{"@.##F"}), rules).status(t))
}

func TestAGuideSeesThroughSwappedCommands(t *testing.T) {
	rows := []string{"@    ", " $$  ", "  .  ", "   . "}
	plain := load(t, roomFile("sokoban", rows)).solve(t, plenty, solver.Options{})
	mirrored := load(t, roomFile("sokoban", rows, keys{"mutators": []string{"mirrored"}})).solve(t, plenty, solver.Options{})
	assert.Equal(t, plain.States, mirrored.States)
	assert.Equal(t, strings.NewReplacer("left", "right", "right", "left").Replace(plain.Input.String()), mirrored.Input.String())
}
