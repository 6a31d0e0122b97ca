package collection

import (
	"iter"
	"slices"
	"strings"
)

// A span is lines[from:to].
type span struct{ from, to int }

// findBoards yields the boards among lines that have been given their shapes.
func findBoards(lines []line) iter.Seq[span] {
	return func(yield func(span) bool) {
		for from, to := 0, 0; from < len(lines); from = to {
			to = from + 1
			if lines[from].shape == notRow {
				continue
			}
			for to < len(lines) && lines[to].shape != notRow && !lines[to].apart {
				to++
			}
			for from < to {
				end, next := firstPart(lines[from:to])
				board, ok := trimBoard(lines[from : from+end])
				if ok && !yield(span{from + board.from, from + board.to}) {
					return
				}
				from += next
			}
		}
	}
}

// firstPart parts boards that have no blank line between them, only a title
// that looks like a row. The first is block[:end]; the rest is block[next:].
func firstPart(block []line) (end, next int) {
	skip := func(i int, sure bool) int {
		for i < len(block) && (block[i].shape == sureRow) == sure {
			i++
			if sure && i < len(block) && isOneLineBoard(block[i-1]) && isOneLineBoard(block[i]) {
				break
			}
		}
		return i
	}
	start := skip(0, false)
	end = skip(start, true)
	above := countPieces(block[start:end])
	next = skip(end, false)
	for next < len(block) {
		after := skip(next, true)
		below := countPieces(block[next:after])
		isBanner := hasShape(block[end:next], walledText) && isSolidWall(block[end-1])
		if end == next || isBanner || isOuterRow(block[end-1]) && isOuterRow(block[next]) && areTwoBoards(above, below) {
			return end, next
		}
		above, end = above.plus(below), after
		next = skip(end, false)
	}
	return len(block), len(block)
}

func areTwoBoards(a, b pieces) bool {
	return a.players+a.boxes > 0 && b.players+b.boxes > 0 && (a.playable() || b.playable()) && !a.plus(b).playable()
}

func isOneLineBoard(l line) bool {
	return l.shape == sureRow && strings.Contains(l.text, "|") && countPieces([]line{l}).playable()
}

func isOuterRow(l line) bool {
	return hasOnly(l.text, "#W*B"+floors+runMarks) || strings.Contains(l.text, "|")
}

func isSolidWall(l line) bool { return hasOnly(strings.TrimLeft(l.text, blanks), "#") }

func isEmptyRow(l line) bool { return hasOnly(l.text, floors+runMarks) }

func hasShape(rows []line, s shape) bool {
	return slices.ContainsFunc(rows, func(l line) bool { return l.shape == s })
}

func hasAny(rows []line, symbols string) bool {
	return slices.ContainsFunc(rows, func(l line) bool { return strings.ContainsAny(l.text, symbols) })
}

// trimBoard finds the board in a block of row-like lines, if there is one.
// Doubtful lines at its top and bottom are decoration when the board can be
// played with them, and otherwise text.
func trimBoard(block []line) (span, bool) {
	anchors := func(l line) bool {
		return l.shape == sureRow || l.shape == damagedRow && strings.ContainsAny(l.text, "@$")
	}
	core := span{slices.IndexFunc(block, anchors), len(block)}
	if core.from < 0 { // A board needs no walls, but then nothing else may be in doubt.
		return span{0, len(block)}, !slices.ContainsFunc(block, func(l line) bool {
			return l.shape != maybeRow || hasWords(l.text)
		}) && hasAny(block, "@$") && countPieces(block).playable()
	}
	for !anchors(block[core.to-1]) {
		core.to--
	}
	wide := withDecoration(block, core)
	for _, s := range [...]span{wide, {wide.from, core.to}, {core.from, wide.to}} {
		if s != core && countPieces(block[s.from:s.to]).playable() {
			return s, true
		}
	}
	return core, isBoard(block[core.from:core.to])
}

// withDecoration widens core by the doubtful lines that are written as it is.
func withDecoration(block []line, core span) span {
	rows := block[core.from:core.to]
	letters, counts, width := hasAny(rows, letterGlyphs), hasAny(rows, runMarks), 0
	for _, row := range rows {
		width = max(width, len(row.text))
	}
	fits := func(l line) bool {
		isRule := len(l.text) > width && hasOnly(l.text, "*")
		return l.shape == maybeRow && !isRule &&
			(letters || !strings.ContainsAny(l.text, letterGlyphs)) &&
			(counts || !runMarkBytes.hasAny(l.text))
	}
	wide := core
	for i := core.from - 1; i >= 0 && fits(block[i]); i-- {
		if !isEmptyRow(block[i]) {
			wide.from = i
		}
	}
	for i := core.to; i < len(block) && fits(block[i]); i++ {
		if !isEmptyRow(block[i]) {
			wide.to = i + 1
		}
	}
	return wide
}

// isBoard tells a board, even a bad one, from a rule or a banner of "#".
func isBoard(rows []line) bool {
	if countPieces(rows).players > 0 || slices.ContainsFunc(rows, func(l line) bool {
		return l.shape != walledText && strings.ContainsAny(l.text, "$b")
	}) {
		return true
	}
	height, solid := 0, true
	for _, row := range rows {
		height += 1 + strings.Count(row.text, "|")
		solid = solid && isSolidWall(row)
	}
	return height >= 3 && !solid && !hasShape(rows, damagedRow) && !hasShape(rows, walledText)
}
