package analysis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/internal/explore"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
)

// survey is one analysis. It explores the level, reads what it can from the graph, and asks the solver for the rest.
type survey struct {
	ctx     context.Context
	eng     *engine.Engine
	options Options
	// play is the try whose loss is to be found, or nil.
	play *lastTry

	// player only repeats what has been found, so the context does not stop it.
	player *search.Player
	// start is the first position, and lead the waits that bring the engine's room to rest there.
	start room.Snapshot
	lead  commands.Script
	// together says that players can send several commands in a frame. The solver tries that, and the graph does not.
	// So the solver gets its chance to refute the graph, and refuted says that it has.
	together, refuted bool

	report   Report
	progress Progress
	// early is what the solver found before the level was explored.
	early solver.Result
	ledger
}

func newSurvey(ctx context.Context, eng *engine.Engine, options Options) *survey {
	return &survey{ctx: ctx, eng: eng, options: options.withDefaults(), ledger: newLedger()}
}

func (s *survey) run() (report Report, err error) {
	defer search.CatchPanic(&err)
	steps := []func() error{s.open, s.tryKnown, s.solveEarly, s.explore, s.solve, s.solveWithoutEach, s.checkTrap, s.findLoss}
	for _, step := range steps {
		if err := step(); err != nil {
			return Report{}, err
		}
	}
	s.conclude()
	return s.report, nil
}

// open brings the room to rest.
func (s *survey) open() error {
	p := newWatchingPlayer(context.WithoutCancel(s.ctx), s.eng)
	p.Settle()
	if p.Fault != nil {
		return &solver.FaultError{Input: p.Log.Script(), Err: p.Fault}
	}
	s.player, s.lead, s.together = p, p.Log.Script(), search.Together(p.Stage())
	p.Room.Save(&s.start)
	s.opening = p.Fired()
	s.noteFired(s.opening)
	return nil
}

func (s *survey) tryKnown() error {
	for _, input := range s.options.Known {
		// One that holds an unknown command is just a solution that no longer works.
		attempt, err := Try(s.ctx, s.eng, input)
		if _, isFault := errors.AsType[*solver.FaultError](err); isFault {
			return err
		}
		if err == nil && attempt.Clears {
			s.noteSolution(attempt)
		}
	}
	return nil
}

// explore builds the graph, and takes from it all that it proves. The graph is then dropped, to leave the solver its memory.
func (s *survey) explore() error {
	if !s.player.Alive() {
		return s.settleEndedRoom()
	}
	graph, err := explore.Explore(s.ctx, s.eng.Machine(), s.player.Room.View, explore.Options{
		Positions: s.options.Positions, BudgetBytes: s.options.BudgetBytes, Jobs: s.options.Jobs,
		UntilSolved: s.options.onlyShortest(),
		Report: func(positions int64) {
			s.progress.Positions = positions
			s.tell()
		},
	})
	if fault, isFault := errors.AsType[*explore.FaultError](err); isFault {
		return s.faultAfter(fault)
	}
	s.report.Positions, s.report.Complete = int64(graph.Positions()), graph.Complete()
	s.report.Reason, s.report.Random = s.reasonOf(graph.Cut), graph.Random
	s.noteFired(graph.Mechanics)
	if s.play != nil {
		s.play.locate(graph, s.player.Room.View)
	}
	graph.DropKeys()
	defer s.reclaim()
	s.reclaim()
	return s.read(graph)
}

// reclaim lets the next step reuse the memory of a large graph. The collector would otherwise wait for the heap to double.
func (s *survey) reclaim() {
	const manyPositions = 1 << 21
	if s.report.Positions > manyPositions {
		runtime.GC()
	}
}

// settleEndedRoom is for a room that has no position, since its try is over before the first move.
func (s *survey) settleEndedRoom() error {
	s.report.Complete = true
	if !s.player.Won() {
		return nil
	}
	s.fewestMoves, s.shortestSolutions = 0, 1
	return s.noteFound(s.lead)
}

func (s *survey) read(graph *explore.Graph) (err error) {
	if graph.Endless != nil {
		attempt, err := s.repeat(graph.Endless)
		if err != nil {
			return err
		}
		s.report.Endless = attempt.Input
	}
	if path := graph.Shortest(); path != nil {
		if err := s.notePath(path); err != nil {
			return err
		}
		s.fewestMoves, s.shortestSolutions = len(path), graph.CountShortest()
	}
	if graph.Complete() || s.play != nil {
		err = s.readRegions(graph)
		s.reclaim()
	}
	return cmp.Or(err, s.readMechanics(graph))
}

