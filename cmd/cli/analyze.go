package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/findings"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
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
		Long: `Play every position of each level. Report its shortest solution, the positions in which a player is stuck,
and which rules or events every solution needs. PATH is a room, a game, a collection, a folder of them, or a replay.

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
			return (&analyzing{app: a, analyzeFlags: flags}).analyzeEach(paths)
		},
	}
	c.Flags().Int64Var(&flags.positions, "positions", analysis.DefaultPositions, "see at most `N` positions of a level")
	c.Flags().DurationVar(&flags.timeout, "timeout", 0, "also stop work on a level after this long (`D`, as in 30s)")
	c.Flags().Int32Var(&flags.memoryMiB, "memory", solver.DefaultBudgetBytes>>20, "also stop work on a level when its positions fill this many `MiB`")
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

// analyzing is one run of the command.
type analyzing struct {
	*app
	analyzeFlags
	// designOwners has the file whose levels each design file is for.
	designOwners map[string]string
	printedText  bool
}

// subject is the levels of one file, or the level that a replay ends in.
type subject struct {
	// first names the file. It is the whole game, if that is to be analysed.
	first  foundRoom
	levels iter.Seq[foundRoom]
	// played says that the engine holds a replay's history.
	played bool
}

func (s *analyzing) analyzeEach(paths []string) error {
	subjects := s.subjectsAt(paths)
	if s.edits || s.graph != "" {
		only, err := s.onlySubject(subjects)
		if err != nil {
			return err
		}
		subjects = slices.Values(only)
	}
	found := false
	for subject := range subjects {
		found = true
		if err := s.analyzeSubject(subject); err != nil {
			s.fail(exitTrouble, err)
		}
	}
	if !found {
		return s.nothingTo("analyze", paths)
	}
	return context.Cause(s.ctx)
}

// subjectsAt yields the files at some paths. A replay counts only if it is named, since those in a folder are its solutions and tests.
func (s *analyzing) subjectsAt(paths []string) iter.Seq[subject] {
	return func(yield func(subject) bool) {
		for _, found := range walk.Paths(paths, walk.LevelEndings()...) {
			next, isSubject := s.subjectIn(found)
			if s.ctx.Err() != nil || isSubject && !yield(next) {
				return
			}
		}
	}
}

func (s *analyzing) subjectIn(found walk.Found) (subject, bool) {
	r := foundRoom{Found: found, level: s.level}
	file, err := s.readFound(found)
	if err != nil {
		r.err = err
		return subject{first: r, levels: slices.Values([]foundRoom{r})}, true
	}
	file.Level = s.level
	if kind := playable.KindOfStart(found.Path, file.Data); found.Named && (kind == playable.Replay || kind == playable.Snapshot) {
		r.eng, r.err = file.Resume(s.ctx, s.Engine...)
		if r.err == nil {
			r.level = int(r.eng.View().Stage())
		}
		return subject{first: r, levels: slices.Values([]foundRoom{r}), played: true}, true
	}
	r.file, r.err = file.Parse(s.ctx, s.Engine...)
	// A collection is never played as a whole here, and may have more levels than a game can.
	if r.err == nil && (s.level != 0 || !r.file.IsList()) {
		r.eng, r.err = playable.Start(s.ctx, r.file, s.level, s.withoutHistory()...)
	}
	return subject{first: r, levels: s.levelsOf(r)}, !s.isOtherFile(found, file, playable.Part{File: r.file, Err: r.err})
}

// onlySubject is for the flags that take one level. It checks them before any work is done.
func (s *analyzing) onlySubject(subjects iter.Seq[subject]) ([]subject, error) {
	var only []subject
	for subject := range subjects {
		if len(only) > 0 || subject.hasSeveralLevels() {
			return nil, errors.New("--edits and --graph take one level; name one file, and choose its level with --level")
		}
		only = append(only, subject)
	}
	return only, s.checkOutput(s.graph, graphKind())
}

func (s subject) hasSeveralLevels() bool { return s.first.isWholeGame() && s.first.file.Levels() > 1 }

func graphKind() safefile.Kind {
	return safefile.StartingWith("an earlier graph of a level", "digraph level {")
}

func (s *analyzing) analyzeSubject(subject subject) error {
	if subject.played && (s.save || s.edits) {
		return fmt.Errorf("%s: --save and --edits need the game's own file, not a replay", subject.first.Path)
	}
	design, err := s.openDesign(subject.first)
	if err != nil {
		return err
	}
	text := s.newText(subject)
	warned := false
	for r := range subject.levels {
		if r.err == nil && !warned {
			s.warnOfBadBytes(r.Path, r.eng)
			warned = true
		}
		level := s.analyzeLevel(r, subject.played, design)
		if s.asJSON {
			_ = s.printJSON(newAnalyzedLine(level)) // Main reports a failed write.
		} else {
			text.Add(level)
		}
		if s.graph != "" && level.Err == nil {
			s.writeGraph(level)
		}
		if s.out.Flush() != nil {
			break // Nobody is reading any more.
		}
	}
	if !s.asJSON {
		text.End()
	}
	return s.saveDesign(design)
}

// newText chooses between the table and the full report.
func (s *analyzing) newText(subject subject) findings.Text {
	var out io.Writer = s.out
	if s.graph == files.Stdio {
		out = io.Discard
	}
	if s.printedText && !s.asJSON {
		fmt.Fprintln(out)
	}
	s.printedText = true
	paint := func(text string, status solver.Status) string { return s.paint(text, searchColour(status)) }
	if subject.hasSeveralLevels() {
		return findings.NewTable(out, paint, subject.first.Path, int(subject.first.file.Levels()))
	}
	return findings.NewFull(out, paint)
}
