package engine_test

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// referenceCase is a room, an input, and the states that a separate implementation of the rules gave for them.
type referenceCase struct {
	Name   string
	Room   json.RawMessage
	Input  string
	Expect []referenceState
}

type referenceState struct {
	Frame        room.Frame
	Phase, Cause string
	Map          []string
	Entities     []referenceEntity
}

type referenceEntity struct {
	Kind, Facing, Mode string
	X, Y, Shots        int32
}

func referenceCases(t testing.TB) []referenceCase {
	file, err := os.Open("../testdata/eggerland-cases.jsonl.gz")
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	var cases []referenceCase
	for decoder := json.NewDecoder(unzipped); decoder.More(); {
		var c referenceCase
		require.NoError(t, decoder.Decode(&c))
		cases = append(cases, c)
	}
	return cases
}

// asReference keeps what the reference states hold: no burning bridges, and no heart's shots.
func asReference(t *testing.T, eng *engine.Engine) referenceState {
	var s referenceState
	require.NoError(t, json.Unmarshal(eng.StateJSON(), &s))
	s.Entities = slices.DeleteFunc(s.Entities, func(e referenceEntity) bool { return e.Kind == "burning-bridge" })
	for i := range s.Entities {
		if s.Entities[i].Kind == "heart" {
			s.Entities[i].Shots = 0
		}
	}
	return s
}

func TestReferenceCasesMatchAtEveryListedFrame(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped in short mode")
	}
	t.Parallel()
	cases := referenceCases(t)
	require.Len(t, cases, 510)
	for _, c := range cases {
		eng, err := engine.New(c.Room)
		require.NoError(t, err, c.Name)
		script, err := commands.Parse(c.Input)
		require.NoError(t, err, c.Name)
		expected := c.Expect
		for batch := range script.Batches() {
			_, err := eng.Update(batch)
			require.NoError(t, err, c.Name)
			if len(expected) > 0 && expected[0].Frame == eng.Frame() {
				require.Equal(t, expected[0], asReference(t, eng), c.Name)
				require.Equal(t, eng.View().Rehash(), eng.Hash(), c.Name)
				expected = expected[1:]
			}
		}
		require.Empty(t, expected, c.Name)
	}
}
