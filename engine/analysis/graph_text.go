package analysis

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
)

// WriteDOT writes the graph as Graphviz text. Each region from which the level can be cleared is a node, and each arrow is a move that cannot be taken back.
// All dead ends are folded into one node, since there are often thousands of such regions and a designer only asks how they are entered.
func (g *Graph) WriteDOT(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "digraph level {")
	fmt.Fprintln(out, `  node [shape=box, style="rounded,filled", fillcolor=white];`)
	var deadEnds int64
	clears := false
	for i, region := range g.Regions {
		if region.DeadEnd {
			deadEnds += region.Positions
			continue
		}
		clears = clears || region.Clears
		g.writeRegion(out, i)
	}
	if clears {
		fmt.Fprintln(out, `  cleared [label="cleared", fillcolor=palegreen];`)
	}
	if deadEnds > 0 {
		label := "dead ends\n" + positionsText(deadEnds)
		if g.Regions[0].DeadEnd {
			label = "start, and all that follows: " + label
		}
		fmt.Fprintf(out, "  dead [label=%q, fillcolor=mistyrose];\n", label)
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// writeRegion writes a region that is no dead end, and its exits. Labels hold only commands and numbers, for which Go's quoting is Graphviz's.
func (g *Graph) writeRegion(out io.Writer, index int) {
	region := g.Regions[index]
	way := "start"
	if index > 0 {
		way = inLines(g.Input(index).String())
	}
	fmt.Fprintf(out, "  r%d [label=%q];\n", index, way+"\n"+positionsText(region.Positions))
	var fatal []string
	for _, exit := range region.Exits {
		if g.Regions[exit.To].DeadEnd {
			fatal = append(fatal, exit.Move.String())
			continue
		}
		fmt.Fprintf(out, "  r%d -> r%d [label=%q];\n", index, exit.To, exit.Move.String())
	}
	if region.Clears {
		fmt.Fprintf(out, "  r%d -> cleared [color=darkgreen];\n", index)
	}
	if len(fatal) > 0 {
		slices.Sort(fatal)
		label := inLines(strings.Join(slices.Compact(fatal), ", "))
		// These arrows all meet in one node, so they must not decide the layout.
		fmt.Fprintf(out, "  r%d -> dead [label=%q, color=salmon, fontcolor=salmon, weight=0];\n", index, label)
	}
}

func positionsText(count int64) string {
	if count == 1 {
		return "1 position"
	}
	return fmt.Sprint(count, " positions")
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
