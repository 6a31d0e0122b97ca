// Command bench measures the tables in docs/performance.md in one run, and prints the ratios.
//
//	PUZZLEROOM_DATA=DIR go run ./cmd/internal/dev/bench
//
// It exits 1 if a target is missed, and says which rows it had to skip. -help lists its flags.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"
	"strings"
)

// row is one measure, held to its target.
type row struct {
	name   string
	value  float64
	target target
	unit   string
	detail string
}

// target is a bound. The zero target is none.
type target struct {
	sign  string
	bound float64
}

func atLeast(bound float64) target { return target{">=", bound} }

func atMost(bound float64) target { return target{"<=", bound} }

func (t target) allows(value float64) bool {
	return t.sign == "" || t.sign == ">=" && value >= t.bound || t.sign == "<=" && value <= t.bound
}

// bench is one run.
type bench struct {
	// data is the folder of reference data, or "".
	data    string
	scratch string
	// builtTool is this tree's command line, once it has been asked for.
	builtTool            string
	movesPeer, suitePeer string
}

// group is rows that are measured together.
type group struct {
	name      string
	needsData bool
	measure   func() []row
}

func (b *bench) groups() []group {
	return []group{
		{"library", false, library},
		{"cost", false, b.cost},
		{"tworld", true, b.besideTileWorld},
		{"puzzlescript", true, b.puzzleScript},
		{"solve", true, b.solvePuzzleScript},
		{"analysis", false, b.analysis},
		{"workshop", false, b.workshop},
		{"agents", false, b.agents},
		{"wasm", false, b.webAssembly},
	}
}

func main() {
	b := &bench{data: os.Getenv("PUZZLEROOM_DATA")}
	var names []string
	for _, g := range b.groups() {
		names = append(names, g.name)
	}
	only := flag.String("only", strings.Join(names, ","), "measure these `groups` of rows")
	flag.StringVar(&b.movesPeer, "moves-peer", "", "a `command` that answers each line, a PuzzleScript game's file name, with its own moves a second")
	flag.StringVar(&b.suitePeer, "suite-peer", "", "a `command` that plays the PuzzleScript suite on another engine")
	flag.IntVar(&rounds, "rounds", rounds, "let the two sides of a ratio take turns this many `times`")
	flag.Parse()
	if rounds < 1 {
		log.Fatal("-rounds must be 1 or more")
	}
	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no group %q; there are %s", name, strings.Join(names, ", "))
		}
	}
	if !b.run(chosen) {
		os.Exit(1)
	}
}

// run prints each group as it is done, and reports whether every target is met.
func (b *bench) run(chosen []string) bool {
	b.scratch = must(os.MkdirTemp("", "puzzleroom-bench"))
	defer func() { check(os.RemoveAll(b.scratch)) }()
	fmt.Printf("%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	allMet := true
	for _, g := range b.groups() {
		switch {
		case !slices.Contains(chosen, g.name):
		case g.needsData && b.data == "":
			b.skip("the group "+g.name, "PUZZLEROOM_DATA is not set")
		default:
			for _, r := range g.measure() {
				fmt.Println(r)
				allMet = allMet && r.target.allows(r.value)
			}
		}
	}
	return allMet
}

func (r row) String() string {
	bound, verdict := fmt.Sprintf("%s %g%s", r.target.sign, r.target.bound, r.unit), "met"
	switch {
	case r.target == target{}:
		bound, verdict = "", ""
	case !r.target.allows(r.value):
		verdict = "MISSED"
	}
	return fmt.Sprintf("%-48s %-14s %-14s %-7s %s", r.name, fmt.Sprintf("%.2f%s", r.value, r.unit), bound, verdict, r.detail)
}

// skip returns no rows.
func (b *bench) skip(what, why string) []row {
	fmt.Printf("SKIPPED %s: %s\n", what, why)
	return nil
}

func (b *bench) tool() string {
	if b.builtTool == "" {
		b.builtTool = b.build("cmd/puzzleroom")
	}
	return b.builtTool
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
