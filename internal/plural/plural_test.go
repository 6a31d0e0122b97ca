package plural_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/internal/plural"
)

func TestCount(t *testing.T) {
	assert.Equal(t, "0 moves", plural.Count(0, "move"))
	assert.Equal(t, "1 box", plural.Count(1, "box"))
	assert.Equal(t, "2 boxes", plural.Count(2, "box"))
}
