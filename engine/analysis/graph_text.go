package analysis

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/plural"
)

// mostNodes is how many regions are drawn. Graphviz takes minutes over a thousand, and nobody can read them.
const mostNodes = 200

// WriteDOT writes the graph as Graphviz text. Each region from which the level can be cleared is a node, and each arrow is a move that cannot be taken back.
// All dead ends are folded into one node, since there are often thousands of such regions and a designer only asks how they are entered.
// Another node stands for the other regions beyond the 200 that are nearest to the start.
func (g *Graph) WriteDOT(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "digraph level {")
	fmt.Fprintln(out, `  node [shape=box, style="rounded,filled", fillcolor=white];`)
	var deadEnds int64
	var live []int
	for i, region := range g.Regions {
		if region.DeadEnd {
			deadEnds += region.Positions
		} else {
			live = append(live, i)
		}
	}
	drawn := live[:min(len(live), mostNodes)]
	for _, index := range drawn {
		g.writeRegion(out, index, drawn[len(drawn)-1])
	}
	g.writeFurther(out, live[len(drawn):])
	if len(live) > 0 {
		fmt.Fprintln(out, `  cleared [label="cleared", fillcolor=palegreen];`)
	}
	if deadEnds > 0 {
		label := "dead ends\n" + plural.Count(deadEnds, "position")
		if g.Regions[0].DeadEnd {
			label = "start, and all that follows: " + label
		}
		fmt.Fprintf(out, "  dead [label=%q, fillcolor=mistyrose];\n", label)
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// writeRegion writes a region that is no dead end, and its exits. Labels hold only commands and numbers, for which Go's quoting is Graphviz's.
func (g *Graph) writeRegion(out io.Writer, index, lastDrawn int) {
	region := g.Regions[index]
	way := "start"
	if index > 0 {
		way = inLines(g.Input(index).String())
	}
	fmt.Fprintf(out, "  r%d [label=%q];\n", index, way+"\n"+plural.Count(region.Positions, "position"))
	var further, fatal []string
	for _, exit := range region.Exits {
		switch {
		case g.Regions[exit.To].DeadEnd:
			fatal = append(fatal, exit.Move.String())
		case exit.To > lastDrawn:
			further = append(further, exit.Move.String())
		default:
			fmt.Fprintf(out, "  r%d -> r%d [label=%q];\n", index, exit.To, exit.Move.String())
		}
	}
	if region.Clears {
		fmt.Fprintf(out, "  r%d -> cleared [color=darkgreen];\n", index)
	}
	// These arrows all meet in one node, so they must not decide the layout.
	if len(further) > 0 {
		fmt.Fprintf(out, "  r%d -> further [label=%q, color=grey, fontcolor=grey, weight=0];\n", index, movesText(further))
	}
	if len(fatal) > 0 {
		fmt.Fprintf(out, "  r%d -> dead [label=%q, color=salmon, fontcolor=salmon, weight=0];\n", index, movesText(fatal))
	}
}

// writeFurther writes one node for the regions that are not drawn, if there are any.
func (g *Graph) writeFurther(out io.Writer, regions []int) {
	if len(regions) == 0 {
		return
	}
	var positions int64
	for _, index := range regions {
		positions += g.Regions[index].Positions
	}
	label := fmt.Sprintf("further regions: %d\n%s", len(regions), plural.Count(positions, "position"))
	fmt.Fprintf(out, "  further [label=%q, fillcolor=lightgrey];\n", label)
	fmt.Fprintln(out, "  further -> cleared [color=darkgreen];")
}

func movesText(moves []string) string {
	slices.Sort(moves)
	return inLines(strings.Join(slices.Compact(moves), ", "))
}

// inLines breaks a label into short lines, so that its node stays narrow.
func inLines(words string) string {
	const wordsPerLine = 5
	var lines []string
	for line := range slices.Chunk(strings.Fields(words), wordsPerLine) {
		lines = append(lines, strings.Join(line, " "))
	}
	return strings.Join(lines, "\n")
}
