package collection_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestSpellingsOfOneBoard(t *testing.T) {
	want := []string{"    ########", "#####  .$  #", "#+$*       #", "############"}
	for name, text := range map[string]string{
		"plain":              strings.Join(want, "\n"),
		"dashes":             "----########\n#####--.$--#\n#+$*_______#\n############--",
		"letters":            "    ########\n#####  .b  #\n#PbB       #\n############",
		"W for wall":         "    WWWWWWWW\nWWWWW  .b  W\nWPbB       W\nWWWWWWWWWWWW",
		"indented":           "      ########\n  #####  .$  #  \n  #+$*       #\t\n  ############",
		"tab indent":         "\t    ########\n\t#####  .$  #\n\t#+$*       #\n\t############",
		"tabs of four":       "\t########\n#####  .$  #\n#+$*\t   #\n############",
		"quoted":             ">     ########\n> #####  .$  #\n> #+$*       #\n> ############\n>",
		"quoted twice":       "> >     ########\n> > #####  .$  #\n> > #+$*       #\n> > ############",
		"runs":               "4-8#\n5#2-.$2-#\n#+$*7-#\n12#",
		"runs of spaces":     "4 8#|5#2 .$2 #|#+$*7 #|12#",
		"groups":             "2(2-)2(2(2#))|5#2-.$2-#|#+$*7-#|3(4#)|",
		"rows on two lines":  "4-8#|5#2-.$2-#|\n#+$*7-#|12#",
		"no last separator":  "4-8#|5#2-.$2-#\n#+$*7-#|12#",
		"split count":        "4-8#|5#2-.$2-#|#+$*7-#|1\n2#",
		"split group":        "4-8#|5#2-.$2-#|#+$*7-#|3(2#\n2#)",
		"split row":          "4-8#|5#2-.\n$2-#|#+$*7-#|12#",
		"comments":           "    ######## ; top\n#####  .$  # // two\n#+$*       #   start here\n############ :: end",
		"code fence":         "```text\n" + strings.Join(want, "\n") + "\n```",
		"rules around it":    "------\n" + strings.Join(want, "\n") + "\n" + strings.Repeat("*", 40),
		"ornaments round it": "+---+\n" + strings.Join(want, "\n") + "\n...",
	} {
		t.Run(name, func(t *testing.T) {
			level := readOne(t, text)
			require.NoError(t, level.Err)
			assert.Equal(t, want, level.Rows)
		})
	}
}

func TestUnusualBoardsAreKeptWhole(t *testing.T) {
	for name, text := range map[string]string{
		"starts solved":     "####\n#@*#\n####",
		"boxes outside":     " * *\n#####\n#@$.#  $\n#####\n  .",
		"boxes for a wall":  " ***\n# @ #\n# $.#\n#####",
		"empty row":         "# # #\n-\n#####\n#@$.#\n#####\n_\n ###",
		"one row":           "#@$.#",
		"no walls":          "@$.",
		"open":              "###\n@ $ .\n###",
		"diagonal walls":    "   #\n  # #\n # @ #\n# $ . #\n #   #\n  # #\n   #",
		"as wide as can be": "#@$." + strings.Repeat("#", 1020),
	} {
		t.Run(name, func(t *testing.T) {
			level := readOne(t, text)
			require.NoError(t, level.Err)
			assert.Equal(t, strings.NewReplacer("-", "", "_", "").Replace(text), strings.Join(level.Rows, "\n"))
		})
	}
}

func TestSpelledFloorOfAnOpenBoardIsKept(t *testing.T) {
	assert.Equal(t, []string{"#####", "#@$.  ", "#####"}, readOne(t, "#####\n#@$.--   \n#####").Rows)
}

func TestTextIsNoBoard(t *testing.T) {
	for name, text := range map[string]string{
		"rule":          "##########",
		"fancy rule":    "#*#*#*#*#*#",
		"banner":        "#########\n#       #\n# Hello #\n#       #\n#########",
		"number banner": "######\n# 12 #\n######",
		"hash comments": "#\n# By me@example.org\n#\n#\n#",
		"commented out": "; #####\n; #@$.#\n; #####\n:: #@$.#",
		"comment block": "Comment:\nBOARD\n\nrrr\nTitle: no\nComment-End:",
		"legend":        "# wall\n@ player\n$ box\n. goal",
		"table":         "+---+---+\n| 1 | 2 |\n+---+---+",
	} {
		t.Run(name, func(t *testing.T) {
			c := read(t, text+"\n\nOne\nBOARD\n\n"+text+"\n\nTwo\nBOARD\n\n"+text)
			require.Len(t, c.Levels, 2)
			for i, title := range []string{"One", "Two"} {
				assert.Equal(t, boardRows, c.Levels[i].Rows)
				assert.Equal(t, title, c.Levels[i].Title)
				assert.Empty(t, c.Levels[i].Solutions)
			}
		})
	}
}

