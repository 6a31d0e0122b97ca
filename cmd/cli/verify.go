package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

type verifyFlags struct {
	verify.Verifier
	reportFlags
	shard     string
	rooms     []string
	maxFrames uint64
}

func (a *app) verifyCommand() *cobra.Command {
	var flags verifyFlags
	c := &cobra.Command{
		Use:   "verify PATH...",
		Short: "Check replays and Sokoban solutions",
		Long: `Play each replay and check every frame, and play each Sokoban solution. Folders are walked.

Verdicts: ok and skipped exit 0; desync, unsolved and wrong-room exit 1;
truncated, unsupported, invalid and limit exit 2. The highest wins.`,
		Example: `  puzzleroom verify replays/
  puzzleroom verify - --rooms rooms/ --require-cleared --max-frames 216000 --timeout 5s --json < upload.replay
  puzzleroom verify replays/ --sync-test --shard 1/4 --junit report.xml`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := flags.check(c, args); err != nil {
				return err
			}
			return a.verify(c.Context(), args, flags)
		},
	}
	flags.addTo(c, "verdict", "files")
	c.Flags().BoolVar(&flags.Options.SyncTest, "sync-test", false, "also rewind, restore and rehash at every frame, to find state outside the room")
	c.Flags().StringArrayVar(&flags.rooms, "rooms", nil, "allow only the rooms and games in this file or folder (`PATH`; may be repeated)")
	c.Flags().BoolVar(&flags.Options.RequireCleared, "require-cleared", false, "fail a replay that does not clear its room")
	c.Flags().Uint64Var(&flags.maxFrames, "max-frames", 0, "refuse a replay of more than `N` frames")
	c.Flags().DurationVar(&flags.Timeout, "timeout", 0, "give up on a file, or on reading --rooms, after this long (`D`, as in 5s)")
	c.Flags().StringVar(&flags.shard, "shard", "1/1", "check only part `I/N` of the files, counting from 1")
	return c
}

func (f verifyFlags) check(c *cobra.Command, paths []string) error {
	switch changed := c.Flags().Changed; {
	case changed("max-frames") && f.maxFrames == 0, changed("timeout") && f.Timeout <= 0:
		return errors.New("--max-frames and --timeout must be above 0; leave them out for no limit")
	case slices.Contains(f.rooms, ""):
		return errors.New("--rooms needs a file or folder name")
	}
	inputs := slices.Concat(f.rooms, paths)
	return cmp.Or(f.reportFlags.check(c), refuseStdinTwice(inputs...))
}

func (a *app) verify(ctx context.Context, paths []string, flags verifyFlags) (err error) {
	flags.Stdin = a.in
	flags.Options.Engine = a.Engine
	flags.Options.MaxFrames = room.Frame(flags.maxFrames)
	flags.Options.Cache = new(replay.Cache)
	all := verify.Jobs(paths)
	if flags.rooms != nil {
		flags.Rooms, err = a.readAllowedRooms(flags.rooms, flags.Timeout)
	}
	if errors.Is(err, errRoomsLate) {
		for i := range all {
			all[i].Err = err // Whoever waits for a verdict gets one.
		}
	} else if err != nil {
		return err
	}
	if flags.junit != "" {
		for _, job := range all {
			a.noteInput(job.Path)
		}
	}
	if err := a.checkOutput(flags.junit, files.JUnitKind()); err != nil {
		return err
	}
	jobs, err := shardOf(all, flags.shard)
	if err != nil {
		return err
	}
	p := a.newVerdictPrinter(len(jobs), flags)
	err = flags.Run(ctx, jobs, flags.jobs, p.print)
	p.finish()
	if err != nil {
		return err
	}
	if flags.junit != "" {
		err = a.writeFile(flags.junit, files.JUnitKind(), func(w io.Writer) error { return verify.WriteJUnit(w, "verify", p.results) })
	}
	// Another shard may hold all that there is.
	if p.total == 0 && len(jobs) == len(all) && a.exit == exitOK {
		return errors.Join(err, fmt.Errorf("nothing to check: no replay or Sokoban solution in %s", strings.Join(paths, ", ")))
	}
	return err
}

func shardOf(jobs []verify.Job, shard string) ([]verify.Job, error) {
	indexText, countText, _ := strings.Cut(shard, "/")
	index, indexErr := strconv.Atoi(indexText)
	count, countErr := strconv.Atoi(countText)
	if indexErr != nil || countErr != nil || index < 1 || index > count {
		return nil, fmt.Errorf("--shard must be I/N with I from 1 to N, not %q", shard)
	}
	var own []verify.Job
	for i, job := range jobs {
		if i%count == index-1 {
			own = append(own, job)
		}
	}
	return own, nil
}
