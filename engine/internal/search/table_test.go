package search_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine/internal/search"
)

func TestATableNumbersKeysInOrder(t *testing.T) {
	const count = 40_000 // Several pages.
	// Keys that differ only in their low or their high bits are as a rule set's own may be.
	for _, shift := range []int{0, 24, 47} {
		var table search.Table
		for i := range uint64(count) {
			_, met := table.Find(i << shift)
			if position, isNew := table.Add(i << shift); met || !isNew || position != search.Position(i) {
				require.Fail(t, "a new key is misnumbered", "%d << %d", i, shift)
			}
		}
		for i := range uint64(count) {
			found, met := table.Find(i << shift)
			if position, isNew := table.Add(i << shift); !met || isNew || found != search.Position(i) || position != found {
				require.Fail(t, "a key is lost", "%d << %d", i, shift)
			}
		}
	}
}
