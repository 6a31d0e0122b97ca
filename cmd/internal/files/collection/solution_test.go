package collection_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestSpellingsOfMoves(t *testing.T) {
	for text, want := range map[string]string{
		"lurdLURD":                            "lurdlurd",
		"3r2U":                                "rrruu",
		"2(3(dr)R)":                           "drdrdrrdrdrdrr",
		"rr*uU":                               "rruu",
		"  r r, 2 u\tD":                       "rruud",
		"u1\n2R":                              "urrrrrrrrrrrr",
		"u\n1\n0R":                            "urrrrrrrrrr",
		"2(u\nr\n)":                           "urur",
		"rr\n:: half way\nuU":                 "rruu",
		"rrU\n7":                              "rru",
		"rrU ; best":                          "rru",
		"rrU (3 moves)":                       "rru",
		"rrU (3/1)\nSolver: Dull":             "rru",
		"> > rr\n> > U":                       "rru",
		"Solution: rrU":                       "rru",
		"Solution rrU":                        "rru",
		`solution = "rrU"`:                    "rru",
		"Solution by me (3/1): rr\nU":         "rru",
		"Solution:\n\nDull":                   "dull",
		"Solution\n1\n0r":                     "rrrrrrrrrr",
		"; Solution: rr\n; U":                 "rru",
		"; Solution\n; rr\n; U":               "rru",
		"Dull\nrrU":                           "rru",
		"rr\n\nuu\nSolution 3\ndd\nMoves: ll": "rr uu dd ll",
		"Solution name: Dull\nMoves: 12":      "",
		"Solution\nnone":                      "",
	} {
		assert.Equal(t, []string{want}, allMoves(t, read(t, "BOARD\n"+text)), "%q", text)
	}
}

func TestMovesStayWithTheirBoard(t *testing.T) {
	for _, text := range []string{
		"BOARD\n\nR\n\nBOARD\n\nRR",
		"BOARD\nR\nBOARD\nRR",
		"1\nBOARD\nR\n2\nBOARD\nRR",
		"C\nBOARD\n\nR\n\nD\nBOARD\n\nRR",
		"One\nBOARD\nSolution\nR\nDull\nBOARD\nSolution\nRR",
		"; Set\n\nBOARD\n\nR\n\nBOARD\n\nRR",
		"Solution format: LURD\n\nBOARD\nSolution: R\n\nBOARD\nSolution: RR",
	} {
		assert.Equal(t, []string{"r", "rr"}, allMoves(t, read(t, text)), "%q", text)
	}
}

func TestMovesBeforeAnyBoard(t *testing.T) {
	assert.Equal(t, []string{"r"}, allMoves(t, read(t, "Solution: R\n\nBOARD")))
	c := read(t, "Solution: R\n\nBOARD\n\nBOARD")
	require.ErrorContains(t, c.Levels[0].Solutions[0].Err, "line 1: these moves come before any board")
}

func TestSavedGames(t *testing.T) {
	for text, want := range map[string]bool{
		"savegame\nr": true, "SAVED GAME 2\n\nr": true, "My snapshot: r": true, "Snapshot\nMoves: 1\nDate: today\nr": true,
		"Solution\nr": false, "r": false, "Snapshot taken\n\nSolution\nr": false,
	} {
		level := readOne(t, "BOARD\n\n"+text)
		require.Len(t, level.Solutions, 1, "%q", text)
		assert.Equal(t, want, level.Solutions[0].SavedGame, "%q", text)
	}
}

