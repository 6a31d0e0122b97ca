package state_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// playMove returns the frames that a move came to.
func (g game) playMove(move ...commands.Command) (string, error) {
	var frames commands.Script
	err := g.machine.PlayMove(g.Runner, move, func(batch commands.Batch) bool {
		frames = frames.Append(batch, 1)
		return true
	})
	return frames.String(), err
}

// spinner is busy while the score is not 0. A command sets it to 3, and next gives its value in the following frame.
func spinner(next func(int32) int32) state.Rules {
	rules := yard()
	rules.TurnBased = true
	rules.Busy = func(v room.View) bool { return v.Own().Int(score) != 0 }
	rules.Play = func(f *state.Frame) {
		value := int32(3)
		if f.Busy() {
			value = next(f.Own().Int(score))
		}
		f.SetInt(f.Own(), score, value)
	}
	return rules
}

func TestAMoveIsPlayedToRest(t *testing.T) {
	g := start(t, "@", spinner(func(n int32) int32 { return n - 1 }))
	frames, err := g.playMove(commands.Up)
	require.NoError(t, err)
	assert.Equal(t, "up wait*3", frames)

	move := commands.Batch{commands.Up}
	assert.Zero(t, testing.AllocsPerRun(10, func() { err = g.machine.PlayMove(g.Runner, move, nil) }))
	require.NoError(t, err)
	assert.ErrorIs(t, g.machine.PlayMove(g.Runner, move, func(commands.Batch) bool { return false }), state.ErrStopped)
}

func TestAMoveInRealTimeFinishesTheStep(t *testing.T) {
	rules := yard()
	rules.Play = state.Walking{Pace: 8, DyingFrames: 60}.Play
	g := start(t, "@.", rules)
	for _, c := range []struct {
		move commands.Command
		want string
	}{{commands.Right, "right*8"}, {commands.Up, "up"}, {commands.GiveUp, "giveup"}} {
		assert.Equal(t, state.InPlay, state.OutcomeOf(g.View))
		frames, err := g.playMove(c.move)
		require.NoError(t, err)
		assert.Equal(t, c.want, frames)
	}
	assert.Equal(t, state.Lost, state.OutcomeOf(g.View))
}

func TestATurnThatLoopsIsNoticedEarly(t *testing.T) {
	g := start(t, "@", spinner(func(n int32) int32 { return n%50 + 1 }))
	_, err := g.playMove(commands.Up)
	require.ErrorIs(t, err, state.ErrEndless)
	require.ErrorIs(t, err, commands.ErrLimit)
	assert.Less(t, g.Frame(), room.Frame(200))
}
