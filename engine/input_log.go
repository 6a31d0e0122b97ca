package engine

import (
	"iter"
	"maps"
	"slices"
	"sort"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// inputLog holds input in 8 bytes for each change of batch.
type inputLog struct {
	first, last room.Frame
	runs        []inputRun
	// held is the last run's batch.
	held commands.Batch
	// batches holds each distinct batch once, and numbers finds it by its commands.
	batches []commands.Batch
	numbers map[string]uint32
}

// inputRun is one batch, held from the frame after its own up to the next run's.
type inputRun struct{ after, batch uint32 }

func (l *inputLog) add(batch commands.Batch) {
	if !slices.Equal(l.held, batch) || len(l.runs) == 0 {
		l.beginRun(batch)
	}
	l.last++
}

func (l *inputLog) beginRun(batch commands.Batch) {
	number := l.number(batch)
	l.runs = append(l.runs, inputRun{uint32(l.last), number})
	l.held = l.batches[number]
}

func (l *inputLog) number(batch commands.Batch) uint32 {
	// Play has few distinct batches, and looking through them beats making a key.
	const fewBatches = 12
	for i, known := range l.batches[:min(len(l.batches), fewBatches)] {
		if slices.Equal(known, batch) {
			return uint32(i)
		}
	}
	key := make([]byte, 0, 64)
	for _, c := range batch {
		key = append(append(key, c...), '+')
	}
	number, known := l.numbers[string(key)]
	if !known {
		if l.numbers == nil {
			l.numbers = map[string]uint32{}
		}
		number = uint32(len(l.batches))
		l.batches = append(l.batches, append(commands.Batch(nil), batch...))
		l.numbers[string(key)] = number
	}
	return number
}

// runsBefore counts the runs that begin before a frame.
func (l *inputLog) runsBefore(frame room.Frame) int {
	return sort.Search(len(l.runs), func(i int) bool { return room.Frame(l.runs[i].after) >= frame })
}

func (l *inputLog) dropAfter(frame room.Frame) {
	l.runs = l.runs[:l.runsBefore(frame)]
	l.last = frame
	if len(l.runs) > 0 {
		l.held = l.batches[l.runs[len(l.runs)-1].batch]
	}
}

// between yields the runs that lead from one frame to a later one.
func (l *inputLog) between(from, to room.Frame) iter.Seq2[commands.Batch, room.Frame] {
	return func(yield func(commands.Batch, room.Frame) bool) {
		for next := l.runsBefore(from + 1); from < to; next++ {
			last := to
			if next < len(l.runs) {
				last = min(to, room.Frame(l.runs[next].after))
			}
			if !yield(l.batches[l.runs[next-1].batch], last-from) {
				return
			}
			from = last
		}
	}
}

func (l *inputLog) script(from, to room.Frame) commands.Script {
	var script commands.Script
	for batch, frames := range l.between(from, to) {
		script = script.Append(batch, frames)
	}
	return script
}

func (l *inputLog) clone() inputLog {
	return inputLog{l.first, l.last, slices.Clone(l.runs), l.held, slices.Clone(l.batches), maps.Clone(l.numbers)}
}
