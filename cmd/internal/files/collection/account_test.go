package collection_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestWhatLooksLikeABoardKeepsItsNumberAndItsMoves(t *testing.T) {
	for text, message := range map[string]string{
		"#######\n#     #\n#. B& #\n#     #\n#######": `line 9: unknown glyph "&"`,
		"#######\n# ooo #\n#xxx P#\n#######":          `unknown glyph "o"`,
		"XXXXX\nX@*.X\nXXXXX":                         `unknown glyph "X"`,
		"█████\n█☺□·█\n█████":                         `unknown glyph "█"`,
		"11111\n12341\n11111":                         "line 7",
		"top: #####\nmid: #@$.#\nend: #####":          `unknown glyph "m"`,

		"######  ^_^\n#    #  o_o\n#@.$ #\n######":         `line 8: "#    #  o_o" touches the board`,
		"######\n#@.$ #\n#    #  o_o\n######":              `line 9: unknown glyph "o"`,
		"######\n#@.$ #\n#    #\n###### the end":           `line 10: "###### the end" touches the board`,
		"o_o ######\n    #@.$ #\n    ######":               `line 7: "o_o ######" touches the board`,
		"#####  ^_^\n#####\n#@$.#\n#####":                  `line 7: "#####  ^_^" touches the board`,
		"   ABCDE\n  +-----\n 1|#####\n 2|#@$.#\n 3|#####": "the rows are numbered",
		"1 #####\n2 #@$.#\n3 #####":                        "the rows are numbered",
		"3#####\n2#@$.#\n1#####":                           "the rows are numbered",
	} {
		c := read(t, "; One\nBOARD\nSolution: R\n\n"+text+"\nSolution: LL\n\n; Three\nBOARD\nSolution: RRR\n")
		require.Len(t, c.Levels, 3, text)
		require.ErrorContains(t, c.Levels[1].Err, message, text)
		assert.Equal(t, []string{"r", "ll", "rrr"}, allMoves(t, c), text)
	}
}

func TestTextUnderASolutionsHeadingIsMovesOrAFault(t *testing.T) {
	for text, line := range map[string]int{
		"Solution: 1-4l2,1-2u1":                4,
		"Solution\n1-4l2,1-2u1":                5,
		"Solution\n\n1-4l2,1-2u1":              6,
		"Best solution 2/1\nSolver: Sam\nENNE": 6,
		"Solution:\n\neast, east\n\nTwo":       6,
		"Saved game = →→":                      4,
		"Moves: right right":                   4,
	} {
		c := read(t, "BOARD\n"+text+"\n\nBOARD\nSolution: R")
		require.Len(t, c.Levels[0].Solutions, 1, text)
		require.ErrorContains(t, c.Levels[0].Solutions[0].Err, fmt.Sprintf("line %d: ", line), text)
		assert.Len(t, c.Levels[1].Solutions, 1, text)
	}
	for text, want := range map[string]string{
		"Solution:\n\nTwo": "", "Solution: none": "", "Best solution: 29 / 4": "", "Solution: 12 moves, 3 pushes": "", "Solution\nby Sam\nrrU": "rru",
	} {
		assert.Equal(t, []string{want, ""}, allMoves(t, read(t, "BOARD\n"+text+"\n\nBOARD")), text)
	}
}

func TestXMLAccountsForItsElements(t *testing.T) {
	c := read(t, "<SokobanLevels>\n<L>@$.</L>\n<Level><L>@$.</L><Solution>1-4</Solution><Moves>12</Moves></Level></SokobanLevels>")
	require.Len(t, c.Levels, 2)
	require.ErrorContains(t, c.Levels[0].Err, "line 2: a <l> stands outside any <level>")
	require.Len(t, c.Levels[1].Solutions, 1)
	require.ErrorContains(t, c.Levels[1].Solutions[0].Err, `line 3: "1-4"`)
}

func TestAnotherGameIsUnsupportedHoweverItIsNamed(t *testing.T) {
	for _, note := range []string{"Game = Trioban", "game=hexoban", "Game - Trioban", "; Variant Octoban", "Game type: Multiban"} {
		for _, layout := range []string{"X\n\nBOARD", "X\nBOARD", "BOARD\nX"} {
			require.ErrorIs(t, readOne(t, strings.Replace(layout, "X", note, 1)).Err, room.ErrUnsupported, "%q in %q", note, layout)
		}
	}
	assert.NoError(t, readOne(t, "Game = Boxxle\n\nBOARD").Err)
}

func TestASolutionsNotesAreNotTheLevels(t *testing.T) {
	const solved = "One\n\nBOARD\n\nSolution\nR\nTitle: my best\nAuthor: Solver Sam\n\nTwo\n\nBOARD"
	level := read(t, "Collection: C\nAuthor: Ann\n\n"+solved).Levels[0]
	assert.Equal(t, "One by Ann", level.Title+" by "+level.Author)
	assert.Empty(t, read(t, solved).Levels[0].Author)
}

