// Command frames plays the solutions in a file for a while, and prints the seconds that a frame takes.
// It is a program of its own so that the benchmark can build it for WebAssembly too.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

type solution struct {
	Room, Input string

	eng     *engine.Engine
	start   engine.Snapshot
	batches []commands.Batch
}

func main() {
	text, err := os.ReadFile(os.Args[1])
	check(err)
	var solutions []*solution
	check(json.Unmarshal(text, &solutions))
	for _, s := range solutions {
		s.load()
	}
	secondsPerFrame(solutions) // To warm up.
	fmt.Println(secondsPerFrame(solutions))
}

func (s *solution) load() {
	script, err := commands.Parse(s.Input)
	check(err)
	s.eng, err = engine.New([]byte(s.Room), engine.WithoutHistory())
	check(err)
	s.start = s.eng.Snapshot()
	s.batches = slices.Collect(script.Batches())
}

func secondsPerFrame(solutions []*solution) float64 {
	const long = 150 * time.Millisecond
	var spent time.Duration
	frames := 0
	for spent < long {
		for _, s := range solutions {
			check(s.eng.Restore(s.start))
			start := time.Now()
			frames += s.play()
			spent += time.Since(start)
		}
	}
	return spent.Seconds() / float64(frames)
}

// play takes a hash and checks for a win at each frame.
func (s *solution) play() (frames int) {
	var previous room.Hash
	for cleared := false; !cleared; frames++ {
		_, err := s.eng.Update(s.batches[frames])
		hash := s.eng.Hash()
		if err != nil || hash == previous {
			log.Fatal("a frame has failed, or has left the hash as it was")
		}
		cleared, previous = s.eng.Phase() == room.Cleared, hash
	}
	return frames
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
