package analysis

import (
	"context"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/internal/explore"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// AnalyzePlay examines the level that an engine is in from that level's start, as far back as the engine's history goes.
// It adds the move at which the last try was lost. A try begins with the level, after a death or after a restart.
func AnalyzePlay(ctx context.Context, eng *engine.Engine, options Options) (Report, error) {
	try, err := findLastTry(eng)
	if err != nil {
		return Report{}, err
	}
	start := eng.Fork()
	if err := start.Seek(try.levelStart); err != nil {
		return Report{}, err
	}
	s := newSurvey(ctx, start, options)
	s.play = try
	return s.run()
}

// lastTry is the end of a play, divided into moves.
type lastTry struct {
	// eng is a fork with the whole play.
	eng *engine.Engine
	// levelStart is the frame at which the level was last set up.
	levelStart room.Frame
	// stops has the room before the try's first move, and then after each.
	stops []stop
}

type stop struct {
	frame room.Frame
	// position is its place in the graph, if inGraph.
	position explore.Position
	inGraph  bool
	prospect explore.Prospect
}

func findLastTry(eng *engine.Engine) (*lastTry, error) {
	first, _ := eng.Span()
	t := &lastTry{eng: eng.Fork(), levelStart: first}
	if err := t.eng.Seek(first); err != nil {
		return nil, err
	}
	counter := newMoveCounter(t.eng.Machine())
	for batch := range eng.Input().Batches() {
		v := t.eng.View()
		setsUp := v.Stage() > 0 && v.Phase() == room.Between
		if state.OutcomeOf(v) == state.InPlay && !t.eng.Busy() && counter.beginsMove(v, batch) {
			t.stops = append(t.stops, stop{frame: v.Frame(), prospect: explore.Open})
		}
		if setsUp || restarts(t.eng.Machine(), batch) {
			t.stops = t.stops[:0]
		}
		if _, err := t.eng.Update(batch); err != nil {
			return nil, err
		}
		if setsUp {
			t.levelStart, counter = t.eng.Frame(), newMoveCounter(t.eng.Machine())
		}
	}
	t.stops = append(t.stops, stop{frame: t.eng.Frame(), prospect: explore.Open})
	return t, nil
}

func restarts(stage *state.Machine, batch commands.Batch) bool {
	return len(batch) > 0 && slices.ContainsFunc(stage.Rules().Commands, func(own state.Command) bool {
		return own.Restarts && !own.Off && batch.Has(own.Name)
	})
}

// locate finds the stops in a graph. Where players can do more than a graph shows, only the solver is asked.
func (t *lastTry) locate(graph *explore.Graph, start room.View) {
	find, together := graph.Finder(start), search.Together(t.eng.Machine())
	for i := range t.stops {
		at := &t.stops[i]
		if t.eng.Seek(at.frame) != nil {
			return
		}
		switch outcome := state.OutcomeOf(t.eng.View()); {
		case outcome == state.Won:
			at.prospect = explore.Winnable
		case outcome == state.Lost:
			at.prospect = explore.DeadEnd
		case !together && !t.eng.Busy():
			at.position, at.inGraph = find(t.eng.View())
		}
	}
}

func (t *lastTry) judge(regions *explore.Regions) {
	for i := range t.stops {
		if at := &t.stops[i]; at.inGraph {
			at.prospect = regions.Prospect(at.position)
		}
	}
}

// findLoss halves the try until a stop that can be won is followed by one that cannot.
func (s *survey) findLoss() error {
	if s.play == nil {
		return nil
	}
	stops := s.play.stops
	// Those from lost on are dead ends. The one at winnable is not, unless that is -1.
	winnable, lost := -1, len(stops)
	for probe := lost - 1; winnable+1 < lost; probe = (winnable + lost) / 2 {
		switch prospect, err := s.prospectAt(stops[probe]); {
		case err != nil || prospect == explore.Open:
			return err
		case prospect == explore.Winnable:
			winnable = probe
		default:
			lost = probe
		}
	}
	if winnable >= 0 && lost < len(stops) {
		s.report.LostAt, s.report.LostAfterFrame = lost, stops[winnable].frame
	}
	return nil
}

// prospectAt asks the solver where the graph cannot tell.
func (s *survey) prospectAt(at stop) (explore.Prospect, error) {
	if at.prospect != explore.Open {
		return at.prospect, nil
	}
	if err := s.play.eng.Seek(at.frame); err != nil {
		return explore.Open, err
	}
	switch result, err := s.ask(s.play.eng, s.solvingStates()); {
	case err != nil || result.Status == solver.GaveUp:
		return explore.Open, err
	case result.Status == solver.Solved:
		return explore.Winnable, nil
	}
	return explore.DeadEnd, nil
}
