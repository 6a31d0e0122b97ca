package engine_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
)

// Under the race detector this shows that engines write to nothing that they share: rules, layout, snapshots or key frames.
func TestEnginesRunSideBySide(t *testing.T) {
	const common = "right*19 sow wait*400"
	source, rules := played(t, garden, common), engine.WithRules(gardenRules())
	saved, file := source.Snapshot(), snapshotFrom(t, snapshotBytes(t, source))
	makers := []func() (*engine.Engine, error){
		func() (*engine.Engine, error) { return source.Fork(), nil },
		func() (*engine.Engine, error) { return engine.FromSnapshot(saved) },
		func() (*engine.Engine, error) { return engine.FromSnapshot(file, rules) },
	}
	start := make(chan struct{})
	results := make([]chan []byte, 8*len(makers))
	scriptOf := func(i int) string { return fmt.Sprintf("wait*%d sow shoot left*20 wait*250", i+1) }
	for i := range results {
		eng, err := makers[i%len(makers)]()
		require.NoError(t, err)
		results[i] = make(chan []byte, 1)
		go func() {
			defer close(results[i])
			<-start
			assert.NoError(t, eng.Amend(eng.Frame()+1, 0, parse(t, scriptOf(i))))
			eng.Restart()
			eng.Redo()
			drawn(eng)
			_, err := saved.MarshalBinary()
			assert.NoError(t, err)
			assert.NoError(t, eng.Fork().Restore(file))
			results[i] <- append(eng.StateJSON(), eng.View().Layout().ID()...)
		}()
	}
	close(start)
	for i, result := range results {
		alone := played(t, garden, common+" "+scriptOf(i))
		assert.Equal(t, string(alone.StateJSON())+alone.View().Layout().ID(), string(<-result))
	}
}
