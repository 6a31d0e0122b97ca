package engine_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/sokoban"
)

func TestACompiledCatalogGivesTheSameRooms(t *testing.T) {
	compiled := engine.WithCatalog(engine.Catalog().Compiled())
	var loads sync.WaitGroup
	for _, roomJSON := range []string{
		busy, busy,
		`{"mutators": ["time-limit"], "time_limit": {"frames": 9}, "map": ["@..H.C"]}`,
		`{"rules": "sokoban", "map": ["@ $ ."]}`,
	} {
		want := snapshotBytes(t, played(t, roomJSON, pacing))
		loads.Go(func() {
			if eng, err := engine.New([]byte(roomJSON), compiled); assert.NoError(t, err) {
				play(t, eng, pacing)
				assert.Equal(t, want, snapshotBytes(t, eng))
			}
		})
	}
	loads.Wait()
}

func TestACatalogReplacesWhatCameBeforeItAndTakesMoreAfterIt(t *testing.T) {
	named := func(name string) state.Rules {
		rules := sokoban.Rules()
		rules.Name = name
		return rules
	}
	faulty := named("faulty")
	faulty.Outside = '?'
	options := []engine.Option{
		engine.WithRules(named("before")),
		engine.WithCatalog(state.Catalog{Rules: []state.Rules{named("own"), faulty}}.Compiled()),
		engine.WithRules(named("after")),
	}
	loadUnder := func(rules string) error {
		_, err := engine.New([]byte(`{"rules": "`+rules+`", "map": ["@$."]}`), options...)
		return err
	}
	require.NoError(t, loadUnder("own"))
	require.NoError(t, loadUnder("after"))
	require.ErrorIs(t, loadUnder("before"), room.ErrUnsupported)
	require.ErrorIs(t, loadUnder("sokoban"), room.ErrUnsupported)
	require.ErrorContains(t, loadUnder("faulty"), "is declared wrongly")
}

func BenchmarkNew(b *testing.B) {
	for name, options := range map[string][]engine.Option{"plain": nil, "compiled": {engine.WithCatalog(engine.Catalog().Compiled())}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := engine.New([]byte(busy), options...)
				require.NoError(b, err)
			}
		})
	}
}
