// Command bench measures the table in docs/performance.md in one run, and prints the ratios.
//
//	PUZZLEROOM_DATA=DIR go run ./cmd/internal/dev/bench
//
// It exits 1 if a target is missed. The rows that compare with Debian's tworld need it, and the reference data.
package main

import (
	"fmt"
	"os"
	"runtime"
	"text/tabwriter"
)

// row is one measure, held to its target.
type row struct {
	name          string
	value, target float64
	unit          string
	atLeast       bool
	detail        string
}

func (r row) met() bool {
	if r.atLeast {
		return r.value >= r.target
	}
	return r.value <= r.target
}

func main() {
	scratch := must(os.MkdirTemp("", "puzzleroom-bench"))
	rows := func() []row {
		defer func() { check(os.RemoveAll(scratch)) }()
		return measure(scratch)
	}()
	fmt.Printf("%s, %s/%s, %d cores\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	table, status := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0), 0
	for _, r := range rows {
		bound, verdict := "<=", "met"
		if r.atLeast {
			bound = ">="
		}
		if !r.met() {
			verdict, status = "MISSED", 1
		}
		fmt.Fprintf(table, "%s\t%.2f%s\t%s %g%s\t%s\t%s\n", r.name, r.value, r.unit, bound, r.target, r.unit, verdict, r.detail)
	}
	check(table.Flush())
	os.Exit(status)
}

func measure(scratch string) []row {
	var rows []row
	if data := os.Getenv("PUZZLEROOM_DATA"); data != "" {
		rows = besidePeer(data, scratch)
	} else {
		fmt.Fprintln(os.Stderr, "PUZZLEROOM_DATA is not set: skipping the rows that need reference data")
	}
	rows = append(rows, updateAgainstCopying(), idleEntities(), snapshotAndRestore())
	rows = append(rows, anHour()...)
	return append(rows, scaling()...)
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
