package explore

import (
	"errors"
	"fmt"
	"hash/fnv"
	"runtime/debug"

	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// worker plays moves on one core. It only reads the graph, and writes what it finds into blocks.
type worker struct {
	*search.Player
	explorer *explorer
	key      func(room.View) uint64
	// digests has one for each of the watcher's mechanics. Unlike their ids, these are the same in every worker.
	digests []uint64
}

// block is some positions that follow each other, and what their moves came to.
type block struct {
	rooms [][]byte
	// results has one for each move of each room, unless the worker was halted part of the way.
	results []result
	// strangers are the positions that the graph did not have, in the order of their results, and deltas their rooms.
	strangers []stranger
	deltas    []byte
	// newLabels are likewise the labels that it did not have, and fired their mechanics.
	newLabels []newLabel
	fired     []state.Mechanic
	// fault is the rules' error in the move after the last result.
	fault error
}

// result is an edge, or one of these.
type result = edge

const (
	// nowhere is a move that loses, or changes nothing.
	nowhere Position = unseen - 1 - iota
	// endless is a turn that never ends.
	endless
	// strange is a move to the block's next stranger.
	strange

	// unknownLabel stands for the block's next new label.
	unknownLabel labelID = 1<<32 - 1
)

type stranger struct {
	key        uint64
	deltaBytes int
}

type newLabel struct {
	key       uint64
	mechanics int
}

func (b *block) reset(rooms [][]byte) {
	*b = block{
		rooms: rooms, results: b.results[:0], strangers: b.strangers[:0], deltas: b.deltas[:0],
		newLabels: b.newLabels[:0], fired: b.fired[:0],
	}
}

// fill plays every move in each of a block's rooms.
func (w *worker) fill(b *block) {
	defer func() {
		// A panic in the rule set's Search.Position must not end the program from this goroutine.
		if value := recover(); value != nil {
			w.Fault = &state.PanicError{Frame: w.Room.Frame(), Err: fmt.Errorf("while searching: %v", value), Stack: debug.Stack()}
		}
		b.fault = w.Fault
	}()
	for _, delta := range b.rooms {
		packed := w.explorer.start.WithDelta(delta)
		w.Begin(&packed)
		before := w.positionKey()
		for move, batch := range w.explorer.moves {
			w.Back()
			w.PlayMove(batch)
			if w.Halted() {
				return
			}
			b.results = append(b.results, result{to: w.destination(b, before), label: w.label(b, move)})
		}
	}
}

func (w *worker) positionKey() uint64 { return w.explorer.alias(w.key(w.Room.View)) }

// destination returns where the move that was just played has led, from the position with some key.
func (w *worker) destination(b *block, from uint64) Position {
	switch {
	case w.Endless:
		return endless
	case w.Won():
		return won
	case !w.Alive():
		return nowhere
	}
	key := w.positionKey()
	if key == from {
		return nowhere
	}
	if known, met := w.explorer.table.Find(key); met {
		return known
	}
	if w.explorer.full() {
		return unseen
	}
	before := len(b.deltas)
	b.deltas = w.appendRoom(b.deltas)
	b.strangers = append(b.strangers, stranger{key, len(b.deltas) - before})
	return strange
}

func (w *worker) appendRoom(b []byte) []byte {
	b, ok := w.Room.AppendDelta(b, w.explorer.start)
	if !ok {
		panic(errors.New("a move has left the try that is being explored"))
	}
	return b
}

// label returns that of the move that was just played.
func (w *worker) label(b *block, move int) labelID {
	key, fired := uint64(move), w.Watcher.Fired()
	for _, id := range fired {
		key += w.digest(id)
	}
	if known, met := w.explorer.labelTable.Find(key); met {
		return labelID(known)
	}
	for _, id := range fired {
		b.fired = append(b.fired, w.Watcher.Mechanic(id))
	}
	b.newLabels = append(b.newLabels, newLabel{key, len(fired)})
	return unknownLabel
}

func (w *worker) digest(id state.MechanicID) uint64 {
	for int(id) >= len(w.digests) {
		w.digests = append(w.digests, digestOf(w.Watcher.Mechanic(state.MechanicID(len(w.digests)))))
	}
	return w.digests[id]
}

// digestOf is mixed well enough that the sums of two sets of mechanics differ.
func digestOf(mechanic state.Mechanic) uint64 {
	hash := fnv.New64a()
	hash.Write([]byte(mechanic.String()))
	const odd = 0x9e3779b97f4a7c15
	z := hash.Sum64()
	z = (z ^ z>>32) * odd
	z = (z ^ z>>29) * odd
	return z ^ z>>32
}
