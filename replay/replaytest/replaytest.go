// Package replaytest guards a game with golden files and design files, from its own go test. "puzzleroom test" is the same checker.
//
// A folder holds rooms and games, such as NAME.room.json, and beside them the files that test them:
//
//   - A script, NAME.input or NAME.ANYTHING.input, has a golden: a record of all that happened when it was played.
//     That is either text for people, NAME.golden, or a traced replay, NAME.replay. The test fails if any frame differs.
//   - A design file, NAME.design, has a solution for each level, and claims about every solution. The test fails if a level
//     has become unsolvable, has a shortcut, or no longer needs a mechanic.
//
// Folders within the folder count too. docs/golden-tests.md and docs/analysis.md have more.
package replaytest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Options say how to check a folder.
type Options struct {
	// Update writes the goldens, and the entries of design files, that do not pass.
	// Tie it to a flag or a variable of your own: this package registers none.
	Update bool
	// SyncTest also looks for state that the rules keep outside the room, as the option of package replay does.
	SyncTest bool
	// Engine registers the game's own rule sets and mutators.
	Engine []engine.Option
	// Text makes new goldens text, NAME.golden, and not replays. Those that exist keep their form.
	Text bool
	// Force lets Update write a golden whose script no longer clears its room, and the entry of a level that is
	// unsolvable or unproved.
	Force bool
	// Parse, if not nil, reads the files of levels in place of [engine.Parse], and so can read other formats.
	// It is called once for each file. For one that is not meant to hold levels, its error matches [ErrNoLevels].
	Parse func(ctx context.Context, path string) (*state.File, error)
	// Load, if not nil, makes the engine for each test in place of [engine.Start]. Level is 0 for a whole file.
	Load func(path string, level room.Stage) (*engine.Engine, error)
}

// Run checks a folder, with a subtest for each golden and for each level of a design file.
// A level that nothing tests fails, and so does an empty folder.
func Run(t *testing.T, dir string, options Options) {
	t.Helper()
	tests, err := find(t.Context(), dir, options, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, result := range test.run(t.Context()) {
				if result.Err != nil {
					t.Errorf("%s: %v", result.Name, result.withAdvice())
				} else if result.Status == Updated {
					t.Logf("wrote %s: %s", result.Place(), result.Outcome())
				}
			}
		})
	}
}

// Check is Run for use outside a test. It returns all the failures, joined.
func Check(ctx context.Context, dir string, options Options) error {
	results, err := Results(ctx, dir, options, 1)
	if err != nil {
		return err
	}
	var failures []error
	for result := range results {
		if result.Err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", result.Name, result.withAdvice()))
		}
	}
	return errors.Join(failures...)
}

// Results is Check for a tool with a report of its own. It runs up to jobs tests at once, and yields
// the results in order of name. The error is for a folder that cannot be read, or has nothing to check.
func Results(ctx context.Context, dir string, options Options, jobs int) (iter.Seq[Result], error) {
	tests, err := find(ctx, dir, options, max(jobs, 1))
	if err != nil {
		return nil, err
	}
	return func(yield func(Result) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		results := make([]chan []Result, len(tests))
		for i := range results {
			results[i] = make(chan []Result, 1)
		}
		var begun atomic.Int64
		for range min(max(jobs, 1), len(tests)) {
			workers.Go(func() {
				for i := begun.Add(1) - 1; i < int64(len(tests)); i = begun.Add(1) - 1 {
					results[i] <- tests[i].run(ctx)
				}
			})
		}
		for _, ofOneTest := range results {
			for _, result := range <-ofOneTest {
				if !yield(result) {
					return
				}
			}
		}
	}, nil
}
