package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

type runFlags struct {
	input, moves, record   string
	asJSON, trace, explain bool
	every                  uint64
	level                  int
}

func (a *app) runCommand() *cobra.Command {
	var flags runFlags
	c := &cobra.Command{
		Use:   "run ROOM",
		Short: "Play a script in a room or a game, and print the outcome",
		Long: `Play until the script or the room ends, and print the last frame. The exit status is 0 whatever the outcome.
While the room is busy, the script's next command waits. In a Sokoban room the script may be LURD, as in rrU.`,
		Example: `  puzzleroom run bridge.room.json --moves 'right*24 up+shoot wait*30'
  puzzleroom run bridge.room.json --input bridge.input --record bridge.replay
  puzzleroom run bridge.room.json --input bridge.input --json --every 16
  puzzleroom run lodestone.txt --level 4 --moves 'right action' --explain
  puzzleroom run classic.sok --level 3 --moves ullDr`,
		Args: cobra.ExactArgs(1),
		RunE: func(c *cobra.Command, args []string) error {
			if err := flags.check(c, args[0]); err != nil {
				return err
			}
			return a.run(c.Context(), args[0], flags)
		},
	}
	c.Flags().StringVar(&flags.input, "input", "", "read the script from this `FILE`")
	c.Flags().StringVar(&flags.moves, "moves", "", "the script itself, as `TEXT`")
	c.Flags().BoolVar(&flags.asJSON, "json", false, "print the state as JSON")
	c.Flags().Uint64Var(&flags.every, "every", 0, "with --json, print every `N`th frame too")
	c.Flags().StringVar(&flags.record, "record", "", "write a replay to `OUT`")
	c.Flags().BoolVar(&flags.trace, "trace", false, "with --record, add each frame's changed fields and events")
	c.Flags().BoolVar(&flags.explain, "explain", false, "first print each move with the rules and events that it fired")
	addLevelFlag(c, &flags.level)
	c.MarkFlagsMutuallyExclusive("input", "moves")
	return c
}

func (f runFlags) check(c *cobra.Command, roomPath string) error {
	switch {
	case c.Flags().Changed("every") && (f.every == 0 || !f.asJSON):
		return errors.New("--every needs --json, and a number from 1")
	case f.trace && !c.Flags().Changed("record"):
		return errors.New("--trace needs --record")
	case f.record == files.Stdio && f.asJSON:
		return errors.New("--record - and --json cannot share standard output")
	case f.record == files.Stdio && f.explain:
		return errors.New("--record - and --explain cannot share standard output")
	}
	return cmp.Or(refuseEmpty(c, "input", "record"), refuseStdinTwice(roomPath, f.input))
}

func (a *app) run(ctx context.Context, roomPath string, flags runFlags) error {
	var options []engine.Option
	if !flags.explain {
		options = append(options, engine.WithoutHistory())
	}
	eng, err := a.loadLevel(roomPath, flags.level, options...)
	if err != nil {
		return err
	}
	source, file, err := a.openScript(flags)
	if err != nil {
		return err
	}
	defer files.Close(file)
	script, err := source.read(eng)
	if err != nil {
		return err
	}
	p := playback{app: a, eng: eng, script: script, every: room.Frame(flags.every)}
	if flags.record == "" {
		err = p.play(ctx, eng.Update)
	} else {
		err = p.record(ctx, flags)
	}
	// The moves up to a failure are explained too, since they may show which rules never come to rest.
	if flags.explain && ctx.Err() == nil {
		err = cmp.Or(err, a.explain(ctx, eng, flags.asJSON))
	}
	if err != nil || flags.record == files.Stdio || p.printed(eng.Frame()) {
		return err
	}
	return a.printFrame(eng, nil, flags.asJSON)
}

// playback is one script being played.
type playback struct {
	*app
	eng    *engine.Engine
	script script
	every  room.Frame
}

func (p playback) printed(frame room.Frame) bool {
	return p.every != 0 && frame != 0 && frame%p.every == 0
}

func (p playback) play(ctx context.Context, update func(commands.Batch) (engine.Result, error)) error {
	for batch, err := range p.eng.Turns(p.script.Batches()) {
		if err != nil {
			return err
		}
		result, err := update(batch)
		if err == nil && p.printed(result.Frame) {
			err = p.printFrame(p.eng, nil, true)
		}
		if err != nil {
			return err
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	return p.script.Err()
}

func (p playback) record(ctx context.Context, flags runFlags) error {
	if flags.record == files.Stdio {
		return p.recordTo(ctx, p.Stdout, flags.trace)
	}
	if err := p.checkOutput(flags.record, files.ReplayKind()); err != nil {
		return err
	}
	out, err := safefile.Stream(flags.record, files.ReplayKind())
	if err != nil {
		return err
	}
	defer out.Discard()
	err = p.recordTo(ctx, out, flags.trace)
	switch {
	case err == nil:
		return out.Commit()
	case ctx.Err() != nil && out.Keep() == nil:
		return fmt.Errorf("%w; what was recorded is in %s, and rerecord mends it", err, out.Name())
	}
	return err
}

func (p playback) recordTo(ctx context.Context, w io.Writer, trace bool) error {
	var options []replay.WriteOption
	if trace {
		options = append(options, replay.WithTrace())
	}
	recorder, err := replay.NewRecorder(w, p.eng, options...)
	if err != nil {
		return err
	}
	if err := p.play(ctx, recorder.Update); err != nil {
		return err
	}
	return recorder.Close()
}
