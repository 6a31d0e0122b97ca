package analysis

import (
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
)

// Fields is a report as JSON has it, in the command line and in the protocol. What is not known is left out.
type Fields struct {
	Status            solver.Status   `json:"status"`
	Reason            solver.Reason   `json:"reason,omitempty"`
	Message           string          `json:"message,omitempty"`
	Random            bool            `json:"random,omitempty"`
	Input             string          `json:"input"`
	Moves             int             `json:"moves"`
	Shortest          bool            `json:"shortest"`
	Complete          bool            `json:"complete"`
	Positions         int64           `json:"positions"`
	DeadEnds          *int64          `json:"dead_ends,omitempty"`
	Trap              string          `json:"trap,omitempty"`
	ShortestSolutions int64           `json:"shortest_solutions,omitempty"`
	Endless           string          `json:"endless,omitempty"`
	Mechanics         []FindingFields `json:"mechanics"`
	LostAt            int             `json:"lost_at,omitempty"`
	LostAfterFrame    *room.Frame     `json:"lost_after_frame,omitempty"`
}

// FindingFields is a finding as JSON has it.
type FindingFields struct {
	Name  string `json:"name"`
	Need  Need   `json:"need"`
	Line  int32  `json:"line,omitempty"`
	Text  string `json:"text,omitempty"`
	Input string `json:"input,omitempty"`
	Moves int    `json:"moves,omitempty"`
}

// Fields returns the report for JSON.
func (r Report) Fields() Fields {
	f := Fields{
		Status: r.Status, Reason: r.Reason, Message: r.Message, Random: r.Random,
		Input: r.Input.String(), Moves: r.Moves,
		Shortest: r.Shortest, Complete: r.Complete, Positions: r.Positions, Trap: r.Trap.String(),
		ShortestSolutions: r.ShortestSolutions, Endless: r.Endless.String(), Mechanics: []FindingFields{}, LostAt: r.LostAt,
	}
	if r.Complete {
		f.DeadEnds = &r.DeadEnds
	}
	if r.LostAt > 0 {
		f.LostAfterFrame = &r.LostAfterFrame
	}
	for _, finding := range r.Mechanics {
		f.Mechanics = append(f.Mechanics, FindingFields{
			Name: finding.Mechanic.String(), Need: finding.Need, Line: finding.Mechanic.Line, Text: finding.Text,
			Input: finding.Input.String(), Moves: finding.Moves,
		})
	}
	return f
}
