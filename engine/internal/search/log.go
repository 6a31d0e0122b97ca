package search

import (
	"encoding/binary"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

// Log is the input of the move that is being tried. A search keeps millions of moves, so they are encoded:
// for each run its frames, the length of its batch and the numbers of its commands.
type Log struct {
	// The move so far is the runs in encoded, and then held for heldFrames.
	encoded    []byte
	held       commands.Batch
	heldFrames commands.Frame
	frames     commands.Frame
	countOnly  bool

	// Commands are numbered as they are first met.
	numbers  map[commands.Command]uint64
	byNumber []commands.Command
}

// CountOnly makes the log keep nothing but the number of frames, which is quicker.
func (l *Log) CountOnly() { l.countOnly = true }

// Frames returns the length of the move so far.
func (l *Log) Frames() commands.Frame { return l.frames }

// Script returns the move so far.
func (l *Log) Script() commands.Script { return l.appendDecoded(nil, l.appendMove(nil)) }

func (l *Log) reset() {
	l.encoded = l.encoded[:0]
	l.heldFrames, l.frames = 0, 0
}

// add notes one more frame.
func (l *Log) add(batch commands.Batch) {
	l.frames++
	if !l.countOnly {
		l.hold(batch)
	}
}

func (l *Log) hold(batch commands.Batch) {
	if !slices.Equal(batch, l.held) {
		l.encoded = l.appendHeld(l.encoded)
		l.held = append(l.held[:0], batch...)
		l.heldFrames = 0
	}
	l.heldFrames++
}

// appendMove encodes the move so far.
func (l *Log) appendMove(b []byte) []byte { return l.appendHeld(append(b, l.encoded...)) }

func (l *Log) appendHeld(b []byte) []byte {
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

func (l *Log) number(c commands.Command) uint64 {
	number, known := l.numbers[c]
	if known {
		return number
	}
	if l.numbers == nil {
		l.numbers = map[commands.Command]uint64{}
	}
	l.numbers[c] = uint64(len(l.byNumber))
	l.byNumber = append(l.byNumber, c)
	return l.numbers[c]
}

// appendDecoded adds to a script what appendMove wrote.
func (l *Log) appendDecoded(script commands.Script, move []byte) commands.Script {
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

// Join returns some scripts one after another.
func Join(scripts ...commands.Script) (whole commands.Script) {
	for _, run := range slices.Concat(scripts...) {
		whole = whole.Append(run.Batch, run.Frames)
	}
	return whole
}
