package importer_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/importer"
)

const (
	board = "#####\n#@$.#\n#####\n"
	drawn = `<map width="3" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1"><tile id="0" class="lolo"/><tile id="1" class="chest"/></tileset>
		<layer><data encoding="csv">1,0,2</data></layer></map>`
)

func namesOf(t *testing.T, path, text string) []string {
	t.Helper()
	plan, err := importer.Read(t.Context(), path, []byte(text), nil)
	require.NoError(t, err)
	var names []string
	for _, file := range plan.Files {
		names = append(names, file.Name)
	}
	return names
}

func TestALevelIsNamedByItsNumberAndTitle(t *testing.T) {
	for title, want := range map[string]string{
		"1":                                "001",
		"NUL":                              "001-nul",
		"--force $(x) `y`":                 "001-force-x-y",
		"Caf\u00e9":                        "001-caf",
		"Cafe\u0301":                       "001-caf",
		"a.replay":                         "001-a-replay",
		strings.Repeat("labyrinthine", 99): "001-" + strings.Repeat("labyrinthine", 4),
	} {
		assert.Equal(t, []string{want + ".room.json"}, namesOf(t, "-", board+"Title: "+title))
	}
}

func TestNamesSortInLevelOrder(t *testing.T) {
	names := namesOf(t, "-", strings.Repeat(board+"Title: Same\n\n", 1000))
	require.Len(t, names, 1000)
	assert.IsIncreasing(t, names)
}

func TestAMapIsNamedAfterItsFile(t *testing.T) {
	for path, want := range map[string]string{"maps/Great Hall.tmx": "great-hall", "-": "map", "Aux.tmx": "aux-map", "auxin.tmx": "auxin"} {
		assert.Equal(t, []string{want + ".room.json"}, namesOf(t, path, drawn))
	}
}

func TestAnInterruptStopsAnImport(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	twoLevels := []byte(board + "\n" + board)
	plan, err := importer.Read(ctx, "-", twoLevels, nil)
	require.NoError(t, err)
	dir := t.TempDir()
	require.ErrorIs(t, plan.Write(ctx, dir, false, func(string) { interrupt() }), context.Canceled)
	assert.FileExists(t, dir+"/001.room.json")
	assert.NoFileExists(t, dir+"/002.room.json")

	_, err = importer.Read(ctx, "-", twoLevels, nil)
	assert.ErrorIs(t, err, context.Canceled)
}
