package replay_test

import (
	"io"
	"strings"
	"testing"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

// aMinute is 3600 frames in which Lolo and five monsters never rest.
func aMinute(b *testing.B) *engine.Engine {
	return played(b, `{"map": [
		"@....E....#",
		"###########",
		"A...T...R..",
		"..T...T....",
		"L...~~...A.",
		"###########",
		"D.........H",
		"S.G.K.M.Y.C"]}`, strings.Repeat("right*40 left*40 ", 45))
}

func reportFrames(b *testing.B, eng *engine.Engine) {
	b.ReportMetric(float64(b.N)*float64(eng.Frame())/b.Elapsed().Seconds(), "frames/s")
}

func BenchmarkVerify(b *testing.B) {
	eng := aMinute(b)
	for _, c := range []struct {
		name, file string
		options    replay.Options
	}{
		{name: "plain", file: write(b, eng)},
		{name: "traced", file: write(b, eng, replay.WithTrace())},
		{name: "sync test", file: write(b, eng), options: replay.Options{SyncTest: true}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if v := verifyWith(b, c.file, c.options); v.Status != replay.OK {
					b.Fatal(v.Message)
				}
			}
			reportFrames(b, eng)
		})
	}
}

func BenchmarkWrite(b *testing.B) {
	eng := aMinute(b)
	b.ReportAllocs()
	for b.Loop() {
		if err := replay.Write(io.Discard, eng); err != nil {
			b.Fatal(err)
		}
	}
	reportFrames(b, eng)
}