func TestTheOnlyLineBeforeABoardIsItsTitle(t *testing.T) {
	for text, want := range map[string][]string{
		"One\n\nBOARD\nTwo\n\nBOARD\nThree\n\nBOARD":                                {"One", "Two", "Three"},
		"Collection: C\n\nTime: the cellar\n\nBOARD\n\nBest of times: two\n\nBOARD": {"Time: the cellar", "Best of times: two"},
		"BOARD\nDifficulty: 1\n\nBOARD\nDifficulty: 2":                              {"", ""},
	} {
		var titles []string
		for _, level := range read(t, text).Levels {
			titles = append(titles, level.Title)
		}
		assert.Equal(t, want, titles)
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	for _, text := range []string{sampleText, sampleXML, "rrU"} {
		_, err := collection.Read(ctx, charset.Text{Content: text})
		require.ErrorIs(t, err, context.Canceled)
	}
}

// written is a level as someone wrote it down, with or without slips.
type written struct {
	rows        []string
	boardIsGood bool
	moves       []string // "" for a list that is spoilt.
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func writeBoard(r *rand.Rand, text *strings.Builder) written {
	gap := strings.Repeat(" ", r.IntN(4))
	wall := strings.Repeat("#", 5+len(gap))
	w := written{rows: []string{wall, "#   " + gap + "#", "#@" + gap + "$.#", wall}}
	board, y := strings.Join(w.rows, "\n"), r.IntN(len(w.rows))
	switch row := w.rows[y]; r.IntN(8) {
	case 0:
		board = strings.NewReplacer("@", pick(r, "&", "A", "☺"), "$", pick(r, "o", "B", "%"), ".", pick(r, ".", "x", "^")).Replace(board)
	case 1:
		board = strings.ReplaceAll(board, "#", pick(r, "X", "█", "=", "O"))
	case 2:
		board = strings.Replace(board, row, row+pick(r, "  ^_^", " o_o", " <- here", "!"), 1)
	case 3:
		x := 1 + r.IntN(len(row)-2)
		board = strings.Replace(board, row, row[:x]+pick(r, "x", "?", "é")+row[x+1:], 1)
	case 4:
		numbered := make([]string, len(w.rows))
		for i, row := range w.rows {
			numbered[i] = fmt.Sprint(i+1, "|", row)
		}
		board = strings.ReplaceAll(strings.Join(numbered, "\n"), "|", pick(r, "|", " ", ": ", ". ", ""))
	default:
		w.boardIsGood = true
	}
	text.WriteString(board + "\n")
	return w
}

func writeLevel(r *rand.Rand, text *strings.Builder) written {
	text.WriteString(pick(r, "", "The cellar\n", "; 12\n", "Level 3\n\n", "## Attic\n\n", "Rudolf\n\n"))
	w := writeBoard(r, text)
	text.WriteString(pick(r, "", "\n", "Author: Ann\n", "\nQuite hard.\n\n"))
	for range r.IntN(3) {
		good := pick(r, "r", "rrurr", "ludrrr")
		spelled := pick(r, good, good, strings.ToUpper(good), good+"x"+good, "1-4l2,1-2u1", "east then north", "→→")
		text.WriteString(pick(r, "Solution: ", "Solution\n", "Best Solution 3/1\n", "Saved game:\n") + spelled + pick(r, "\n", "\n\n", "\nSolver: Sam\n\n"))
		if !strings.EqualFold(spelled, good) {
			good = ""
		}
		w.moves = append(w.moves, good)
	}
	text.WriteString("\n")
	return w
}

// Every level and every move list comes out in its place, as it was meant or else with a fault.
func TestNothingDisappears(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var text strings.Builder
		levels := make([]written, 1+r.IntN(4))
		for i := range levels {
			levels[i] = writeLevel(r, &text)
		}
		c := read(t, text.String())
		require.Len(t, c.Levels, len(levels), text.String())
		for i, want := range levels {
			got := c.Levels[i]
			if want.boardIsGood || got.Err == nil {
				require.Equal(t, want.rows, got.Rows, "level %d: %v, in\n%s", i+1, got.Err, &text)
			}
			require.Len(t, got.Solutions, len(want.moves), "level %d in\n%s", i+1, &text)
			for j, s := range got.Solutions {
				require.Equal(t, want.moves[j], movesOf(s), "level %d in\n%s", i+1, &text)
				require.Equal(t, want.moves[j] == "", s.Err != nil, "level %d in\n%s", i+1, &text)
			}
		}
	}
}
