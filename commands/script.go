package commands

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Run is one batch held for a number of frames.
type Run struct {
	Batch  Batch
	Frames Frame
}

// String returns the run as a script token, such as "right*24".
func (r Run) String() string {
	if r.Frames == 1 {
		return r.Batch.String()
	}
	return r.Batch.String() + "*" + strconv.FormatUint(uint64(r.Frames), 10)
}

// Script is input, run by run, so a long wait takes no more memory than a short one.
type Script []Run

// Parse is [Vocabulary.Parse] for one player, and extra commands that have no arguments.
func Parse(text string, extra ...Command) (Script, error) { return vocabularyOf(extra).Parse(text) }

// Append returns the script with more frames of a batch at its end, and keeps a copy of the batch.
// It may lengthen the last run in place, so use only the result from then on.
func (s Script) Append(batch Batch, frames Frame) Script {
	if frames == 0 {
		return s
	}
	if last := len(s) - 1; last >= 0 && slices.Equal(s[last].Batch, batch) {
		s[last].Frames += frames
		return s
	}
	return append(s, Run{Batch: append(Batch(nil), batch...), Frames: frames})
}

// Frames returns the script's length.
func (s Script) Frames() Frame {
	var total Frame
	for _, run := range s {
		total += run.Frames
	}
	return total
}

// Batches yields one batch for each frame.
func (s Script) Batches() iter.Seq[Batch] {
	return func(yield func(Batch) bool) {
		for _, run := range s {
			for range run.Frames {
				if !yield(run.Batch) {
					return
				}
			}
		}
	}
}

// String returns the script in the notation that [Parse] reads.
func (s Script) String() string {
	tokens := make([]string, len(s))
	for i, run := range s {
		tokens[i] = run.String()
	}
	return strings.Join(tokens, " ")
}
