package report

import (
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// Explanation is an [engine.Explanation] as run --explain --json and the protocol give it.
type Explanation struct {
	Stage     room.Stage `json:"stage,omitempty"`
	Opening   bool       `json:"opening,omitempty"`
	Input     string     `json:"input"`
	From      room.Frame `json:"from"`
	To        room.Frame `json:"to"`
	Mechanics []Mechanic `json:"mechanics"`
}

// Mechanic is one that fired. A rule has a line and a text.
type Mechanic struct {
	Name string `json:"name"`
	Line int32  `json:"line,omitempty"`
	Text string `json:"text,omitempty"`
}

// ExplanationOf gives an opening, and the zero Explanation, the input "".
func ExplanationOf(move engine.Explanation) Explanation {
	e := Explanation{Stage: move.Stage, Opening: move.Opening, From: move.First, To: move.Last, Mechanics: []Mechanic{}}
	if !move.Opening && move.First > 0 {
		e.Input = move.Batch.String()
	}
	for _, fired := range move.Fired {
		e.Mechanics = append(e.Mechanics, Mechanic{fired.String(), fired.Line, fired.Text})
	}
	return e
}
