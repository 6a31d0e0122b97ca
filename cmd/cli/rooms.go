package cli

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/verify"
	"github.com/puzzleroom/puzzleroom/engine"
)

// foundRoom is a room file or one level of a collection, in an engine without history.
type foundRoom struct {
	// level counts from 1, and is 0 for a room file.
	level int
	eng   *engine.Engine
	// err is why it does not load, and names the file.
	err error
}

// eachRoom visits a room file, or each level of a Sokoban collection. It passes over other text that was found in a folder.
// Its own error is for a file that cannot be read.
func (a *app) eachRoom(found files.Found, visit func(foundRoom)) error {
	if found.Err != nil {
		return found.Err
	}
	data, err := files.Read(found.Path, a.in)
	if err != nil {
		return err
	}
	if !files.HasExt(found.Path, ".json") && !looksLikeJSON(data) {
		levels, err := collection.Read(data)
		switch {
		case err == nil && !levels.MovesOnly():
			a.eachLevel(found.Path, levels.Levels, visit)
			return nil
		case err != nil && !errors.Is(err, collection.ErrNotSokoban):
			return fmt.Errorf("%s: %w", found.Path, err)
		case !found.Named:
			return nil
		}
	}
	eng, err := engine.New(data, append(slices.Clip(a.Engine), engine.WithoutHistory(), engine.WithFileName(found.Path))...)
	visit(foundRoom{eng: eng, err: err})
	return nil
}

func (a *app) eachLevel(path string, levels []collection.Level, visit func(foundRoom)) {
	for i := range levels {
		eng, err := verify.Load(&levels[i], a.Engine)
		if err != nil {
			err = fmt.Errorf("%s: level %d: %w", path, levels[i].Number, err)
		}
		visit(foundRoom{levels[i].Number, eng, err})
	}
}

// looksLikeJSON goes by the first sign, in UTF-8 or UTF-16.
func looksLikeJSON(data []byte) bool {
	i := slices.IndexFunc(data, func(b byte) bool { return b > ' ' && b <= '~' })
	return i >= 0 && (data[i] == '{' || data[i] == '/' && bytes.IndexByte(data, '{') >= 0)
}
