package files

import (
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

// LooksLikeLevels reports whether a file that was found in a folder is meant to hold levels, whether or not it loads.
// Every command that walks a folder takes these files, and passes over the others.
func LooksLikeLevels(f playable.File, options ...engine.Option) bool {
	if walk.HasEnding(f.Name, ".json") {
		return walk.PromisesLevels(f.Name, f.Data)
	}
	switch f.Kind(options...) {
	case playable.Room, playable.Game:
		// This is JSON under another ending, and may be another program's.
		return walk.PromisesLevels(f.Name, f.Data) || walk.PromisesLevels(".json", f.Data)
	case playable.Collection, playable.PuzzleScript, playable.Source:
		return true
	case playable.Moves:
		return false
	}
	return walk.PromisesLevels(f.Name, f.Data)
}
