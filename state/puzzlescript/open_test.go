package puzzlescript_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

func tryLevel(source string, level int, options ...engine.Option) (*engine.Engine, error) {
	return engine.New([]byte(source), append(options, engine.WithLanguages(puzzlescript.Language()), engine.WithLevel(room.Stage(level)))...)
}

func openLevel(t testing.TB, source string, level int, options ...engine.Option) *engine.Engine {
	t.Helper()
	e, err := tryLevel(source, level, options...)
	require.NoError(t, err)
	return e
}