func (s *survey) readRegions(graph *explore.Graph) error {
	regions := graph.Regions()
	if s.play != nil {
		s.play.judge(regions)
	}
	if !graph.Complete() {
		return nil
	}
	if s.options.Graph {
		s.report.Graph = s.newGraph(graph, regions)
	}
	count, nearest := regions.DeadEnds()
	s.report.DeadEnds = count
	if count == 0 || nearest == 0 {
		return nil
	}
	attempt, err := s.repeat(graph.PathTo(nearest))
	s.report.Trap, s.report.TrapMoves = attempt.Input, attempt.Moves
	return err
}

// readMechanics looks for a way round each mechanic that every solution so far sets off.
func (s *survey) readMechanics(graph *explore.Graph) error {
	avoider := graph.NewAvoider()
	for _, mechanic := range s.neverSkipped(s.options.Only) {
		if s.ctx.Err() != nil || s.isSkipped(mechanic) || s.isUnavoidable(mechanic) {
			continue
		}
		path, settled := avoider.Without(mechanic)
		if path == nil {
			s.unavoidable[mechanic] = settled
		} else if err := s.notePath(path); err != nil {
			return err
		}
	}
	return nil
}

// frames returns the input that a path comes to, with one batch for each frame.
func (s *survey) frames(path explore.Path) commands.Script {
	s.player.Jump(&s.start)
	for _, move := range path {
		s.player.PlayMove(move)
	}
	return search.Join(s.lead, s.player.Log.Script())
}

// repeat plays a path from the engine's own room, so that no shortcut of the search can vouch for itself.
func (s *survey) repeat(path explore.Path) (Attempt, error) {
	attempt, err := Try(context.WithoutCancel(s.ctx), s.eng, s.frames(path))
	attempt.Moves = len(path)
	return attempt, err
}

func (s *survey) notePath(path explore.Path) error { return s.noteChecked(s.repeat(path)) }

func (s *survey) noteFound(input commands.Script) error {
	return s.noteChecked(Try(context.WithoutCancel(s.ctx), s.eng, input))
}

func (s *survey) noteChecked(attempt Attempt, err error) error {
	switch {
	case err != nil:
		return err
	case !attempt.Clears:
		return fmt.Errorf("the solution %q does not clear the level when it is played again: the rules keep state outside the room", attempt.Input)
	}
	s.noteSolution(attempt)
	return nil
}

// faultAfter gives a fault the input that brings it about.
func (s *survey) faultAfter(fault *explore.FaultError) error {
	if _, err := s.repeat(fault.Path); err != nil {
		return err
	}
	return &solver.FaultError{Input: s.frames(fault.Path), Err: fault.Err}
}

func (s *survey) reasonOf(cut explore.Cut) solver.Reason {
	switch {
	case cut == explore.CutByContext && errors.Is(s.ctx.Err(), context.DeadlineExceeded):
		return solver.OutOfTime
	case cut == explore.CutByContext:
		return solver.Interrupted
	}
	return map[explore.Cut]solver.Reason{
		explore.CutByPositions: solver.OutOfStates, explore.CutByMemory: solver.OutOfMemory, explore.CutByMoves: solver.TooManyCommands,
	}[cut]
}

func (s *survey) tell() {
	if s.options.Report != nil {
		s.options.Report(s.progress)
	}
}

func (s *survey) conclude() {
	r := &s.report
	if best, solved := s.bestSolution(); solved {
		r.Status, r.Message = solver.Solved, ""
		r.Input, r.Moves, r.Fired = best.Input, best.Moves, best.Mechanics
		r.Shortest = s.shortestSolutions > 0 && best.Moves == s.fewestMoves
	}
	if r.Shortest {
		r.ShortestSolutions = s.shortestSolutions
	}
	if r.Shortest && s.options.onlyShortest() {
		r.Reason = "" // It has stopped because it was done.
	}
	if s.refuted || r.Complete && r.Status == solver.Solved && s.shortestSolutions == 0 {
		s.withdrawProofs()
	}
	r.Mechanics = s.findings(s.player.Stage(), s.options.Only, r.Complete)
	r.Random = r.Random || s.player.Drew
	notes := []string{r.Message}
	if r.Endless != nil {
		notes = append(notes, fmt.Sprintf("the last turn of %q never ends", r.Endless))
	}
	if r.Random {
		notes = append(notes, "the rules draw random numbers, so this holds only for the room's own seed")
	}
	r.Message = strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), "; ")
}

// withdrawProofs is for a level in which something other than moves makes a difference, such as two keys at once.
// The graph then lacks a part of play.
func (s *survey) withdrawProofs() {
	r := &s.report
	r.Complete, r.Reason = false, cmp.Or(r.Reason, solver.TooManyCommands)
	r.Shortest, r.ShortestSolutions = false, 0
	r.DeadEnds, r.Trap, r.TrapMoves, r.Graph = 0, nil, 0, nil
	clear(s.unavoidable)
}
