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
	first room.Frame
	runs  []inputRun
	// batches holds each distinct batch once, and numbers finds it by its commands.
	batches []commands.Batch
	numbers map[string]uint32
}

// inputRun is one batch, held from the end of the run before up to its own last frame.
type inputRun struct{ last, batch uint32 }

func (l *inputLog) last() room.Frame {
	if len(l.runs) == 0 {
		return l.first
	}
	return room.Frame(l.runs[len(l.runs)-1].last)
}

func (l *inputLog) add(frame room.Frame, batch commands.Batch) {
	if n := len(l.runs); n > 0 && slices.Equal(l.batches[l.runs[n-1].batch], batch) {
		l.runs[n-1].last = uint32(frame)
		return
	}
	l.runs = append(l.runs, inputRun{uint32(frame), l.number(batch)})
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
		l.batches, l.numbers[string(key)] = append(l.batches, append(commands.Batch(nil), batch...)), number
	}
	return number
}

// runOf returns the index of the run that leads to a frame.
func (l *inputLog) runOf(frame room.Frame) int {
	return sort.Search(len(l.runs), func(i int) bool { return room.Frame(l.runs[i].last) >= frame })
}

func (l *inputLog) dropAfter(frame room.Frame) {
	if frame == l.first {
		l.runs = l.runs[:0]
		return
	}
	i := l.runOf(frame)
	l.runs[i].last, l.runs = uint32(frame), l.runs[:i+1]
}

// between yields the runs that lead from one frame to a later one.
func (l *inputLog) between(from, to room.Frame) iter.Seq2[commands.Batch, room.Frame] {
	return func(yield func(commands.Batch, room.Frame) bool) {
		for i := l.runOf(from + 1); from < to; i++ {
			last := min(room.Frame(l.runs[i].last), to)
			if !yield(l.batches[l.runs[i].batch], last-from) {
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
	return inputLog{l.first, slices.Clone(l.runs), slices.Clone(l.batches), maps.Clone(l.numbers)}
}
