// Command samebytes records replays again, and fails unless it gets the stored bytes; a folder it holds to its goldens.
// It prints a digest of each run's traced replay and snapshots, for .ci/platforms to compare. It is a program and not
// a test, since that builds in half the time.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

func main() {
	for _, path := range os.Args[1:] {
		check := checkGoldens
		if filepath.Ext(path) == ".replay" {
			check = checkReplay
		}
		if err := check(path); err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", path, err)
			os.Exit(1)
		}
	}
}

func checkGoldens(dir string) error {
	var paths []string
	var engines []*engine.Engine
	keep := func(path string, level room.Stage) (*engine.Engine, error) {
		eng, err := load(path, level)
		if err == nil { // A file's levels are loaded until one is refused.
			paths, engines = append(paths, path), append(engines, eng)
		}
		return eng, err
	}
	if err := replaytest.Check(context.Background(), dir, replaytest.Options{Load: keep}); err != nil {
		return err
	}
	for i, eng := range engines {
		if err := printDigest(paths[i], eng); err != nil {
			return err
		}
	}
	return nil
}

func builtInOptions() []engine.Option {
	return append(rooms.Game().Options(), engine.WithLanguages(puzzlescript.Language()))
}

func load(path string, level room.Stage) (*engine.Engine, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return engine.New(data, append(builtInOptions(), engine.WithFiles(os.DirFS(filepath.Dir(path))), engine.WithLevel(level))...)
}

func checkReplay(path string) error {
	stored, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	eng, err := replay.Resume(bytes.NewReader(stored), builtInOptions()...)
	if err != nil {
		return err
	}
	var options []replay.WriteOption
	if gjson.GetBytes(stored, "trace").Exists() {
		options = append(options, replay.WithTrace())
	}
	var recorded bytes.Buffer
	if err := replay.Write(&recorded, eng, options...); err != nil {
		return err
	}
	if !bytes.Equal(recorded.Bytes(), stored) {
		return errors.New("recording it again gives other bytes")
	}
	return printDigest(path, eng)
}

// printDigest goes back through the timeline, and makes sure that each snapshot on the way restores.
func printDigest(path string, eng *engine.Engine) error {
	const everyFrames = 37 // No pace divides it, so most are taken in mid-step.
	digest, restored := sha256.New(), eng.Fork()
	if err := replay.Write(digest, eng, replay.WithTrace()); err != nil {
		return err
	}
	for first, _ := eng.Span(); eng.Frame() > first; eng.Rewind(everyFrames) {
		var snapshot engine.Snapshot
		data, err := eng.Snapshot().MarshalBinary()
		if err := errors.Join(err, snapshot.UnmarshalBinary(data), restored.Restore(snapshot)); err != nil {
			return err
		}
		digest.Write(data)
	}
	fmt.Printf("%x %s\n", digest.Sum(nil), path)
	return nil
}
