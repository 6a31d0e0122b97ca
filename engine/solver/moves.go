package solver

import (
	"encoding/binary"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

// moveLog is the input since the room was last put back. A search keeps millions of moves, so they are
// encoded: for each run its frames, the length of its batch and the commands' numbers.
type moveLog struct {
	// The move so far is the runs in encoded, and then held for heldFrames.
	encoded    []byte
	held       commands.Batch
	heldFrames commands.Frame

	// Commands are numbered as they are first met.
	numbers  map[commands.Command]uint64
	byNumber []commands.Command
}

func (l *moveLog) empty() bool { return l.heldFrames == 0 }

func (l *moveLog) reset() {
	l.encoded = l.encoded[:0]
	l.heldFrames = 0
}

// add notes one more frame.
func (l *moveLog) add(batch commands.Batch) {
	if !slices.Equal(batch, l.held) {
		l.encoded = l.appendHeld(l.encoded)
		l.held = append(l.held[:0], batch...)
		l.heldFrames = 0
	}
	l.heldFrames++
}

// appendMove encodes the move so far.
func (l *moveLog) appendMove(b []byte) []byte { return l.appendHeld(append(b, l.encoded...)) }

func (l *moveLog) appendHeld(b []byte) []byte {
	if l.heldFrames == 0 {
		return b
	}
	b = binary.AppendUvarint(b, uint64(l.heldFrames))
	b = binary.AppendUvarint(b, uint64(len(l.held)))
	for _, c := range l.held {
		b = binary.AppendUvarint(b, l.number(c))
	}
	return b
}

func (l *moveLog) number(c commands.Command) uint64 {
	number, known := l.numbers[c]
	if !known {
		number = uint64(len(l.byNumber))
		l.numbers[c] = number
		l.byNumber = append(l.byNumber, c)
	}
	return number
}

// appendDecoded adds to a script what appendMove wrote.
func (l *moveLog) appendDecoded(script commands.Script, move []byte) commands.Script {
	next := func() uint64 {
		n, size := binary.Uvarint(move)
		move = move[size:]
		return n
	}
	for len(move) > 0 {
		frames := commands.Frame(next())
		batch := make(commands.Batch, next())
		for i := range batch {
			batch[i] = l.byNumber[next()]
		}
		script = script.Append(batch, frames)
	}
	return script
}

func joined(scripts ...commands.Script) (whole commands.Script) {
	for _, run := range slices.Concat(scripts...) {
		whole = whole.Append(run.Batch, run.Frames)
	}
	return whole
}
