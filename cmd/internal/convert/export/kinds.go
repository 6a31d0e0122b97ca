package export

import (
	"bytes"
	"regexp"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

func movesKind() safefile.Kind { return files.Matching("a list of Sokoban moves", `\A[lurdLURD\s]*\z`) }

// exportedLevel is one level as writeSOK spells it, with its moves.
var exportedLevel = regexp.MustCompile(`([#@+$*. -]+\n)+(Title: .*\n)?(Author: .*\n)?\n(Solution|Saved game) \d+/\d+\n([lurdLURD]+\n)+\n?`)

// collectionKind matches only an earlier export, of no more levels than this one. Any other collection is somebody's source.
func collectionKind(text []byte, levels int) safefile.Kind {
	return safefile.Kind{Name: "an earlier export of these levels", Matches: func(_ string, old []byte) bool {
		if bytes.Equal(old, text) {
			return true
		}
		onlyExported := len(exportedLevel.ReplaceAll(old, nil)) == 0
		return onlyExported && len(exportedLevel.FindAllIndex(old, -1)) <= levels
	}}
}
