package explore

import (
	"context"
	"errors"
	"hash/fnv"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// worker plays moves on one core, and writes what they come to into blocks. It takes its blocks in order.
type worker struct {
	*search.Player
	identity
	start  *room.Snapshot
	moves  []commands.Batch
	digest func(room.View) uint64

	// mechanicKeys has one for each of the watcher's mechanics. Unlike their ids, these are the same in every worker.
	mechanicKeys []uint64
	// labels numbers those that this worker has met.
	labels search.Table
	// graphLabels has the graph's number for each of them that has been merged. Only the merging goroutine uses it.
	graphLabels []labelID
}

func (e *explorer) newWorker(ctx context.Context) *worker {
	p := search.NewPlayer(ctx, e.machine, e.start.Room().View)
	p.Watch()
	p.Log.CountOnly()
	return &worker{Player: p, identity: e.identity, start: e.start, moves: e.moves, digest: e.newDigest(p.Room.View)}
}

// play tries every move in each of a block's rooms.
func (w *worker) play(b *block) {
	b.worker = w
	w.tryMoves(b)
	b.fault = w.Fault
	b.played <- struct{}{}
}

func (w *worker) tryMoves(b *block) {
	// A panic in the rule set's Search.Position must not end the program from this goroutine.
	defer search.CatchPanic(&w.Fault)
	for i := 0; i < b.rooms.len() && !w.Halted(); i++ {
		packed := w.start.WithDelta(b.rooms.at(i))
		w.Begin(&packed)
		before := w.positionKey()
		for move, batch := range w.moves {
			w.Back()
			w.PlayMove(batch)
			b.facingsRead = room.Drive(w.Room.GameRoom).FacingsRead() &^ w.facings
			if w.Halted() || b.facingsRead != 0 {
				return
			}
			b.results = append(b.results, edge{to: w.destination(b, before), label: w.label(b, move)})
			if !w.Drew {
				b.beforeDraw++
			}
		}
	}
}

func (w *worker) positionKey() uint64 { return w.keyOf(w.Room, w.digest) }

// destination returns where the move that was just played has led, from the position with some key.
func (w *worker) destination(b *block, from uint64) Position {
	if w.Endless {
		return endless
	}
	switch state.OutcomeOf(w.Room.View) {
	case state.Won:
		return won
	case state.Lost:
		return nowhere
	case state.InPlay:
	}
	key := w.positionKey()
	if key == from {
		return nowhere
	}
	b.reached.extendTo(w.appendRoom(b.reached.bytes))
	b.keys = append(b.keys, key)
	return pending
}

func (w *worker) appendRoom(b []byte) []byte {
	b, ok := w.Room.AppendDelta(b, w.start)
	if !ok {
		panic(errors.New("a move has left the try that is being explored"))
	}
	return b
}

// label returns the worker's own number for the move that was just played, with the mechanics that it set off.
func (w *worker) label(b *block, move int) labelID {
	key := uint64(move)
	for _, id := range w.Watcher.Fired() {
		key += w.mechanicKey(id)
	}
	number, isNew := w.labels.Add(key)
	if isNew {
		b.newLabels = append(b.newLabels, newLabel{key, w.Fired()})
	}
	return labelID(number)
}

func (w *worker) mechanicKey(id state.MechanicID) uint64 {
	for int(id) >= len(w.mechanicKeys) {
		hash := fnv.New64a()
		hash.Write([]byte(w.Watcher.Mechanic(state.MechanicID(len(w.mechanicKeys))).String()))
		w.mechanicKeys = append(w.mechanicKeys, search.Mix(hash.Sum64()))
	}
	return w.mechanicKeys[id]
}
