package cli

import (
	"errors"
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
)

// reportFlags are those that verify and test share.
type reportFlags struct {
	asJSON bool
	junit  string
	jobs   int
}

// addTo takes the command's words for one result and for the things that it checks.
func (f *reportFlags) addTo(c *cobra.Command, result, things string) {
	c.Flags().BoolVar(&f.asJSON, "json", false, "print each "+result+" as a line of JSON")
	c.Flags().StringVar(&f.junit, "junit", "", "also write a JUnit report to `FILE`")
	c.Flags().IntVar(&f.jobs, "jobs", runtime.GOMAXPROCS(0), "check `N` "+things+" at once")
}

func (f reportFlags) check(c *cobra.Command) error {
	switch {
	case f.jobs < 1:
		return fmt.Errorf("--jobs must be 1 or more, not %d", f.jobs)
	case f.junit == files.Stdio && f.asJSON:
		return errors.New("--junit - and --json cannot share standard output")
	}
	return refuseEmpty(c, "junit")
}
