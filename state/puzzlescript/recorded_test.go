package puzzlescript_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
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
	"github.com/puzzleroom/puzzleroom/state"
)

// A recording is one level as the reference engine played it, with our random generator in place of its own.
type recording struct {
	Name string
	// The game is a Source, a Sketch, or the file that Game names.
	Game, Source string
	Sketch       *struct{ Prelude, Sounds, Rules, Goals, Level string }
	Level        int
	// Input may hold "undo".
	Input string
	// Boards has a checksum of the board at rest, at the start and after each key.
	Boards string
	// Events has the sounds and the messages at the same moments, if any were recorded.
	Events          []string
	Cleared, Faulty bool
}

func readRecordings(t testing.TB, lines io.Reader, gamesFolder string) []recording {
	t.Helper()
	var all []recording
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var r recording
		require.NoError(t, decoder.Decode(&r))
		if s := r.Sketch; s != nil {
			r.Source = sketch{s.Prelude, s.Sounds, s.Rules, s.Goals, s.Level}.source()
		}
		if r.Game != "" {
			source, err := os.ReadFile(filepath.Join(gamesFolder, r.Game))
			require.NoError(t, err)
			r.Source = string(source)
		}
		all = append(all, r)
	}
	return all
}

// ownRecordings are of our own games, one for each feature of the language. They were taken from the reference's player,
// and not from its test mode, which shows no messages.
func ownRecordings(t testing.TB) []recording {
	t.Helper()
	lines, err := os.ReadFile("testdata/recordings.jsonl")
	require.NoError(t, err)
	return readRecordings(t, bytes.NewReader(lines), "testdata")
}

// outsideData returns the folder of other people's games and recordings.
func outsideData(t testing.TB) string {
	t.Helper()
	data := os.Getenv("PUZZLEROOM_DATA")
	if data == "" {
		t.Skip("PUZZLEROOM_DATA is not set")
	}
	return filepath.Join(data, "puzzlescript")
}

func outsideRecordings(t testing.TB, file string) []recording {
	t.Helper()
	zipped, err := os.ReadFile(filepath.Join(outsideData(t), file))
	require.NoError(t, err)
	lines, err := gzip.NewReader(bytes.NewReader(zipped))
	require.NoError(t, err)
	return readRecordings(t, lines, filepath.Join(outsideData(t), "games"))
}

// checksum is the CRC-32 of a board as text: rows joined by line feeds, tiles by commas, and a tile's sorted objects by spaces.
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

// heard returns the sounds and the messages since a frame, as a recording has them.
func heard(t testing.TB, e *engine.Engine, from room.Frame) string {
	t.Helper()
	if from > e.Frame() {
		return ""
	}
	events, err := e.Events(from, e.Frame())
	require.NoError(t, err)
	var said []string
	for _, event := range events {
		if event.Type == state.Sound || event.Type == state.Message {
			said = append(said, string(event.Type)+" "+event.Text)
		}
	}
	return strings.Join(said, ", ")
}

// sameInAnyOrder compares what a turn said. Its sounds are played together, and we list them in an order of our own.
func sameInAnyOrder(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.SplitSeq(a, ", ")), slices.Sorted(strings.SplitSeq(b, ", ")))
}

// follow returns where play first leaves the recording, or "".
func follow(t testing.TB, r recording) string {
	t.Helper()
	e, boards := openLevel(t, r.Source, r.Level), strings.Fields(r.Boards)
	require.NoError(t, e.Play(nil))
	if checksum(e.View()) != boards[0] {
		return "at the start"
	}
	if r.Events != nil && !sameInAnyOrder(heard(t, e, 0), r.Events[0]) {
		return fmt.Sprintf("the start gives %q, and not %q", heard(t, e, 0), r.Events[0])
	}
	// No level of these games has a use for "power", so it stands in for the word that scripts lack.
	for i, key := range keysOf(t, e, strings.ReplaceAll(r.Input, "undo", "power")) {
		from := e.Frame() + 1
		if key.Has(commands.Power) {
			e.Undo()
		} else {
			require.NoError(t, e.Play(commands.Script{}.Append(key, 1)))
		}
		if checksum(e.View()) != boards[i+1] {
			return fmt.Sprintf("after key %d", i+1)
		}
		if r.Events != nil && !sameInAnyOrder(heard(t, e, from), r.Events[i+1]) {
			return fmt.Sprintf("key %d gives %q, and not %q", i+1, heard(t, e, from), r.Events[i+1])
		}
	}
	if r.Cleared != (e.Phase() == room.Cleared) || e.Hash() != e.View().Rehash() {
		return "at the end"
	}
	return ""
}

func TestEachFeaturePlaysAsInTheReference(t *testing.T) {
	all := ownRecordings(t)
	require.NotEmpty(t, all)
	for _, r := range all {
		assert.Empty(t, follow(t, r), r.Name)
	}
}

func TestPublishedGamesPlayAsInTheReference(t *testing.T) {
	// Of the suite's 15 faulty cases, 5 are refused for a fault in a rule or a layer.
	for file, want := range map[string]int{"suite.jsonl.gz": 465, "solutions.jsonl.gz": 657} {
		all := slices.DeleteFunc(outsideRecordings(t, file), func(r recording) bool {
			if !r.Faulty {
				return false
			}
			_, err := tryLevel(r.Source, r.Level)
			return err != nil
		})
		require.Len(t, all, want)
		for _, r := range all {
			assert.Empty(t, follow(t, r), "%s, level %d", cmp.Or(r.Name, r.Game), r.Level)
		}
	}
}
