package cli

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/state"
)

// foundRoom is a room, a game or one level, in an engine without history.
type foundRoom struct {
	walk.Found
	// level counts from 1, and is 0 for a whole file.
	level int
	// file is nil if it could not be parsed.
	file *state.File
	eng  *engine.Engine
	// err is why it does not load, and names the file.
	err error
}

func (r foundRoom) name() string { return verify.Result{Path: r.Path, Level: r.level}.Name() }

// isWholeGame reports whether the room stands for all the levels of a file.
func (r foundRoom) isWholeGame() bool { return r.level == 0 && r.file != nil && r.file.IsGame() }

// roomsAt yields each room, each game and each level of a Sokoban collection in some files and folders.
// Unless level is 0, it yields only that level of each file. It stops at an interrupt.
func (a *app) roomsAt(paths []string, level int) iter.Seq[foundRoom] {
	return func(yield func(foundRoom) bool) {
		for _, found := range walk.Paths(paths, walk.LevelEndings()...) {
			if a.ctx.Err() != nil || !a.yieldRoomsIn(found, level, yield) {
				return
			}
		}
	}
}

func (a *app) yieldRoomsIn(found walk.Found, level int, yield func(foundRoom) bool) bool {
	file, err := a.readFound(found)
	if err != nil {
		return yield(foundRoom{Found: found, err: err})
	}
	file.Level = level
	for part := range file.Parts(a.ctx, a.withoutHistory()...) {
		if a.isOtherFile(found, file, part) {
			continue
		}
		a.warnAll(badByteWarnings(found.Path, part.Warnings))
		if !yield(foundRoom{found, part.Level, part.File, part.Engine, part.Err}) {
			return false
		}
	}
	return true
}

// levelsOf yields each level of a whole game as a room of its own. It yields any other room as it is.
func (a *app) levelsOf(r foundRoom) iter.Seq[foundRoom] {
	return func(yield func(foundRoom) bool) {
		if !r.isWholeGame() {
			yield(r)
			return
		}
		// A fault that no level has is the game's own, and must not be lost.
		gameFault := r.err
		for level := 1; level <= int(r.file.Levels()) && a.ctx.Err() == nil; level++ {
			eng, err := playable.Start(a.ctx, r.file, level, a.withoutHistory()...)
			if err != nil {
				gameFault = nil
			}
			if !yield(foundRoom{r.Found, level, r.file, eng, err}) {
				return
			}
		}
		if gameFault != nil {
			yield(r)
		}
	}
}

// isOtherFile reports whether a file that did not load was never meant to, such as the notes that lie among some rooms.
func (a *app) isOtherFile(found walk.Found, file playable.File, part playable.Part) bool {
	if part.Err == nil || found.Named || part.File != nil && part.File.IsList() {
		return false
	}
	return !files.LooksLikeLevels(file, a.Engine...)
}

// nothingTo is the error of a command that has found no room, as in "nothing to solve".
func (a *app) nothingTo(verb string, paths []string) error {
	return cmp.Or(context.Cause(a.ctx), fmt.Errorf("nothing to %s: no room, game or collection in %s", verb, strings.Join(paths, ", ")))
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
