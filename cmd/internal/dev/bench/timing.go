package main

import (
	"runtime"
	"slices"
	"time"
)

// rounds is how often the two sides of a ratio take turns.
var rounds = 31

// samples is one figure for each round.
type samples []float64

func (s samples) median() float64 { return slices.Sorted(slices.Values(s))[len(s)/2] }

// over returns the median of the rounds' own ratios. A shared machine's speed drifts, but little within a round.
func (s samples) over(other samples) float64 {
	ratios := make(samples, len(s))
	for i := range s {
		ratios[i] = s[i] / other[i]
	}
	return ratios.median()
}

// work does something some number of times, and returns that number.
type work func() int

// nanosEach takes turns between two works, and returns each one's times for one operation.
func nanosEach(first, second work) (firstNs, secondNs samples) {
	for range rounds {
		firstNs = append(firstNs, nanosOf(first))
		secondNs = append(secondNs, nanosOf(second))
	}
	return firstNs, secondNs
}

func nanosOf(do work) float64 {
	const shortestRound = 50 * time.Millisecond
	runtime.GC()
	operations, start := 0, time.Now()
	for time.Since(start) < shortestRound {
		operations += do()
	}
	return float64(time.Since(start).Nanoseconds()) / float64(operations)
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