func TestUnendedCommentSwallowsNothing(t *testing.T) {
	assert.Len(t, read(t, "BOARD\nComment: easy\n\nBOARD\nComment:\n\nBOARD\nComment:\nBOARD\nComment_End:").Levels, 3)
}

func TestOneBoardALine(t *testing.T) {
	c := read(t, "5#|#@$.#|5#\n5#|#.$@#|5#\n")
	require.Len(t, c.Levels, 2)
	assert.Equal(t, "#.$@#", c.Levels[1].Rows[1])
}

func TestBadLevelStopsNoOther(t *testing.T) {
	for _, test := range []struct {
		text, message string
		is            error
	}{
		{"#####\n# $.#\n#####", "no player", nil},
		{"#####\n#   #\n#####", "no player", nil},
		{"#####\n#@ .#\n#####", "no box", nil},
		{"######\n#@$$.#\n######", "2 boxes but 1 goal", nil},
		{"######\n#@$x.#\n######", `line 6: unknown glyph "x"`, nil},
		{"######\n#@$. #\n# hi #\n######", `line 7: unknown glyph "h"`, nil},
		{"#######\n#@$.  #\n# 1 2 #\n#######", "line 7: a number stands alone", nil},
		{"5#|#@$.#|5#3", `the count "3" has nothing`, nil},
		{"5#|#@$.#|2(#", "never closed", nil},
		{"5#|#@$.#)|5#", "never opened", nil},
		{"5#|#@$.0-#|5#", "a count of 0", nil},
		{"######\n#@$.@#\n######", "2 players", room.ErrUnsupported},
		{" # # # #\n# @ $ . #\n # # # #", "hexagonal", room.ErrUnsupported},
		{"BOARD\nGame: Trioban", `"Trioban"`, room.ErrUnsupported},
		{"#@$.1021-|\n-#", "1025 x 2 tiles", commands.ErrLimit},
		{"#@$.1021#", "1025 x 1 tiles, past the limit of 1024", commands.ErrLimit},
		{"#@$.#|1024(#|)", "5 x 1025 tiles, past the limit of 1024", commands.ErrLimit},
		{"#@$.#|99999(#|)", "limit of 1024", commands.ErrLimit},
		{"#@$.18446744073709551617#", "limit of 1024", commands.ErrLimit},
		{"#@$." + strings.Repeat("(", 65) + "#" + strings.Repeat(")", 65), "limit of 64", commands.ErrLimit},
	} {
		t.Run(test.message, func(t *testing.T) {
			c := read(t, "BOARD\n\n"+test.text+"\n\nBOARD")
			require.Len(t, c.Levels, 3)
			bad := c.Levels[1]
			require.ErrorContains(t, bad.Err, test.message)
			assert.Regexp(t, "^line 5: ", bad.Err.Error())
			if test.is != nil {
				require.ErrorIs(t, bad.Err, test.is)
			}
			assert.Equal(t, 5, bad.Line)
			assert.Nil(t, bad.Rows)
			assert.Nil(t, bad.RoomJSON())
			assert.Equal(t, boardRows, c.Levels[0].Rows)
			assert.Equal(t, boardRows, c.Levels[2].Rows)
			assert.Equal(t, 3, c.Levels[2].Number)
		})
	}
}

func TestHugeBoardsShareABudget(t *testing.T) {
	// One long row and many short ones: a million tiles that are quick to read.
	c := read(t, strings.Repeat("#@$.#1019#|1023(#|)\n\n", 1000)+"BOARD")
	require.NoError(t, c.Levels[0].Err)
	require.ErrorIs(t, c.Levels[70].Err, commands.ErrLimit)
	assert.Equal(t, boardRows, c.Levels[1000].Rows, "an ordinary level needs no budget")
}
