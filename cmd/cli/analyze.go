package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
)

type analyzeFlags struct {
	searchLimits
	positions           int64
	level, jobs         int
	asJSON, edits, save bool
	graph               string
}

func (a *app) analyzeCommand() *cobra.Command {
	var flags analyzeFlags
	c := &cobra.Command{
		Use:     "analyze PATH...",
		Aliases: []string{"analyse"},
		Short:   "Find each level's shortest solution, dead ends and needed mechanics",
		Long: `Play every position of each level. Report its shortest solution, the dead ends in which a player is stuck,
and the mechanics, which are rules or events, that every solution needs.
PATH is a room, a game, a collection, a folder of them, or a replay.

The table has a row for each level. With --level, that level is shown in full, with an input for each finding.
For a replay, the report adds the move after which the level could no longer be cleared.

The exit status is 0 for solved, 1 for unsolvable, which is proved, and 2 for gave-up. With several levels it is the highest.`,
		Example: `  puzzleroom analyze lodestone.txt
  puzzleroom analyze lodestone.txt --level 2 --edits --graph level-2.dot
  puzzleroom analyze lodestone.txt --save
  puzzleroom analyze playtest.replay`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(c *cobra.Command, paths []string) error {
			if err := flags.check(c, paths); err != nil {
				return err
			}
			return a.analyze(paths, flags, flags.levelsAtOnce(c))
		},
	}
	c.Flags().Int64Var(&flags.positions, "positions", analysis.DefaultPositions, "see at most `N` positions of a level")
	c.Flags().DurationVar(&flags.timeout, "timeout", 0, "also stop work on a level after this long (`D`, as in 30s)")
	c.Flags().Int32Var(&flags.memoryMiB, "memory", solver.DefaultBudgetBytes>>20, "also stop work on a level when its search holds this many `MiB`")
	c.Flags().IntVar(&flags.jobs, "jobs", runtime.GOMAXPROCS(0), "use `N` cores; the output is the same for any N")
	c.Flags().BoolVar(&flags.asJSON, "json", false, "print a line of JSON for each level")
	c.Flags().BoolVar(&flags.edits, "edits", false, "for one level, also try every change of one tile")
	c.Flags().StringVar(&flags.graph, "graph", "", "for one level, write its points of no return to `FILE`, as Graphviz text")
	c.Flags().BoolVar(&flags.save, "save", false, "write the findings to NAME.design beside each file, for test to check")
	addLevelFlag(c, &flags.level)
	return c
}

func (f analyzeFlags) check(c *cobra.Command, paths []string) error {
	switch {
	case f.positions < 1:
		return fmt.Errorf("--positions must be 1 or more, not %d", f.positions)
	case f.jobs < 1:
		return fmt.Errorf("--jobs must be 1 or more, not %d", f.jobs)
	case f.graph == files.Stdio && (f.asJSON || f.edits):
		return errors.New("--graph - cannot share standard output with --json or --edits")
	case f.save && slices.Contains(paths, files.Stdio):
		return errors.New("--save writes a design file beside the game's file, which standard input lacks")
	}
	return cmp.Or(f.searchLimits.check(c), refuseEmpty(c, "graph"), refuseStdinTwice(paths...))
}

// levelsAtOnce is above 1 because part of each level's work runs on one core. Each level may take all of --memory,
// so someone who sets that gets one level at a time.
func (f analyzeFlags) levelsAtOnce(c *cobra.Command) int {
	const most = 4
	if c.Flags().Changed("memory") {
		return 1
	}
	return min(f.jobs, most)
}

// analyzing is one run of the command.
type analyzing struct {
	*app
	analyzeFlags
	queue *searchQueue
	// stop ends the run early, as an interrupt does.
	stop context.CancelCauseFunc
	// designOwners has the file whose levels each design file is for.
	designOwners map[string]string
	output       analysisOutput
}

func (a *app) analyze(paths []string, flags analyzeFlags, levelsAtOnce int) error {
	// Each level in progress starts as many jobs as there are cores to use, so the runtime must keep them to that number.
	if flags.jobs < runtime.GOMAXPROCS(0) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(flags.jobs))
	}
	s := &analyzing{app: a, analyzeFlags: flags, queue: a.newSearchQueue(levelsAtOnce), designOwners: map[string]string{}}
	a.ctx, s.stop = context.WithCancelCause(a.ctx)
	defer s.stop(nil)

	subjects, err := s.subjectsAt(paths)
	if err != nil {
		return err
	}
	found := false
	for subject := range subjects {
		found = true
		s.queueSubject(subject)
	}
	s.queue.drain()
	s.endText()
	if !found {
		return s.nothingTo("analyze", paths)
	}
	return context.Cause(s.ctx)
}

// queueSubject starts the work on each level of a file, and queues all that is to be printed and saved for it.
func (s *analyzing) queueSubject(subject subject) {
	var err error
	subject.design, err = s.openDesign(subject)
	if subject.played && (s.save || s.edits) {
		err = fmt.Errorf("%s: --save and --edits need the game's own file, not a replay", subject.Path)
	}
	if err != nil {
		s.queue.then(func() { s.fail(exitTrouble, err) })
		return
	}
	s.queue.then(func() { s.beginText(subject) })
	subject.route = s.findRoute(subject)
	warned := false
	for r := range s.levelsOf(subject.foundRoom) {
		if r.err == nil && !warned {
			s.warnOfBadBytes(r.Path, r.eng)
			warned = true
		}
		s.queueLevel(subject, r)
	}
	s.queue.then(func() {
		s.saveDesign(subject.design)
		if !subject.isListedRoom() {
			s.endText()
		}
	})
}
