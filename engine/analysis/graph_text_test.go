package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
)

func dotOf(t *testing.T, rows string) string {
	t.Helper()
	var text strings.Builder
	require.NoError(t, analyze(t, roomOf(t, "sokoban", rows), analysis.Options{Graph: true}).Graph.WriteDOT(&text))
	return text.String()
}

// The box can be pushed right twice, or down onto the bottom row, from which it never returns.
// Of the 7 tiles, the player can reach 3 at first, 5 after a push to the right, and 6 after the push down.
func TestTheGraphFoldsDeadEnds(t *testing.T) {
	assert.Equal(t, `digraph level {
  node [shape=box, style="rounded,filled", fillcolor=white];
  r0 [label="start\n3 positions"];
  r0 -> r1 [label="right"];
  r0 -> dead [label="down", color=salmon, fontcolor=salmon, weight=0];
  r1 [label="right\n5 positions"];
  r1 -> cleared [color=darkgreen];
  cleared [label="cleared", fillcolor=palegreen];
  dead [label="dead ends\n6 positions", fillcolor=mistyrose];
}
`, dotOf(t, "  ##/@$ ./# ##"))
}

func TestTheGraphOfAnUnsolvableLevelIsOneNode(t *testing.T) {
	text := dotOf(t, "$@ .")
	assert.Contains(t, text, `dead ends\n3 positions`)
	assert.NotContains(t, text, "->")
}

// Each push along the corridor is a point of no return.
func TestTheGraphFoldsRegionsBeyondTheNearest(t *testing.T) {
	text := dotOf(t, "@$"+strings.Repeat(" ", 209)+".")
	assert.Contains(t, text, "r199 -> further")
	assert.Contains(t, text, "further regions: 10")
	assert.NotContains(t, text, "r200")
}