func TestBadMovesStopNoOthers(t *testing.T) {
	for _, test := range []struct {
		moves, message string
		is             error
	}{
		{"rrxU", `line 5: 'x' is not a move`, nil},
		{"rrrr\nrrrrrrrr?r", `line 6: '?' is not a move`, nil},
		{"rr\nuxu\nrr", `line 6: 'x' is not a move`, nil},
		{"rr3", `line 5: the count "3" has nothing`, nil},
		{"2(r", "never closed", nil},
		{"9(0r)", "a count of 0", nil},
		{"[]Urr", "reverse play", room.ErrUnsupported},
		{"r{dd}U", "pusher", room.ErrUnsupported},
		{"100000000rr", "limit of 100000000", commands.ErrLimit},
		{"4294967297r", "limit of 100000000", commands.ErrLimit},
		{"65536(65536(65536(65536r)))", "limit of 100000000", commands.ErrLimit},
		{strings.Repeat("(", 65) + "r" + strings.Repeat(")", 65), "limit of 64", commands.ErrLimit},
	} {
		t.Run(test.message, func(t *testing.T) {
			level := readOne(t, "BOARD\nSolution\n"+test.moves+"\n\nSolution\nR")
			require.Len(t, level.Solutions, 2)
			bad := level.Solutions[0]
			require.ErrorContains(t, bad.Err, test.message)
			if test.is != nil {
				require.ErrorIs(t, bad.Err, test.is)
			}
			assert.Equal(t, 5, bad.Line)
			assert.Empty(t, movesOf(bad))
			assert.Equal(t, "r", movesOf(level.Solutions[1]))
		})
	}
}

func TestMovesAreStreamed(t *testing.T) {
	s := readOne(t, "BOARD\n10000(9999rl)").Solutions[0]
	assert.Equal(t, 100_000_000, s.Len())
	seen := 0
	for move := range s.Moves() {
		seen++
		if move == 'l' {
			break
		}
	}
	assert.Equal(t, 10_000, seen)
}

func TestEmptyGroupsCannotSpin(t *testing.T) {
	text := strings.Repeat("999999999(", 64) + "*" + strings.Repeat(")", 64) + "R"
	assert.Equal(t, []string{"r"}, allMoves(t, read(t, "BOARD\n"+text)))
}

func TestAttach(t *testing.T) {
	const three = "Ant\nBOARD\n\nBee\nBOARD\n\nCat\nBOARD"
	for _, test := range []struct {
		name, boards, moves string
		want                []string
	}{
		{"one board", "BOARD\nR", "rr\nr\n\nSolution\nuu", []string{"r rrr uu"}},
		{"in order", three, "l\n\nu\n\nr", []string{"l", "u", "r"}},
		{"in order, headed", three, "Solution\nl\n\nSolution\nu\n\nSolution\nr", []string{"l", "u", "r"}},
		{"one a line", three, "l\nuu\nr", []string{"l", "uu", "r"}},
		{"by title", three, "cat\nr\n\nTitle: Ant\nSolution: l", []string{"l", "", "r"}},
		{"by number", three, "Level 3: r\n2: u", []string{"", "u", "r"}},
		{"by bare number", three, "1\nl\n3\nr", []string{"l", "", "r"}},
		{"by number as title", "51\nBOARD\n\n52\nBOARD", "Level 52\nr", []string{"", "r"}},
		{"two under one name", three, "Level 2\n\nSolution\nu\n\nSolution\nd", []string{"", "u d", ""}},
	} {
		t.Run(test.name, func(t *testing.T) {
			c, moves := read(t, test.boards), read(t, test.moves)
			assert.False(t, c.MovesOnly())
			assert.True(t, moves.MovesOnly())
			require.NoError(t, c.Attach(moves))
			assert.Equal(t, test.want, allMoves(t, c))
		})
	}
	for moves, message := range map[string]string{
		"l\n\nu":                 "cannot tell which of 3 boards",
		"Cat\nl\n\nu\n\nr":       "cannot tell which of 3 boards",
		"Level 1: l\nLevel 4: u": `line 2: these moves are for "Level 4"`,
		"BOARD":                  "moves alone",
		strings.Repeat(strings.Repeat("r", 70)+"\n", 2) + "R": "cannot tell which of 3 boards",
	} {
		c := read(t, three)
		require.ErrorContains(t, c.Attach(read(t, moves)), message)
		assert.Equal(t, []string{"", "", ""}, allMoves(t, c))
	}
}
