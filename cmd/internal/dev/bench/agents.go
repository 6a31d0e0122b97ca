package main

import (
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

//go:embed agents.py
var agentsScript []byte

// agents measures the Gymnasium environments as a user meets them, from Python.
func (b *bench) agents() []row {
	if exec.Command("python3", "-c", "import gymnasium").Run() != nil {
		return b.skip("the rows for agents", "python3 has no Gymnasium")
	}
	library := filepath.Join(b.scratch, "libpuzzleroom.so")
	command("go", "build", "-buildvcs=false", "-trimpath", "-buildmode=c-shared", "-o", library, ship.Module+"/cmd/libpuzzleroom").run()
	python := command("python3", "-B", "-", library, inCheckout("engine/analysis/testdata/yard-3.txt"), strconv.Itoa(rounds))
	python.env, python.stdin = []string{"PYTHONPATH=" + inCheckout("cmd/package/python")}, agentsScript

	engine, one, two := make(samples, rounds), make(samples, rounds), make(samples, rounds)
	for i, line := range strings.Split(python.text(), "\n") {
		must(fmt.Sscan(line, &engine[i], &one[i], &two[i]))
	}
	return []row{
		{"1,024 environments, against step and state", engine.over(one), atLeast(40), "x",
			fmt.Sprintf("%.2fM steps a second against %.0f", 1/one.median()/1e6, 1/engine.median())},
		{"The same on two threads, against one", one.over(two), atLeast(1.6), "x", fmt.Sprintf("%.2fM steps a second", 1/two.median()/1e6)},
	}
}
