package replay_test

import (
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestMaxFrames(t *testing.T) {
	fromStart := restored(t, corridor, "wait*1000")
	play(t, fromStart, pacing)
	for first, file := range map[room.Frame]string{0: record(t, corridor, pacing), 1000: write(t, fromStart)} {
		for _, most := range []room.Frame{1, 256, 300, 599} {
			v := verifyWith(t, file, replay.Options{MaxFrames: most})
			assert.Equal(t, replay.Limit, v.Status)
			assert.Equal(t, first+most, v.Frames)
			assert.Regexp(t, `limit of \d+ frames`, v.Message)
		}
		for _, most := range []room.Frame{600, 1<<64 - 1} {
			assert.Equal(t, replay.OK, verifyWith(t, file, replay.Options{MaxFrames: most}).Status)
		}
	}
}

func TestVerifyStopsWhenItsContextEnds(t *testing.T) {
	file := write(t, played(t, modded, "up wait*1999", moddedRules(1, doNothing)))
	ctx, cancel := context.WithCancelCause(t.Context())
	rules := moddedRules(1, atFrame(300, func(*state.Frame) { cancel(errors.New("the client has gone")) }))
	v := replay.Verify(ctx, strings.NewReader(file), replay.Options{Engine: []engine.Option{rules}})
	assert.Equal(t, replay.Limit, v.Status)
	assert.Contains(t, v.Message, "the client has gone")
	assert.True(t, v.Frames >= 300 && v.Frames <= 512, "it stopped at frame %d", v.Frames)

	late, cancelLate := context.WithDeadline(t.Context(), time.Time{})
	defer cancelLate()
	v = replay.Verify(late, strings.NewReader(record(t, errand, errandInput)), replay.Options{})
	assert.Equal(t, replay.Limit, v.Status)
	assert.Zero(t, v.Frames)
}

func nested(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }

func TestNesting(t *testing.T) {
	deepest := played(t, `{"map": ["@HC"], "name": "`+nested(99)+`", "meta": `+nested(63)+`}`, errandInput)
	file := write(t, deepest)
	assert.Equal(t, passed(deepest), verify(t, file))

	for _, place := range []string{`"room":`, `"checks":`, `"hash":`} {
		v := verify(t, edit(t, file, place, `"deep":`+nested(10_000)+","+place))
		assert.Equal(t, replay.Limit, v.Status, place)
		assert.Contains(t, v.Message, "limit of 64 levels")
	}
}

func TestTheLimitsOfRoomsAndScriptsHoldInAReplay(t *testing.T) {
	file := record(t, errand, errandInput)
	for figure, past := range map[string]string{
		"1024":      edit(t, file, "@HC", "@HC"+strings.Repeat(".", 1022)),
		"100000000": edit(t, file, "right*32", "wait*100000001"),
		"64":        edit(t, file, "right*32", strings.Repeat("up+", 64)+"right*32"),
	} {
		v := verify(t, past)
		assert.Equal(t, replay.Limit, v.Status, v.Message)
		assert.Regexp(t, "limit.* "+figure, v.Message)
	}
}

// endless is a line that never ends.
type endless struct{ readBytes int }

func (e *endless) Read(p []byte) (int, error) {
	e.readBytes += len(p)
	for i := range p {
		p[i] = 'x'
	}
	return len(p), nil
}

func allocatedBytes(do func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	do()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped in short mode")
	}
}

func TestALineIsRefusedAtItsLimit(t *testing.T) {
	skipIfShort(t)
	lines := linesOf(record(t, errand, errandInput))
	for _, before := range []string{"", lines[0], lines[0] + lines[1] + lines[2]} {
		var v replay.Verdict
		line := &endless{}
		spent := allocatedBytes(func() {
			v = replay.Verify(t.Context(), io.MultiReader(strings.NewReader(before), line), replay.Options{})
		})
		assert.Equal(t, replay.Limit, v.Status)
		assert.Contains(t, v.Message, "limit of 67108864 bytes")
		assert.Less(t, line.readBytes, 65<<20)
		assert.Less(t, spent, uint64(70<<20))
	}
}

func TestALongReplayIsStreamed(t *testing.T) {
	skipIfShort(t)
	eng := played(t, corridor, "right*9 wait*2000000")
	file := write(t, eng)
	reader, err := replay.NewReader(t.Context(), strings.NewReader(file), replay.Options{})
	require.NoError(t, err)
	heldAt := func(frame room.Frame) int64 {
		for reader.Engine().Frame() < frame {
			if err := reader.Next(); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The second empties pools.
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	early := heldAt(1000)
	assert.Less(t, heldAt(2_000_000)-early, int64(100<<10))
	runtime.KeepAlive(eng)
	runtime.KeepAlive(reader)
}

func TestAnHourIsUnderAMegabyte(t *testing.T) {
	skipIfShort(t)
	assert.Less(t, len(record(t, corridor, strings.Repeat("right*16 left*16 wait*4 ", 6000))), 1_000_000)
}
