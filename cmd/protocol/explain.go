package protocol

import (
	"cmp"
	"context"
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/commands"
)

// explain lists the moves that begin in some frames, or with no frames given the last move.
func (c call) explain() (reply, error) {
	if !c.given["from"] && !c.given["to"] {
		return c.explainLastMove()
	}
	from, _ := c.eng.Span()
	to := c.eng.Frame()
	if c.given["from"] {
		from = c.from
	}
	if c.given["to"] {
		to = c.to
	}
	moves, items := []report.Explanation{}, 0
	for move, err := range c.eng.Explain(from, to) {
		if err := cmp.Or(err, context.Cause(c.ctx)); err != nil {
			return nil, err
		}
		if isIdleWait := !move.Opening && len(move.Batch) == 0 && len(move.Fired) == 0; isIdleWait {
			continue
		}
		items += 1 + len(move.Fired)
		if items > maxEvents {
			return nil, fmt.Errorf("the frames are past the %w of %d moves and mechanics; ask for fewer", commands.ErrLimit, maxEvents)
		}
		moves = append(moves, report.ExplanationOf(move))
	}
	return only("moves", moves), nil
}

func (c call) explainLastMove() (reply, error) {
	move, err := c.eng.LastMove()
	if err != nil {
		return nil, err
	}
	moves := []report.Explanation{}
	if move.Opening || len(move.Batch) > 0 {
		moves = append(moves, report.ExplanationOf(move))
	}
	return only("moves", moves), nil
}
