package analysis_test

import (
	"testing"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
)

func BenchmarkYard(b *testing.B) {
	eng := levelOf(b, read(b, "testdata/yard-3.txt"), 1)
	for b.Loop() {
		analyze(b, eng, analysis.Options{Jobs: 1})
	}
}
