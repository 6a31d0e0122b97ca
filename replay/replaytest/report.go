package replaytest

import (
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/replay"
)

// explain adds every wrong field and both boards to a desync.
func explain(err error) error {
	desync, ok := errors.AsType[*replay.DesyncError](err)
	if !ok {
		return err
	}
	const mostFields = 40
	var report strings.Builder
	for _, diff := range desync.Diffs[:min(len(desync.Diffs), mostFields)] {
		fmt.Fprintf(&report, "  %s\n", diff)
	}
	if desync.Recorded != nil {
		report.WriteString("\n" + sideBySide(desync.Recorded.Board(), desync.Actual.Board()))
	}
	advice := mend
	if strings.Contains(desync.Error(), ": sync test: ") {
		advice = "a new golden will not help: keep all state in the room's declared fields"
	}
	return fmt.Errorf("%w\n\n%s\n%s", err, &report, advice)
}

func sideBySide(recorded, actual []string) string {
	width := max(len(recorded[0]), len("recorded"))
	var boards strings.Builder
	fmt.Fprintf(&boards, "  %-*s   actual\n", width, "recorded")
	for y := range max(len(recorded), len(actual)) {
		left, right, sign := rowOf(recorded, y), rowOf(actual, y), ' '
		if left != right {
			sign = '|'
		}
		fmt.Fprintf(&boards, "  %-*s %c %s\n", width, left, sign, right)
	}
	return boards.String()
}

func rowOf(board []string, y int) string {
	if y < len(board) {
		return board[y]
	}
	return ""
}
