package playable_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	oneRoom   = `{"rules": "sokoban", "map": ["@ $."]}`
	twoLevels = "One\n#####\n#@$.#\n#####\n\nTwo\n######\n#@ $.#\n######\n"
)

func TestAFileIsToldByItsContent(t *testing.T) {
	for text, want := range map[string]playable.Kind{
		oneRoom: playable.Room,
		"// A \"room\": {\n/* \"rooms\": */ {\"MAP\" : [":             playable.Room,
		`{"meta": {"rooms": [], "layers": []}, "room": 1, "map": []}`: playable.Room,
		`{"name": "rooms"`:                             playable.Room,
		`{"name": "Keep", "rooms": ["a.room.json"]}`:   playable.Game,
		`{"format":1,"room":{"rooms":[{"map":["@.C"`:   playable.Replay,
		`{"height": 3, "layers": []}`:                  playable.TiledMap,
		`<?xml version="1.0"?><!-- a --><map>`:         playable.TiledMap,
		`<SokobanLevels><map/><Level><L>@$.</L>`:       playable.Collection,
		"// Mine\n" + twoLevels:                        playable.Collection,
		"Level: pantry\n\n######\n#& B.#\n######":      playable.Collection,
		"Rules\nPush.\nLegend\nLevels\n" + twoLevels:   playable.Collection,
		"title A\r=\rOBJECTS\rlegend\rLevels\r#@$.#\r": playable.PuzzleScript,
		"Solution: rrU":                                playable.Moves,
		"<3 a title":                                   playable.Unknown,
		"right*3 up":                                   playable.Unknown,
		" \n":                                          playable.Empty,
	} {
		assert.Equal(t, want, playable.KindOf("-", []byte(text)), text)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
		require.NoError(t, err)
		assert.Equal(t, want, playable.KindOf("-", wide), "in UTF-16: %s", text)
	}
}

func TestANameDecidesOnlyWhatTheContentLeavesOpen(t *testing.T) {
	assert.Equal(t, playable.Room, playable.KindOf("a.replay", []byte(oneRoom)))
	assert.Equal(t, playable.Replay, playable.KindOf("a.REPLAY", []byte("{")))
	assert.Equal(t, playable.Room, playable.KindOf("a.json", []byte(`"map": []}`)))
	assert.Equal(t, playable.Script, playable.KindOf("a.input", []byte("up")))
}

func TestResumeTakesWhatStartRefuses(t *testing.T) {
	eng, err := engine.New([]byte(oneRoom))
	require.NoError(t, err)
	_, err = eng.Update(commands.Batch{commands.Right})
	require.NoError(t, err)
	var recorded bytes.Buffer
	require.NoError(t, replay.Write(&recorded, eng))
	snapshot, err := eng.Snapshot().MarshalBinary()
	require.NoError(t, err)

	for kind, data := range map[string][]byte{"replay": recorded.Bytes(), "snapshot": snapshot} {
		file := playable.File{Name: "saved", Data: data}
		_, err := file.Start(t.Context())
		require.ErrorContains(t, err, "saved: it is a "+kind+", not a room or a game; ")
		resumed, err := file.Resume(t.Context())
		require.NoError(t, err)
		assert.Equal(t, eng.Hash(), resumed.Hash())
		file.Level = 1
		_, err = file.Resume(t.Context())
		require.ErrorContains(t, err, "a level cannot be taken out of a "+kind)
	}
}

func TestLookingAtAStreamUsesNothingUp(t *testing.T) {
	for text, want := range map[string]bool{`{"room":{}}`: true, `{"format":`: true, "": true, oneRoom: false, strings.Repeat(twoLevels, 999): false} {
		in, isReplay := playable.StartsAsReplay("-", strings.NewReader(text))
		assert.Equal(t, want, isReplay, "%.20s", text)
		rest, err := io.ReadAll(in)
		require.NoError(t, err)
		assert.Equal(t, text, string(rest))
	}
}

func FuzzKindOf(f *testing.F) {
	for _, seed := range []string{oneRoom, twoLevels, "/*/", "/* */ //\n{\"\\", "<map>", "\xff\xfe{\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := engine.New(data); err == nil {
			require.Contains(t, []playable.Kind{playable.Room, playable.Game}, playable.KindOf("-", data))
		}
	})
}

func TestALanguageOfOnesOwnIsAskedBeforeSokoban(t *testing.T) {
	file := playable.File{Name: "a.txt", Data: []byte("crates v1\n" + twoLevels)}
	refused := errors.New("no compiler yet")
	language := engine.WithLanguages(state.Language{
		Name: "crates", Version: 1,
		Recognize: func(text string) bool { return strings.HasPrefix(text, "crates") },
		Compile:   func(string) (state.Program, error) { return state.Program{}, refused },
	})
	assert.Equal(t, playable.Collection, file.Kind())
	assert.Equal(t, playable.Source, file.Kind(language))
	_, err := file.Start(t.Context(), language)
	require.ErrorIs(t, err, refused)
}
