package deadline_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/deadline"
)

func TestWorkThatHeedsItsContextGivesItsOwnResult(t *testing.T) {
	cause, err := deadline.Within(t.Context(), time.Millisecond, func(ctx context.Context) error {
		<-ctx.Done()
		return context.Cause(ctx)
	})
	require.NoError(t, err)
	assert.EqualError(t, cause, "past the time limit of 1ms")
}

func TestWorkThatNeverReturnsIsLeftBehind(t *testing.T) {
	_, err := deadline.Within(t.Context(), time.Millisecond, func(context.Context) struct{} { return <-t.Context().Done() })
	assert.ErrorIs(t, err, commands.ErrLimit)
}

func TestAPanicIsAnError(t *testing.T) {
	for _, limit := range []time.Duration{0, time.Hour} {
		_, err := deadline.Within(t.Context(), limit, func(context.Context) int { panic("oh") })
		assert.EqualError(t, err, "panic: oh")
	}
}
