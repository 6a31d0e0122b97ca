// Package replaytest guards a game with golden files, from its own go test.
//
// A folder holds, for each NAME, a room file NAME.room.json, a script NAME.input, and the golden NAME.replay, which is a
// traced replay. A room may have more scripts and goldens, named NAME.ANYTHING.input. Folders within it count too.
// The room files as they are now are played against the goldens, so a change to a room or to the rules shows
// as the first wrong frame, its fields and both boards.
package replaytest

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/puzzleroom/puzzleroom/engine"
)

// Options say how to check a folder.
type Options struct {
	// Update writes the goldens instead of checking them. Tie it to a flag or a variable of your own: this package registers none.
	Update bool
	// SyncTest also looks for state that the rules keep outside the room, as the option of package replay does.
	SyncTest bool
	// Engine registers the game's own rule sets and mutators.
	Engine []engine.Option
}

// Run checks each golden of a folder in a subtest of its name. A golden that is missing or stale fails, as does an empty folder.
func Run(t *testing.T, dir string, options Options) {
	t.Helper()
	goldens, err := find(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range goldens {
		t.Run(g.name, func(t *testing.T) {
			if err := g.run(t.Context(), options); err != nil {
				t.Error(err)
			}
		})
	}
}

// Check is Run for use outside a test. It returns all the failures, joined.
func Check(ctx context.Context, dir string, options Options) error {
	goldens, err := find(dir)
	failures := []error{err}
	for _, g := range goldens {
		if err := g.run(ctx, options); err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", g.name, err))
		}
	}
	return errors.Join(failures...)
}
