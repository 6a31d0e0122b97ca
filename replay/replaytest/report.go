package replaytest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/replay"
)

// With these a failure fits a screen.
const (
	mostDetails, mostDetailColumns = 6, 150
	mostRows, mostColumns          = 13, 36
)

func evidenceOf(desync *replay.DesyncError) string {
	var details []string
	for _, diff := range desync.Diffs {
		details = append(details, diff.String())
	}
	if desync.Recorded == nil {
		return evidence(details, nil, nil)
	}
	return evidence(details, desync.Recorded.Board(), desync.Actual.Board())
}

// evidence is the paragraphs under a failure's headline: the first few wrong fields, and both boards.
func evidence(details, recorded, actual []string) string {
	var lines []string
	for _, detail := range details[:min(len(details), mostDetails)] {
		if len([]rune(detail)) > mostDetailColumns {
			detail = fmt.Sprintf("%.*s...", mostDetailColumns, detail)
		}
		lines = append(lines, detail)
	}
	if more := len(details) - mostDetails; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return paragraph(lines) + paragraph(sideBySide(recorded, actual))
}

func paragraph(lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return "\n\n  " + strings.Join(lines, "\n  ")
}

// sideBySide shows two boards, or of large ones the part around their first difference.
func sideBySide(recorded, actual []string) []string {
	height, width := max(len(recorded), len(actual)), 0
	if height == 0 {
		return nil
	}
	for _, row := range slices.Concat(recorded, actual) {
		width = max(width, len([]rune(row)))
	}
	x, y := firstDifference(recorded, actual)
	left, top := windowStart(x, mostColumns, width), windowStart(y, mostRows, height)
	columns := max(min(width, mostColumns), len("recorded"))
	lines := []string{fmt.Sprintf("%-*s   actual", columns, "recorded")}
	if width > mostColumns || height > mostRows {
		lines[0] += fmt.Sprintf(", from tile %d,%d", left, top)
	}
	for y := top; y < min(top+mostRows, height); y++ {
		was, now, sign := cut(rowOf(recorded, y), left), cut(rowOf(actual, y), left), ' '
		if was != now {
			sign = '|'
		}
		lines = append(lines, fmt.Sprintf("%-*s %c %s", columns, was, sign, now))
	}
	return lines
}

func firstDifference(recorded, actual []string) (x, y int) {
	for y := range max(len(recorded), len(actual)) {
		if was, now := rowOf(recorded, y), rowOf(actual, y); !slices.Equal(was, now) {
			for x < min(len(was), len(now)) && was[x] == now[x] {
				x++
			}
			return x, y
		}
	}
	return 0, 0
}

func windowStart(middle, size, whole int) int { return max(min(middle-size/2, whole-size), 0) }

func rowOf(board []string, y int) []rune {
	if y < len(board) {
		return []rune(board[y])
	}
	return nil
}

func cut(row []rune, left int) string {
	return string(row[min(left, len(row)):min(left+mostColumns, len(row))])
}
