package solvertest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
)

// Each budget is about a quarter above what the room takes, so that a hint which stops working shows.
// A change that is better on the reference rooms may move them.
func TestEachBuiltInRoomIsSolvedWithinItsBudget(t *testing.T) {
	budgets := []int64{
		200, 320, 2100, 520, 160, 6600, 1600, 270, 6900, 200,
		1700, 920, 1800, 420, 3700, 1400, 390, 1200, 79_000, 510_000,
		14, 19, 33, 66, 190,
	}
	all := rooms.All()
	require.Len(t, all, len(budgets))
	for i, r := range all {
		t.Run(r.Name, func(t *testing.T) {
			if testing.Short() && budgets[i] > 100_000 {
				t.Skip("it takes seconds")
			}
			t.Parallel()
			assert.True(t, solvesWithin(t, r.JSON, budgets[i]))
		})
	}
}
