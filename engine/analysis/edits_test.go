package analysis_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/state"
)

func sokobanFile(t *testing.T, rows ...string) *state.File {
	t.Helper()
	file, err := engine.Parse(fmt.Appendf(nil, `{"rules": "sokoban", "map": ["%s"]}`, strings.Join(rows, `", "`)))
	require.NoError(t, err)
	return file
}

func TestEditsAgreeWithEditingTheFile(t *testing.T) {
	rows := []string{"#@ $#.", "#    "}
	type outcome struct {
		x, y   int
		glyph  string
		status solver.Status
		moves  int
	}
	var want []outcome
	for y, row := range rows {
		for x := range row {
			for glyph := range strings.SplitSeq(" #$.@", "") {
				edited := slices.Clone(rows)
				edited[y] = row[:x] + glyph + row[x+1:]
				if eng, err := engine.Start(sokobanFile(t, edited...), 0); err == nil && edited[y] != row {
					report := analyze(t, eng, analysis.Options{Jobs: 1})
					want = append(want, outcome{x, y, glyph, report.Status, report.Moves})
				}
			}
		}
	}
	require.Contains(t, want, outcome{4, 0, " ", solver.Solved, 3})
	for _, jobs := range []int{1, 3} {
		edits, err := analysis.Edits(t.Context(), sokobanFile(t, rows...), 1, analysis.Options{Jobs: jobs})
		require.NoError(t, err)
		var got []outcome
		for _, edit := range edits {
			got = append(got, outcome{edit.X, edit.Y, edit.Glyph, edit.Status, edit.Moves})
		}
		assert.Equal(t, want, got)
	}
}

func TestAnotherGlyphForFloorRemovesNothing(t *testing.T) {
	edits, err := analysis.Edits(t.Context(), sokobanFile(t, "@-$.#"), 1, analysis.Options{})
	require.NoError(t, err)
	var removed []string
	for _, edit := range edits {
		if edit.Removes {
			removed = append(removed, edit.Was)
		}
	}
	assert.Equal(t, []string{"#"}, removed)
}

func TestProgressCountsTheEditsThatDoNotLoad(t *testing.T) {
	var last analysis.Progress
	options := analysis.Options{Jobs: 1, Report: func(p analysis.Progress) { last = p }}
	edits, err := analysis.Edits(t.Context(), sokobanFile(t, "@$."), 1, options)
	require.NoError(t, err)
	assert.Empty(t, edits)
	assert.Equal(t, analysis.Progress{EditsTried: 9, Edits: 9}, last)
}

func TestStoppedEditsKeepWhatIsFinished(t *testing.T) {
	file := sokobanFile(t, "# @ $ .#")
	all, err := analysis.Edits(t.Context(), file, 1, analysis.Options{})
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told []analysis.Edit
	stopHalfway := func(p analysis.Progress) {
		if p.Tried != nil {
			told = append(told, *p.Tried)
		}
		if 2*p.EditsTried >= p.Edits {
			cancel()
		}
	}
	some, err := analysis.Edits(ctx, file, 1, analysis.Options{Jobs: 1, Report: stopHalfway})
	require.ErrorIs(t, err, context.Canceled)
	require.NotEmpty(t, some)
	require.Less(t, len(some), len(all))
	assert.Equal(t, all[:len(some)], some)
	assert.Equal(t, some, told)
}

func TestTooManyEditsAreRefused(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat(" ", 200)}, 200)
	rows[0] = "@$."
	_, err := analysis.Edits(t.Context(), sokobanFile(t, rows...), 1, analysis.Options{})
	require.ErrorIs(t, err, commands.ErrLimit)
}
