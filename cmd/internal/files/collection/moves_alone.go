package collection

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// countAfterMove is how a script repeats a command. In LURD the star would mean nothing, and the count would go to the next move.
var countAfterMove = regexp.MustCompile(`\*\s*\d`)

// StartsWithMoves reports whether a text starts with LURD, after any comments and a heading. A script never does.
func StartsWithMoves(head []byte) bool {
	list := soleList(head)
	if len(list.lines) == 0 {
		return false
	}
	first, _, _ := strings.Cut(list.lines[0].text, " ")
	return list.headed || isMoves(first) || isMoves(list.lines[0].text) || isDamagedMoves(first, 3)
}

// ReadMoves reads a text that is one move list and nothing else, but for comments and a heading.
func ReadMoves(data []byte) Solution {
	list := soleList(data)
	if len(list.lines) == 0 {
		return Solution{}
	}
	if i := slices.IndexFunc(list.lines, func(l line) bool { return countAfterMove.MatchString(l.text) }); i >= 0 {
		return Solution{Err: atLine(list.lines[i].number, errors.New(`in LURD a count comes before its move, as in "3r"`))}
	}
	return list.solution()
}

func soleList(data []byte) moveList {
	var list moveList
	ctx := context.Background()
	for _, l := range splitLines(ctx, normalize(ctx, charset.Read(data).Content)) {
		text, _, _ := strings.Cut(l.text, "#")
		if m := bareHeading.FindStringSubmatch(firstRunes(text, maxHeadingBytes)); m != nil && len(list.lines) == 0 && !isMoves(text) {
			list.headed = true
			_, text, _ = strings.Cut(text, ":")
		}
		l.text = moveText(text)
		if l.text != "" {
			list.lines = append(list.lines, l)
		}
	}
	return list
}
