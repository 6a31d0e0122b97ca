package analysis

import (
	"context"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Route is one way through a game whose rules carry something, such as a key, from level to level.
// It says where each level starts. In the zero Route, every level starts on its own.
type Route struct {
	// legs are those of the levels that were reached.
	legs []Leg
	// game is the solver's verdict on the whole game, if the route does not lead to its end.
	game *solver.Result
}

// Leg is one level, as a player comes to it.
type Leg struct {
	Level room.Stage
	// Start is at the level's first frame. Lead is the input that brings the whole game there, or nil if none was played.
	Start *engine.Engine
	Lead  commands.Script
	// Solution is how the route clears the level, or nil. A shorter one may leave behind what a later level needs.
	Solution commands.Script

	// doubt, if not nil, is the verdict on the whole game, which has not ruled out a better start for this level.
	doubt *solver.Result
}

// FindRoute looks for a way through a game, or returns the zero Route if the game's rules carry nothing.
// It takes a level's known solution where that leads on. Known may be nil, and may return nil.
func FindRoute(ctx context.Context, file *state.File, known func(room.Stage) commands.Script, options Options) Route {
	if !hasCarryHook(file) {
		return Route{}
	}
	game, err := engine.Start(file, 0)
	if err != nil {
		return Route{game: &solver.Result{Status: solver.GaveUp}} // The caller meets the fault as it starts the levels.
	}
	options = options.withDefaults()
	search := solver.Options{BudgetStates: max(options.Positions, leastSolvingStates), BudgetBytes: options.BudgetBytes}
	legs, clears := follow(ctx, game, known, search)
	if clears {
		return Route{legs: legs}
	}
	// Only a search of the whole game goes back to clear an earlier level in another way.
	search.BudgetStates *= int64(file.Levels())
	result, err := solver.Solve(ctx, game, search)
	if err != nil || result.Status != solver.Solved {
		return Route{legs: legs, game: &result}
	}
	parts := splitByLevel(game, result.Input)
	legs, _ = follow(context.WithoutCancel(ctx), game, func(level room.Stage) commands.Script { return parts[level] }, search)
	return Route{legs: legs}
}

func hasCarryHook(file *state.File) bool {
	if !file.Carries() {
		return false
	}
	for level := room.Stage(2); level <= file.Levels(); level++ {
		if eng, err := engine.Start(file, level, engine.WithoutHistory()); err == nil && eng.Machine().Rules().Carry != nil {
			return true
		}
	}
	return false // It has only lives, and an analysis is about one try.
}

// follow clears one level after the other, and never goes back.
func follow(ctx context.Context, game *engine.Engine, known func(room.Stage) commands.Script, search solver.Options) (legs []Leg, clears bool) {
	eng := game.Fork()
	for {
		leg := Leg{Level: eng.View().Stage(), Start: eng.Fork(), Lead: eng.Input()}
		if known != nil {
			leg.Solution = clearing(ctx, eng, known(leg.Level))
		}
		if leg.Solution == nil {
			search.OneStage = true
			result, _ := solver.Solve(ctx, eng, search) // The level's analysis meets any fault again.
			leg.Solution = clearing(ctx, eng, result.Input)
		}
		legs = append(legs, leg)
		// Play also waits out the change of level.
		if leg.Solution == nil || eng.Play(leg.Solution) != nil || eng.View().Stage() == leg.Level {
			return legs, eng.Phase() == room.Cleared
		}
	}
}

// clearing returns the part of an input that clears the present level, or nil if it does not.
func clearing(ctx context.Context, eng *engine.Engine, input commands.Script) commands.Script {
	if attempt, err := Try(ctx, eng, input); err == nil && attempt.Clears {
		return append(commands.Script{}, attempt.Input...)
	}
	return nil
}

func splitByLevel(game *engine.Engine, input commands.Script) map[room.Stage]commands.Script {
	eng, parts := game.Fork(), map[room.Stage]commands.Script{}
	for batch := range input.Batches() {
		level := eng.View().Stage()
		parts[level] = parts[level].Append(batch, 1)
		_, _ = eng.Update(batch) // The solver has played it already.
	}
	return parts
}

// Leg returns a level's leg. Alone is that level on its own, which is the start if the route does not reach it.
func (r Route) Leg(level room.Stage, alone *engine.Engine) Leg {
	leg := Leg{Level: level, Start: alone}
	at := slices.IndexFunc(r.legs, func(reached Leg) bool { return reached.Level == level })
	if at >= 0 {
		leg = r.legs[at]
		leg.Start = leg.Start.Fork()
	}
	isCulprit := r.game != nil && r.game.Status == solver.Unsolvable && at == len(r.legs)-1
	if level > 1 && !isCulprit {
		leg.doubt = r.game
	}
	return leg
}

// Analyze examines the level from its start. It does not call it unsolvable while an earlier level might carry in what it lacks.
func (l Leg) Analyze(ctx context.Context, options Options) (Report, error) {
	if l.Solution != nil {
		options.Known = append(slices.Clip(options.Known), l.Solution)
	}
	report, err := Analyze(ctx, l.Start, options)
	if report.Status == solver.Unsolvable && l.doubt != nil {
		report.Status, report.Reason = solver.GaveUp, l.doubt.Reason
		report.Message = "no solution was found, and no way through the earlier levels that carries in what this one needs"
	}
	return report, err
}
