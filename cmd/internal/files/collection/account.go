package collection

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// The finders take what they can read. This file accounts for the rest: what looks like a board, like a row of one,
// or like a solution becomes a fault with its line, and never a note.

// ruleMarks are what underlines and other empty lines are made of.
const ruleMarks = "-=_~*#.?!) "

var (
	twoWalls      = regexp.MustCompile(`#[ .@+$*_-]*#`)
	walledPiece   = regexp.MustCompile(`#[ .@+$*_-]*[@$][ .@+$*_-]*#`)
	leadingNumber = regexp.MustCompile(`^[ \t]*(\d{1,9})\D*$`)
	// "Solution", "Best solution 12/3 (by hand):", and whatever follows the colon.
	bareHeading = regexp.MustCompile(`(?i)^(?:best )?(?:` + headingWords + `)(?:/\pL+| by [^:=]*|\([^)]*\)|[^\pL:=])*(?:[:=]\s*(.*))?$`)
	// What stands under a heading in place of moves: "none", "12/3", "12 moves, 3 pushes".
	noMoves = regexp.MustCompile(`(?i)^(?:none|no|yes|unknown|n/a|not found|\(?\d{1,7}(?: ?/ ?\d+)*|(?:[ ,/(]*\d+ *(?:moves?|push(?:es)?))+)?[` + ruleMarks + `]*$`)
)

// withStrayBoards adds the blocks between the boards that look like boards too.
func withStrayBoards(ctx context.Context, lines []line, boards []span) []span {
	all := make([]span, 0, len(boards))
	from := 0
	for _, board := range boards {
		all = append(appendStrays(ctx, all, lines[:board.from], from), board)
		from = board.to
	}
	return appendStrays(ctx, all, lines, from)
}

func appendStrays(ctx context.Context, boards []span, lines []line, from int) []span {
	for from < len(lines) && ctx.Err() == nil {
		wall, to := wallOf(lines[from]), from+1
		for wall != "" && to < len(lines) && !lines[to].apart && wallOf(lines[to]) == wall && ctx.Err() == nil {
			to++
		}
		if wall != "" && looksLikeBoard(lines[from:to], wall) {
			boards = append(boards, span{from, to})
		}
		from = to
	}
	return boards
}

// wallOf returns the glyph that would be a line's wall if the line were a row, or "".
func wallOf(l line) string {
	text := strings.Trim(l.text, floors)
	if text == "" || l.verbatim || isComment(l) || strings.HasPrefix(text, "//") {
		return ""
	}
	if strings.Count(text, "#") > 1 && twoWalls.MatchString(text) {
		return "#"
	}
	_, size := utf8.DecodeRuneInString(text)
	if wall := text[:size]; strings.HasSuffix(text, wall) && !strings.ContainsAny(wall, directions+"|") {
		return wall
	}
	return ""
}

// looksLikeBoard wants a piece between walls, or else a frame round several glyphs that are not a banner's words.
func looksLikeBoard(rows []line, wall string) bool {
	const fewestRows = 3
	if wall == "#" && slices.ContainsFunc(rows, func(l line) bool { return walledPiece.MatchString(l.text) }) {
		return true
	}
	if len(rows) < fewestRows || !hasOnly(rows[0].text, wall+floors) {
		return false
	}
	glyphs := map[rune]bool{}
	for _, row := range rows {
		inside := strings.Trim(strings.Trim(row.text, floors), wall)
		if isCaption(inside) {
			return false
		}
		for _, glyph := range inside {
			if !strings.ContainsRune(wall+floors, glyph) {
				glyphs[glyph] = true
			}
		}
	}
	return len(glyphs) > 1
}

// isCaption reports whether text is set off by spaces, and has a number or a word of three different letters.
func isCaption(text string) bool {
	if !strings.HasPrefix(text, " ") || !strings.HasSuffix(text, " ") {
		return false
	}
	letters := ""
	for _, r := range text {
		switch {
		case !isLetter(r):
			letters = ""
		case !strings.ContainsRune(letters, r):
			letters += string(r)
		}
		if len(letters) >= 3 || unicode.IsDigit(r) {
			return true
		}
	}
	return false
}

