package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// pacing keeps Lolo walking in the room busy, for as long as it is repeated.
const pacing = "right*80 shoot left*80 power wait*6"

func playFrames(tb testing.TB, eng *engine.Engine, batches []commands.Batch, frames int) {
	for range frames {
		if _, err := eng.Update(batches[eng.Frame()%room.Frame(len(batches))]); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestAStepWithoutASpawnAllocatesNothing(t *testing.T) {
	for name, roomJSON := range map[string]string{
		"eggerland": busy,
		"mutators":  `{"mutators": ["mirrored", "invulnerable", "time-limit"], "map": ["@..H.A", "L...RC", "#####H"]}`,
		"sokoban":   `{"rules": "sokoban", "map": ["@ $  ", "    ."]}`,
	} {
		t.Run(name, func(t *testing.T) {
			eng, batches := load(t, roomJSON, engine.WithoutHistory()), slices.Collect(parse(t, pacing).Batches())
			// One run of many frames, since AllocsPerRun rounds its average down.
			assert.Zero(t, testing.AllocsPerRun(1, func() { playFrames(t, eng, batches, 1000) }))
			assert.Equal(t, room.Active, eng.Phase())
		})
	}
}

func TestHistoryAllocatesOnlyNowAndThen(t *testing.T) {
	const frames = 10_000
	eng, batches := load(t, busy), slices.Collect(parse(t, pacing).Batches())
	assert.Less(t, testing.AllocsPerRun(1, func() { playFrames(t, eng, batches, frames) }), frames/50.0)
	assert.Equal(t, room.Active, eng.Phase())
}

func BenchmarkUpdate(b *testing.B) {
	for name, options := range map[string][]engine.Option{"with history": nil, "without history": {engine.WithoutHistory()}} {
		b.Run(name, func(b *testing.B) {
			eng, batches := load(b, busy, options...), slices.Collect(parse(b, pacing).Batches())
			b.ReportAllocs()
			for b.Loop() {
				playFrames(b, eng, batches, 1)
			}
			require.Equal(b, room.Active, eng.Phase())
		})
	}
}

func BenchmarkSnapshot(b *testing.B) {
	eng := played(b, busy, pacing)
	b.ReportAllocs()
	for b.Loop() {
		eng.Snapshot()
	}
}

func BenchmarkRestore(b *testing.B) {
	eng := played(b, busy, pacing)
	early := eng.Snapshot()
	play(b, eng, "right*33")
	snapshots := [2]engine.Snapshot{early, eng.Snapshot()}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if err := eng.Restore(snapshots[i%2]); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSeek(b *testing.B) {
	const hourFrames = 60 * 60 * 60
	eng := load(b, busy)
	playFrames(b, eng, slices.Collect(parse(b, pacing).Batches()), hourFrames)
	b.ReportAllocs()
	for b.Loop() {
		if err := eng.Seek((eng.Frame() + 100_003) % hourFrames); err != nil {
			b.Fatal(err)
		}
	}
}
