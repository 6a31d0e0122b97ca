package pace_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/ice"
	"example.com/ice/window/pace"
	"github.com/puzzleroom/puzzleroom/engine"
)

func TestASlideGlidesThereAndRewindsBack(t *testing.T) {
	eng, err := engine.New([]byte(`{"map": ["@~~..x"]}`), ice.Game.Options()...)
	require.NoError(t, err)
	p := pace.Pacer{Engine: eng}
	follow := func(ticks int, rewinding bool) float64 {
		x, _ := p.Place(eng.View().Player())
		for range ticks {
			require.NoError(t, p.Tick(rewinding))
			next, _ := p.Place(eng.View().Player())
			require.InDelta(t, x, next, 3, "it jumps")
			x = next
		}
		return x
	}
	p.Press("right")
	p.Press("right")
	assert.InDelta(t, 64, follow(99, false), 0, "the second key waits for the slide")
	assert.Equal(t, "right wait*2 right", eng.Input().String())

	follow(2*pace.GlideTicks, true)
	require.True(t, eng.Busy())
	assert.Zero(t, follow(99, false), "a rewind that ends in a slide goes on to its start")
}
