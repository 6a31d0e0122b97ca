package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// analysis measures whole runs of analyze on two yards: small levels with very many positions.
func (b *bench) analysis() []row {
	yard := inCheckout("engine/analysis/testdata/yard-3.txt")
	analyze := func(jobs string) *process { return command(b.tool(), "analyze", yard, "--json", "--jobs", jobs) }
	one, two := analyze("1"), analyze("2")
	var report []byte
	for range longRounds() {
		report = one.run()
		if !bytes.Equal(two.run(), report) {
			panic("two jobs give another report than one")
		}
	}
	positions := gjson.GetBytes(report, "positions").Float()
	return append([]row{
		{"analyze --jobs 1, positions a CPU second", positions / one.cpu.median() / 1e3, target{}, "k",
			fmt.Sprintf("%.2f s for %.0f positions", one.cpu.median(), positions)},
		{"analyze --jobs 2, against --jobs 1", one.wall.over(two.wall), atLeast(1.6), "x",
			fmt.Sprintf("%.2f s against %.2f s", two.wall.median(), one.wall.median())},
	}, b.largeAnalysis()...)
}

func (b *bench) largeAnalysis() []row {
	const gnuTime = "/usr/bin/time"
	if exec.Command(gnuTime, "--version").Run() != nil {
		return b.skip("the memory of a large analysis", "it needs GNU time")
	}
	yard, measured := inCheckout("engine/analysis/testdata/yard-4.txt"), filepath.Join(b.scratch, "peak")
	analyze := command(gnuTime, "-f", "%M", "-o", measured, b.tool(), "analyze", yard, "--json", "--positions", "10000000")
	counts := gjson.GetBytes(analyze.run(), "[positions,dead_ends,moves,shortest_solutions]").Raw
	// A separate program counted these.
	if counts != "[9527930,1362374,33,16]" {
		panic("the large yard has other counts: " + counts)
	}
	peakKiB := must(strconv.ParseFloat(strings.TrimSpace(string(must(os.ReadFile(measured)))), 64))
	return []row{{"Peak memory for 9.5M positions", peakKiB / 1024, atMost(700), " MiB", fmt.Sprintf("%.0f s", analyze.wall.median())}}
}