// touching returns the lines that no blank one parts from a board.
func touching(lines []line, board span) (beside []line) {
	if board.from > 0 && !lines[board.from].apart {
		beside = append(beside, lines[board.from-1])
	}
	if board.to < len(lines) && !lines[board.to].apart {
		beside = append(beside, lines[board.to])
	}
	return beside
}

// checkBeside refuses a board that has lost a row to the text around it. One whose walls are closed can do without a doubtful line.
func checkBeside(beside []line, enclosed bool) error {
	for _, l := range beside {
		if l.shape == sureRow || wallOf(l) != "#" || isNumberSign(l.text) {
			continue
		}
		if isRowWithLostBytes(l.text) {
			return atLine(l.number, charset.ErrNotUTF8)
		}
		if !enclosed || !hasWords(l.text) && !strings.HasSuffix(l.text, "#") {
			return atLine(l.number, fmt.Errorf(`%s touches the board, and cannot be read as a row; put ";" before a remark`, excerpt(l.text)))
		}
	}
	return nil
}

// areNumbered reports whether the rows with walls start with numbers that go by one, which would be taken for run lengths.
func areNumbered(rows []line) bool {
	var numbers []int
	for _, row := range rows {
		if !strings.ContainsAny(row.text, "#W") {
			continue
		}
		m := leadingNumber.FindStringSubmatch(row.text)
		if m == nil {
			return false
		}
		numbers = append(numbers, levelNumber(m[1]))
	}
	if len(numbers) < 3 {
		return false
	}
	step := numbers[1] - numbers[0]
	for i, number := range numbers {
		if number != numbers[0]+i*step {
			return false
		}
	}
	return step == 1 || step == -1
}

// unreadMoves returns the text under a solution's heading at lines[0] as a move list, for which there will be a verdict.
// endsInTitle says that the last paragraph may introduce the next level.
func unreadMoves(lines []line, endsInTitle bool) (list moveList, used int) {
	head := firstRunes(lines[0].prose(), maxHeadingBytes)
	title, _, _ := strings.Cut(head, ":")
	if lines[0].verbatim || !isHeading(title) {
		return moveList{}, 0
	}
	m := bareHeading.FindStringSubmatch(head)
	if m == nil {
		return moveList{}, 0
	}
	text, at := m[1], 0
	if text == "" {
		at = firstBelowHeading(lines)
		if at == 0 || endsInTitle && isNextTitle(lines[at:]) {
			return moveList{}, 0
		}
		text = firstRunes(lines[at].prose(), maxHeadingBytes)
	}
	if noMoves.MatchString(text) {
		return moveList{}, 0
	}
	return moveList{title: tidyName(title), headed: true, unread: true, lines: []line{{text: text, number: lines[at].number}}}, at + 1
}

// firstBelowHeading returns the first line after the heading and its notes, or 0 if another heading comes first.
func firstBelowHeading(lines []line) int {
	for i := 1; i < len(lines) && !isHeading(lines[i].prose()); i++ {
		key, _ := property(lines[i])
		if key == "" && !lines[i].verbatim && !hasOnly(lines[i].prose(), ruleMarks) {
			return i
		}
	}
	return 0
}

func isNextTitle(lines []line) bool {
	switch first := lines[0]; {
	case hasOnlyMoveLetters(first.text):
		return false
	case first.apart:
		return !slices.ContainsFunc(lines[1:], func(l line) bool { return l.apart })
	default:
		return len(lines) == 1 && levelNumber(first.prose()) >= 0
	}
}

func hasOnlyMoveLetters(text string) bool {
	isOtherLetter := func(r rune) bool { return isLetter(r) && !strings.ContainsRune(directions, r) }
	return directionBytes.hasAny(text) && !strings.ContainsFunc(text, isOtherLetter)
}
