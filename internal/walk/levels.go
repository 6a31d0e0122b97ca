package walk

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// LevelEndings returns the endings of the files that may hold levels.
func LevelEndings() []string { return []string{".json", ".txt", ".sok", ".xsb", ".slc"} }

// HasEnding reports whether a path ends in one of the endings, in any letter case.
func HasEnding(path string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool {
		return len(path) >= len(ending) && strings.EqualFold(path[len(path)-len(ending):], ending)
	})
}

// Stem returns a path without its ending. ".room.json" and ".game.json" each count as one ending.
func Stem(path string) string {
	if HasEnding(path, ".room.json", ".game.json") {
		return path[:len(path)-len(".room.json")]
	}
	return strings.TrimSuffix(path, filepath.Ext(path))
}

// PromisesLevels reports whether a file that was found in a folder is meant to hold levels, so that it is a fault if it does not load.
//
// Other programs use .json and .txt too. A .json file promises nothing if it is well formed and has none of a room's or a game's keys.
// A .txt file holds levels only if a rule language or the Sokoban reader recognises its text, so it promises nothing,
// unless it is so garbled that they could not tell.
func PromisesLevels(path string, data []byte) bool {
	switch {
	case HasEnding(path, ".room.json", ".game.json", ".sok", ".xsb", ".slc"):
		return true
	case HasEnding(path, ".json"):
		return !isOtherJSON(charset.Read(data).Content)
	}
	return HasEnding(path, ".txt") && isGarbled(data)
}

// isGarbled reports whether even a file's ASCII cannot be read, as in UTF-16 without its mark.
func isGarbled(data []byte) bool {
	return slices.Contains(data, 0) && charset.Read(data).Err() != nil
}

func isOtherJSON(text string) bool {
	for key := range jsontext.Keys(text) {
		switch strings.ToLower(key) {
		case "map", "entities", "rules", "mutators", "powers", "rooms", "source":
			return false
		}
	}
	_, tooDeep := jsontext.TooDeep(text, jsontext.MaxDepth)
	return !tooDeep && gjson.Valid(jsontext.Standard(text))
}
