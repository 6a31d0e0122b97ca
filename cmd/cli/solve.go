package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

type solveFlags struct {
	searchLimits
	level                   int
	optimal, asJSON, force  bool
	without                 []string
	from, record, inputsDir string
}

func (a *app) solveCommand() *cobra.Command {
	var flags solveFlags
	c := &cobra.Command{
		Use:   "solve ROOM...",
		Short: "Search for an input that clears a room or a game",
		Long: `Search each room, each game, and each level of a Sokoban collection, for an input that clears it.
A folder stands for all such files in it and in its subfolders. The output for one room is a script that run can play.
In a game of turns the solution has the fewest moves wherever a small search can settle that, and the verdict says whether it did.

With --inputs, each level of a game is solved on its own, unless the rules carry something from level to level.

The exit status is 0 for solved, 1 for unsolvable, which is proved, and 2 for gave-up. With several rooms it is the highest.`,
		Example: `  puzzleroom solve bridge.room.json --record bridge.replay
  puzzleroom solve bridge.room.json --without power
  puzzleroom solve game.txt --level 3 --without rule:57
  puzzleroom solve --from stuck.replay
  puzzleroom solve classic.sok --optimal --timeout 5s --inputs solutions`,
		Args: func(c *cobra.Command, paths []string) error {
			if c.Flags().Changed("from") {
				return cobra.MaximumNArgs(1)(c, paths)
			}
			return cobra.MinimumNArgs(1)(c, paths)
		},
		RunE: func(c *cobra.Command, paths []string) error {
			if err := flags.check(c, paths); err != nil {
				return err
			}
			s := &solving{app: a, solveFlags: flags, written: map[string]string{}}
			if flags.from != "" {
				return s.solveFrom(c.Context(), paths)
			}
			return s.solveEach(c.Context(), paths)
		},
	}
	c.Flags().DurationVar(&flags.timeout, "timeout", time.Minute, "give up on a room or a game after this long (`D`, as in 5s)")
	c.Flags().Int32Var(&flags.memoryMiB, "memory", solver.DefaultBudgetBytes>>20, "give up on a room when its states fill this many `MiB`")
	c.Flags().BoolVar(&flags.optimal, "optimal", false, "find the fewest frames; refused where that cannot be promised")
	c.Flags().StringSliceVar(&flags.without, "without", nil, "never give this command, or set off this mechanic (`NAME`, as in power, rule:57 or event:pushed); may be repeated")
	c.Flags().StringVar(&flags.from, "from", "", "go on from the end of this `REPLAY`; ROOM may then be left out")
	c.Flags().BoolVar(&flags.asJSON, "json", false, "print a line of JSON for each room")
	c.Flags().StringVar(&flags.record, "record", "", "write the solution of one room as a replay to `OUT`")
	c.Flags().StringVar(&flags.inputsDir, "inputs", "", "write each solution as a script in `DIR`, under the name that test looks for")
	c.Flags().BoolVar(&flags.force, "force", false, "with --inputs, replace a script that no longer clears its room")
	addLevelFlag(c, &flags.level)
	c.MarkFlagsMutuallyExclusive("from", "inputs")
	return c
}

func (f solveFlags) check(c *cobra.Command, paths []string) error {
	switch {
	case c.Flags().Changed("without") && len(f.without) == 0:
		return errors.New("--without needs a command or a mechanic")
	case f.record == files.Stdio && f.asJSON:
		return errors.New("--record - and --json cannot share standard output")
	case f.force && f.inputsDir == "":
		return errors.New("--force only goes with --inputs")
	case f.inputsDir == files.Stdio:
		return errors.New("--inputs needs a folder")
	}
	return cmp.Or(f.searchLimits.check(c), refuseEmpty(c, "record", "from", "inputs"), refuseStdinTwice(append(paths, f.from)...))
}

// solving is one run of the command.
type solving struct {
	*app
	solveFlags
	// written has the room of each script that --inputs has written.
	written map[string]string
}

func (s *solving) solveEach(ctx context.Context, paths []string) error {
	var last foundRoom
	rooms := 0
	for r := range s.roomsAt(paths, s.level) {
		last = r
		rooms++
		// With --record, only once it is known that there is no other room.
		if s.record == "" {
			s.solveFound(ctx, r)
		}
	}
	switch {
	case rooms == 0:
		return s.nothingTo("solve", paths)
	case ctx.Err() != nil:
	case s.record != "" && rooms > 1:
		return fmt.Errorf("--record takes one room, not %d; choose one with --level, or write them all with --inputs", rooms)
	case s.record != "":
		if err := s.checkOutput(s.record, files.ReplayKind()); err != nil {
			return err
		}
		s.solveFound(ctx, last)
	}
	return context.Cause(ctx)
}

func (s *solving) solveFound(ctx context.Context, r foundRoom) {
	if s.inputsDir != "" && r.isWholeGame() && !s.carriesState(r) {
		s.solveLevels(ctx, r)
		return
	}
	s.solveRoom(ctx, r)
}

// solveFrom takes the room from the replay. One that is named as well must be the same.
func (s *solving) solveFrom(ctx context.Context, paths []string) error {
	if len(paths) == 0 && s.level != 0 {
		return errors.New("--level needs a ROOM to take the level from")
	}
	eng, ok := s.resumeReplay(ctx, s.from)
	if !ok {
		return nil
	}
	for _, path := range paths {
		named, err := s.loadLevel(path, s.level)
		if err != nil {
			return err
		}
		if named.View().Layout().ID() != eng.View().Layout().ID() {
			return fmt.Errorf("%s is a replay of another room than %s; rerecord --room moves it", s.from, path)
		}
	}
	if err := s.checkOutput(s.record, files.ReplayKind()); err != nil {
		return err
	}
	s.solveRoom(ctx, foundRoom{Found: walk.Found{Path: s.from}, eng: eng})
	return context.Cause(ctx)
}
