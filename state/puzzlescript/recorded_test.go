package puzzlescript_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// A recording is one level as the reference engine played it, with a checksum of the board at its start and after each key.
type recording struct {
	Name, Game, Source string
	Level              int
	Input, Boards      string
	Cleared, Faulty    bool
	Random             bool
}

func recordings(t testing.TB, file string) []recording {
	t.Helper()
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	opened, err := os.Open(filepath.Join(data, "puzzlescript", file))
	require.NoError(t, err)
	defer func() { require.NoError(t, opened.Close()) }()
	unzipped, err := gzip.NewReader(opened)
	require.NoError(t, err)
	var all []recording
	for decoder := json.NewDecoder(unzipped); decoder.More(); {
		var r recording
		require.NoError(t, decoder.Decode(&r))
		if r.Game != "" {
			source, err := os.ReadFile(filepath.Join(data, "puzzlescript", "games", r.Game))
			require.NoError(t, err)
			r.Source = string(source)
		}
		all = append(all, r)
	}
	return all
}

func checksum(v room.View) string {
	objects, planes, bounds := v.Layout().Objects(), v.Planes(0), v.Layout().Bounds()
	size := len(planes) / len(objects)
	var present []int
	for o := range objects {
		if slices.Max(planes[o*size:][:size]) != 0 {
			present = append(present, o)
		}
	}
	slices.SortFunc(present, func(a, b int) int { return strings.Compare(objects[a], objects[b]) })
	var text []byte
	for y := range int(bounds.Height) {
		for x := range int(bounds.Width) {
			tile := x*int(bounds.Height) + y
			for _, o := range present {
				if planes[o*size+tile/64]>>(tile%64)&1 != 0 {
					text = append(append(text, objects[o]...), ' ')
				}
			}
			text = append(bytes.TrimSuffix(text, []byte(" ")), ',')
		}
		text[len(text)-1] = '\n'
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(text[:len(text)-1]))
}

func keysOf(t testing.TB, e *engine.Engine, input string) []commands.Batch {
	t.Helper()
	script, err := e.Machine().Vocabulary().Parse(input)
	require.NoError(t, err)
	return slices.Collect(script.Batches())
}

// follow returns where play first leaves the recording, or "".
func follow(t testing.TB, r recording) string {
	t.Helper()
	e, boards := openLevel(t, r.Source, r.Level, engine.WithoutHistory()), strings.Fields(r.Boards)
	require.NoError(t, e.Play(nil))
	if checksum(e.View()) != boards[0] {
		return "at the start"
	}
	for i, key := range keysOf(t, e, r.Input) {
		require.NoError(t, e.Play(commands.Script{}.Append(key, 1)))
		if checksum(e.View()) != boards[i+1] {
			return fmt.Sprintf("after key %d", i+1)
		}
	}
	if r.Cleared != (e.Phase() == room.Cleared) || e.Hash() != e.View().Rehash() {
		return "at the end"
	}
	return ""
}

func TestPlaysAsTheReferenceDid(t *testing.T) {
	for file, want := range map[string]int{"suite.jsonl.gz": 455, "solutions.jsonl.gz": 657} {
		all := slices.DeleteFunc(recordings(t, file), func(r recording) bool { return r.Faulty })
		require.Len(t, all, want)
		for _, r := range all {
			assert.Empty(t, follow(t, r), "%s, level %d", cmp.Or(r.Name, r.Game), r.Level)
		}
	}
}
