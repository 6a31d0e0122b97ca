package main

import (
	"runtime"
	"slices"
	"time"
)

const rounds = 15

// work does something some number of times, and returns that number.
type work func() int

// nanosEach takes turns between the works, so that a busy moment slows all alike, and returns each one's best time for one operation.
func nanosEach(works ...work) []float64 {
	const shortestRound = 20 * time.Millisecond
	times := make([][]float64, len(works))
	for range rounds {
		for i, do := range works {
			runtime.GC()
			operations, start := 0, time.Now()
			for time.Since(start) < shortestRound {
				operations += do()
			}
			times[i] = append(times[i], float64(time.Since(start).Nanoseconds())/float64(operations))
		}
	}
	best := make([]float64, len(works))
	for i := range best {
		best[i] = slices.Min(times[i])
	}
	return best
}

func repeated(times int, do func()) work {
	return func() int {
		for range times {
			do()
		}
		return times
	}
}

func liveHeapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// slowestOf returns which of count operations takes longest at its best.
func slowestOf(count int, do func(i int)) int {
	best := slices.Repeat([]time.Duration{time.Hour}, count)
	for range rounds {
		for i := range best {
			start := time.Now()
			do(i)
			best[i] = min(best[i], time.Since(start))
		}
	}
	return slices.Index(best, slices.Max(best))
}
