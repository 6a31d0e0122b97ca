package estimate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/estimate"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// corridor returns a board of one row, with planes for two sprites of the player and for crates.
func corridor(east, west, crates uint64) []uint64 { return []uint64{east, west, crates} }

func fingerprintOf(hasPoses bool, start []uint64) *estimate.Fingerprint {
	p := &program.Program{
		Objects: make([]program.Declaration, len(start)), Player: program.Filter{Objects: []program.Object{0, 1}}, PlayerHasPoses: hasPoses,
	}
	return estimate.NewFingerprint(p, 64, 1, start)
}

func TestAKeyDependsOnlyOnTheLoadedBoard(t *testing.T) {
	walked := fingerprintOf(false, corridor(1, 0, 0b100))
	start := walked.Key()
	walked.Load(corridor(0, 0b10, 0b11000))
	assert.NotEqual(t, start, walked.Key())
	assert.Equal(t, fingerprintOf(false, corridor(0, 0b10, 0b11000)).Key(), walked.Key())
}

func TestPosesShareAKey(t *testing.T) {
	for _, hasPoses := range []bool{false, true} {
		east, west := fingerprintOf(hasPoses, corridor(1, 0, 0)), fingerprintOf(hasPoses, corridor(0, 1, 0))
		assert.Equal(t, hasPoses, east.Key() == west.Key())
	}
}

func TestAnArrangementIsAsFamiliarAsItsRarestChange(t *testing.T) {
	board := fingerprintOf(false, corridor(1, 0, 0))
	census := estimate.NewCensus(board)
	familiarityOf := func(player, crates uint64) int32 {
		board.Load(corridor(player, 0, crates))
		return census.Familiarity()
	}
	assert.EqualValues(t, 1, familiarityOf(1, 0b0100))
	assert.EqualValues(t, 1, familiarityOf(1, 0b1000))
	assert.EqualValues(t, 2, familiarityOf(1, 0b1100), "each crate has stood there once before")
	assert.EqualValues(t, 1, familiarityOf(2, 0b0100), "walking about changes no answer")
}

func TestOnlyASteadyMoveToAKnownBoardIsSkipped(t *testing.T) {
	const right = 1
	board := fingerprintOf(false, corridor(1, 0, 0))
	predictor := estimate.NewPredictor(board)
	skips := func(from int, after []uint64) bool {
		board.Load(corridor(1<<from, 0, 0))
		move := predictor.Moves(nil, []int{right})[0]
		if predictor.Skips(move) {
			return true
		}
		board.Load(after)
		predictor.Learn(move)
		return false
	}
	for tile := 1; tile < 10; tile++ {
		assert.False(t, skips(tile, corridor(2<<tile, 0, 0)), "each step leads somewhere new")
	}
	assert.True(t, skips(3, corridor(1<<4, 0, 0)))

	assert.False(t, skips(20, corridor(1<<21, 0, 1<<40)), "this time a crate appears far away")
	assert.False(t, skips(3, corridor(1<<4, 0, 0)), "so the step is no longer predicted")
}
