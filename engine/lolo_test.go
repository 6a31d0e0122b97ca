package engine_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// loloDir holds rooms of Adventures of Lolo, which are not ours to ship.
func loloDir(t *testing.T) string {
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	return filepath.Join(data, "lolo")
}

func readText(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestLoloRoomsLoad(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(loloDir(t), "*.room.json"))
	require.NoError(t, err)
	require.Len(t, paths, 50)
	for _, path := range paths {
		_, err := engine.New([]byte(readText(t, path)), engine.WithFileName(path))
		require.NoError(t, err)
	}
}

func TestLoloSolutions(t *testing.T) {
	t.Parallel()
	dir := loloDir(t)
	rows := slices.Collect(strings.Lines(readText(t, filepath.Join(dir, "cleared-at.tsv"))))[1:]
	require.Len(t, rows, 25)
	if testing.Short() {
		rows = rows[:1]
	}
	for _, row := range rows {
		name, clearedAt, _ := strings.Cut(strings.TrimSpace(row), "\t")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			roomJSON := readText(t, filepath.Join(dir, name+".room.json"))
			s := solve(t, roomJSON, parse(t, readText(t, filepath.Join(dir, name+".input"))))
			require.Equal(t, room.Cleared, s.eng.Phase())
			require.Equal(t, clearedAt, strconv.Itoa(int(s.eng.Frame())))
			s.recordAndVerify(t)
			s.playOnInAnotherProcess(t)
			s.rewindToEachFrame(t)
		})
	}
}

// solution is input that has been played, and the hash of each frame from 0.
type solution struct {
	eng     *engine.Engine
	batches []commands.Batch
	hashes  []room.Hash
}

func solve(t *testing.T, roomJSON string, script commands.Script) solution {
	eng := load(t, roomJSON)
	s := solution{eng, slices.Collect(script.Batches()), []room.Hash{eng.Hash()}}
	for _, batch := range s.batches {
		_, err := eng.Update(batch)
		require.NoError(t, err)
		s.hashes = append(s.hashes, eng.Hash())
	}
	return s
}

func (s solution) recordAndVerify(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, replay.Write(&file, s.eng))
	assert.Equal(t, replay.VerdictOf(s.eng, nil), replay.Verify(t.Context(), &file, replay.Options{RequireCleared: true}))
}

func (s solution) playOnInAnotherProcess(t *testing.T) {
	eng := s.eng.Fork()
	require.NoError(t, eng.Seek(eng.Frame()/2))
	for eng.View().Player().AtRest() {
		require.NoError(t, eng.Seek(eng.Frame()+1))
	}
	var rest commands.Script
	for _, batch := range s.batches[eng.Frame():] {
		rest = rest.Append(batch, 1)
	}
	requirePlaysOnElsewhere(t, eng, rest.String())
}

// rewindToEachFrame plays on for two steps from every frame, and to the end from some: from all, it would take the square of the frames.
func (s solution) rewindToEachFrame(t *testing.T) {
	last := s.eng.Frame()
	for from := range last {
		eng, to := s.eng.Fork(), min(from+16, last)
		if from%101 == 0 {
			to = last
		}
		eng.Rewind(last - from)
		for frame := from; frame <= to; frame++ {
			if eng.Hash() != s.hashes[frame] {
				t.Fatalf("after a rewind to frame %d, frame %d has another hash", from, frame)
			}
			if frame < to {
				_, err := eng.Update(s.batches[frame])
				require.NoError(t, err)
			}
		}
	}
}
