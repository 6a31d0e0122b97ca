package puzzlescript

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/turn"
)

// checkAgainstSleepless plays the frame's turn again, in a copy of the room from before it, with rules that never sleep.
// It panics unless the room, the outcome and the work that is charged are all the same.
func (s *stage) checkAgainstSleepless(f *state.Frame, before *room.GameRoom, got *turn.Outcome) {
	runner := s.newRunner(before)
	runner.NeverSleep()
	want, err := s.playTurn(f, runner)
	if err != nil {
		panic(fmt.Errorf("the turn fails only if no rule sleeps: %w", err))
	}
	if before.Hash() != f.Hash() || fmt.Sprint(*want) != fmt.Sprint(*got) {
		panic(fmt.Errorf("the turn gives %+v and the hash %s, but %+v and %s if no rule sleeps", *got, f.Hash(), *want, before.Hash()))
	}
}
