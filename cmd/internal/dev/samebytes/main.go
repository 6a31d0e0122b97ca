// Command samebytes records replays again, and fails unless it gets the stored bytes. It prints a digest of each
// one's snapshots, for .ci/platforms to compare. It is a program and not a test, since that builds in half the time.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

func main() {
	for _, path := range os.Args[1:] {
		digest, err := check(path)
		if err != nil {
			fmt.Fprintf(os.Stderr, "%s: %v\n", path, err)
			os.Exit(1)
		}
		fmt.Printf("%x %s\n", digest, path)
	}
}

func check(path string) (snapshotsDigest []byte, err error) {
	stored, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	eng, err := replay.Resume(bytes.NewReader(stored))
	if err != nil {
		return nil, err
	}
	var options []replay.WriteOption
	if gjson.GetBytes(stored, "trace").Exists() {
		options = append(options, replay.WithTrace())
	}
	var recorded bytes.Buffer
	if err := replay.Write(&recorded, eng, options...); err != nil {
		return nil, err
	}
	if !bytes.Equal(recorded.Bytes(), stored) {
		return nil, errors.New("recording it again gives other bytes")
	}
	return digestSnapshots(eng)
}

// digestSnapshots goes back through the timeline, and makes sure that each snapshot on the way restores.
func digestSnapshots(eng *engine.Engine) ([]byte, error) {
	const everyFrames = 37 // No pace divides it, so most are taken in mid-step.
	digest, restored := sha256.New(), eng.Fork()
	for first, _ := eng.Span(); eng.Frame() > first; eng.Rewind(everyFrames) {
		var snapshot engine.Snapshot
		data, err := eng.Snapshot().MarshalBinary()
		if err = errors.Join(err, snapshot.UnmarshalBinary(data), restored.Restore(snapshot)); err != nil {
			return nil, err
		}
		digest.Write(data)
	}
	return digest.Sum(nil), nil
}
