package cli

import (
	"errors"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/state"
)

// foundRoom is a room, a game or one level of a collection, in an engine without history.
type foundRoom struct {
	// level counts from 1, and is 0 for a whole file.
	level int
	// file is nil if it could not be parsed.
	file *state.File
	eng  *engine.Engine
	// err is why it does not load, and names the file.
	err error
}

// eachRoomAt visits a room, a game, or each level of a Sokoban collection; or, unless level is 0, only that level.
// It passes over other text that was found in a folder. Its own error is for a file that cannot be read.
func (a *app) eachRoomAt(found walk.Found, level int, visit func(foundRoom)) error {
	file, err := a.readFound(found)
	if err != nil {
		return err
	}
	file.Level = level
	warned := false
	for part := range file.Parts(a.ctx, a.withoutHistory()...) {
		if part.Err == nil && !warned {
			a.warnOfBadBytes(found.Path, part.Engine)
			warned = true
		}
		if !isOtherText(found, part.Err) {
			visit(foundRoom{part.Level, part.File, part.Engine, part.Err})
		}
	}
	return nil
}

func (a *app) readFound(found walk.Found) (playable.File, error) {
	if found.Err != nil {
		return playable.File{}, found.Err
	}
	return a.readFile(found.Path)
}

func (a *app) withoutHistory() []engine.Option {
	return append(slices.Clip(a.Engine), engine.WithoutHistory())
}

// isOtherText reports whether a file that did not load was never meant to: nobody named it, and its ending promises nothing.
func isOtherText(found walk.Found, err error) bool {
	_, wrongKind := errors.AsType[*playable.WrongKindError](err)
	return wrongKind && !found.Named && !walk.HasEnding(found.Path, ".json")
}

// findRooms returns the named files, and for each folder its .json files and its PuzzleScript games.
func findRooms(paths []string) []walk.Found {
	return slices.DeleteFunc(walk.Paths(paths, ".json", ".txt"), func(found walk.Found) bool {
		if found.Named || !walk.HasEnding(found.Path, ".txt") {
			return false
		}
		if found.Err != nil {
			return true
		}
		data, err := files.Read(found.Path, nil)
		return err != nil || playable.KindOfStart(found.Path, data) != playable.PuzzleScript
	})
}
