package replaytest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/transcript"
	"github.com/puzzleroom/puzzleroom/room"
)

// form is a run as one form of golden sees it.
type form interface {
	// outcomeOf returns a stored golden's outcome, or the zero one. Its error is for a file that is not ours to replace.
	outcomeOf(stored []byte) (transcript.Outcome, error)
	// compare returns nil if a stored golden is of this run.
	compare(ctx context.Context, stored []byte) error
	// record returns the golden of this run. That is stored, if it needs no change.
	record(stored []byte) ([]byte, error)
}

// golden is the files of one script's test, any of which may be missing.
type golden struct {
	name   string
	levels *levelFile
	// level is the one level that the script plays, or 0 for all.
	level       room.Stage
	input, path string
	options     Options
}

func (g golden) isText() bool { return walk.HasEnding(g.path, textEnding) }

func (g golden) run(ctx context.Context) Result {
	result := Result{Name: g.name, Path: g.path, Level: g.level, Status: OK}
	if err := g.check(ctx, &result); err != nil {
		result = result.failed(err)
		result.mendable = result.Now != "" && slices.Contains([]Status{Mismatch, Stale, Missing}, result.Status)
	}
	return result
}

func (g golden) check(ctx context.Context, result *Result) error {
	eng, err := g.play(ctx)
	if err != nil {
		return err
	}
	now := transcript.OutcomeOf(eng.View())
	if !g.isText() {
		now.Stage = 0 // A replay's last line has none to compare with.
	}
	result.Now = now.String()
	if g.options.SyncTest {
		if err := syncTest(ctx, eng, g.options.Engine); err != nil {
			return err
		}
	}
	run, err := g.formOf(ctx, eng)
	if err != nil {
		return err
	}
	stored, err := readFile(g.path)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && !g.options.Update:
		return fail(Missing, "the golden %s is missing", g.path)
	case !missing && err != nil:
		return err
	}
	was, err := run.outcomeOf(stored)
	if err != nil && (!g.options.Update || !g.options.Force) {
		return fmt.Errorf("%s: %w", g.path, err)
	}
	result.Was = was.String()
	if !g.options.Update {
		return g.headed(*result, run.compare(ctx, stored))
	}
	if !g.options.Force && now.FallsShortOf(was) {
		return fail(Refused, "%s\nthe script no longer clears its room, so %s is left as it was", result.Outcome(), g.path)
	}
	return g.update(ctx, run, stored, result)
}

func (g golden) formOf(ctx context.Context, eng *engine.Engine) (form, error) {
	if !g.isText() {
		return replayForm{eng, g.options.Engine}, nil
	}
	text, err := transcript.Of(ctx, eng)
	return textForm{eng, text}, err
}

// headed puts first what matters most about a failure: whether the outcome has changed.
func (g golden) headed(result Result, err error) error {
	switch {
	case err == nil:
		return nil
	case result.Was == "":
		return fmt.Errorf("%s: %w", g.path, err)
	case result.Was == result.Now:
		return fmt.Errorf("same outcome: %s\n%s: %w", result.Outcome(), g.path, err)
	}
	return fmt.Errorf("outcome changed: %s\n%s: %w", result.Outcome(), g.path, err)
}

// update leaves a file that is right alone, and never leaves half of one.
func (g golden) update(ctx context.Context, run form, stored []byte, result *Result) error {
	recorded, err := run.record(stored)
	if err != nil {
		return err
	}
	if err := run.compare(ctx, recorded); err != nil {
		return fmt.Errorf("%s: %w", g.path, err)
	}
	if bytes.Equal(recorded, stored) {
		return nil
	}
	result.Status = Updated
	// outcomeOf has refused a stored file that is no golden.
	return safefile.Replace(g.path, safefile.Anything(), safefile.Bytes(recorded))
}

func readFile(path string) ([]byte, error) {
	if err := walk.CheckRegular(path); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// checkSources says which of the room and the script is not there.
func (g golden) checkSources() error {
	roomErr := walk.CheckRegular(g.levels.path)
	inputErr := walk.CheckRegular(g.input)
	_, goldenErr := os.Stat(g.path)
	switch err := cmp.Or(roomErr, inputErr); {
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case goldenErr == nil:
		return fail(Stale, "the golden %s is stale; delete it, or bring back what it was made from: %w", g.path, err)
	case roomErr == nil:
		return err
	}
	return fail(Missing, "%s has no room, such as %s", g.input, g.levels.path)
}
