package puzzlescript

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/estimate"
)

// guide steers one search of a level. It knows nothing of any one game.
type guide struct {
	keys commands.Batch
	// steps has, for each key, what it adds to the number of a tile.
	steps []int
	moves []estimate.Move

	board     *estimate.Fingerprint
	predictor *estimate.Predictor
	census    *estimate.Census
	judge     *estimate.Judge
}

func (s *stage) guide(start room.View) state.Plan {
	p, width, height := s.game.Program(), s.level.Width, s.level.Height
	board := estimate.NewFingerprint(p, width, height, start.Planes(0))
	g := &guide{
		keys: s.keys(false), board: board, predictor: estimate.NewPredictor(board), census: estimate.NewCensus(board),
		judge: estimate.New(p, width, height, start.Planes(0)),
	}
	steps := map[commands.Command]int{commands.Up: -1, commands.Down: 1, commands.Left: -height, commands.Right: height}
	for _, key := range g.keys {
		g.steps = append(g.steps, steps[key])
	}
	return state.Plan{Moves: g.tryMoves, Key: g.key, Estimate: g.estimate}
}

func (g *guide) tryMoves(t state.Trial) {
	g.board.Load(t.Planes(0))
	g.moves = g.predictor.Moves(g.moves[:0], g.steps)
	// Under chance, a board that has been seen may have another future.
	isSteady := !t.HasDrawn()
	for i, move := range g.moves {
		if g.predictor.Skips(move) && isSteady {
			continue
		}
		t.Back()
		t.Play(g.keys[i : i+1])
		g.board.Load(t.Planes(0))
		g.predictor.Learn(move)
		t.Keep()
	}
}

func (g *guide) key(v room.View) uint64 {
	if v.HasDrawn() {
		return v.Key()
	}
	g.board.Load(v.Planes(0))
	return g.board.Key()
}

func (g *guide) estimate(v room.View) state.Estimate {
	board := v.Planes(0)
	g.board.Load(board)
	distance, approach := g.judge.Distance(board)
	e := state.Estimate{Cost: distance + approach, Familiarity: g.census.Familiarity()}
	if g.judge.Novel(board, distance) {
		e.Lane = 1
	}
	return e
}
