package cli_test

import (
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// faultyGame is the command line of a game whose mutators are broken on purpose.
func faultyGame() cli.Config {
	const turns room.IntField = "turns"
	var hiddenTurns int32
	return cli.Config{Name: "faultygame", Version: "1.2.3", Engine: []engine.Option{engine.WithMutators(
		state.Mutator{Name: "hidden-counter", Version: 1, Fields: []room.Field{turns.Declare(0, 9999)}, Turn: func(f *state.Frame) {
			hiddenTurns++
			f.SetInt(f.Own(), turns, hiddenTurns)
		}},
		state.Mutator{Name: "misreading", Version: 1, Fields: []room.Field{turns.Declare(0, 9999)}, Turn: func(f *state.Frame) {
			if f.Frame() > 40 {
				f.Own().Int("trns")
			}
		}},
		state.Mutator{Name: "panicking", Version: 1, Turn: func(*state.Frame) { panic("out of cheese") }},
		state.Mutator{Name: "stalling", Version: 1, Turn: func(*state.Frame) { time.Sleep(time.Hour) }},
	)}}
}
