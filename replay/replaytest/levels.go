package replaytest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// ErrNoLevels is matched by the error of Options.Parse for a file that is not meant to hold levels, such as notes.txt.
var ErrNoLevels = errors.New("it holds no room or game")

// levelFile is a file that may hold a room or a game. It is parsed once, however many tests play it.
type levelFile struct {
	path    string
	options Options
	parse   func() (*state.File, error)
}

func newLevelFile(ctx context.Context, path string, options Options) *levelFile {
	return &levelFile{path, options, sync.OnceValues(func() (*state.File, error) {
		if err := walk.CheckRegular(path); err != nil {
			return nil, err
		}
		if options.Parse != nil {
			return options.Parse(ctx, path)
		}
		return parseFile(ctx, path, options.Engine)
	})}
}

func parseFile(ctx context.Context, path string, options []engine.Option) (*state.File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if err := checkKind(path, data, options); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // It was only read.
	return engine.Parse(data, append(slices.Clip(options), engine.WithContext(ctx), engine.WithFileName(path), engine.WithFiles(root.FS()))...)
}

// checkKind refuses a file that is neither a room or a game in JSON, nor a source in a registered rule language.
func checkKind(path string, data []byte, options []engine.Option) error {
	text := charset.Read(data)
	if _, isSource := engine.Catalog(options...).Recognize(text.Content); isSource {
		return nil
	}
	switch isJSON := walk.HasEnding(path, ".json"); {
	case !isJSON && jsontext.First(text.Content) == "{":
	case !walk.PromisesLevels(path, data):
		return fmt.Errorf("%s: %w, in JSON or in a rule language that Options.Engine registers", path, ErrNoLevels)
	case !isJSON && text.Err() != nil:
		return fmt.Errorf("%s: %w", path, text.Err())
	case !isJSON:
		return fmt.Errorf("%s: a Sokoban collection can be read only through Options.Parse or Options.Load", path)
	}
	return nil
}

// start returns an engine at the start of one level, or for level 0 of the whole file.
func (l *levelFile) start(ctx context.Context, level room.Stage) (*engine.Engine, error) {
	if l.options.Load != nil {
		return l.options.Load(l.path, level)
	}
	file, err := l.parse()
	if err != nil {
		return nil, err
	}
	return engine.Start(file, level, append(slices.Clip(l.options.Engine), engine.WithContext(ctx))...)
}

// holdsLevels reports whether the file is meant to hold levels, whether or not they load.
func (l *levelFile) holdsLevels(ctx context.Context) bool {
	if _, err := l.parse(); !errors.Is(err, ErrNoLevels) {
		return true
	}
	_, err := l.start(ctx, 0) // Options.Load may know its format.
	return err == nil
}

// count returns the number of levels.
func (l *levelFile) count(ctx context.Context) (room.Stage, error) {
	if file, err := l.parse(); err == nil {
		return file.Levels(), nil
	}
	eng, err := l.start(ctx, 0) // Options.Load may know its format.
	if err != nil {
		return 0, err
	}
	if game := eng.View().Layout().Game(); game != nil {
		return game.Stages(), nil
	}
	return 1, nil
}

// fingerprint returns that of a level's tiles, or "" if they cannot be read.
func (l *levelFile) fingerprint(level room.Stage) design.Fingerprint {
	file, err := l.parse()
	if err != nil || file.Tiles(level) == nil {
		return ""
	}
	return design.FingerprintOf(file.Tiles(level))
}

// roomPaths returns the path of the file of each room that a game names, by the room's level.
func (l *levelFile) roomPaths() map[room.Stage]string {
	if !walk.HasEnding(l.path, ".json") || walk.HasEnding(l.path, roomEnding) {
		return nil
	}
	file, err := l.parse()
	if err != nil {
		return nil // A faulty game fails its own test.
	}
	paths := map[room.Stage]string{}
	for i, name := range file.Paths() {
		if name != "" {
			paths[room.Stage(i+1)] = filepath.Join(filepath.Dir(l.path), name)
		}
	}
	return paths
}
