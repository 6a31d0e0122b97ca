package explore

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/puzzleroom/puzzleroom/engine/internal/search"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Options bound an exploration. Each number must be above 0.
type Options struct {
	Positions, BudgetBytes int64
	Jobs                   int
	// UntilSolved stops it as soon as it holds all the shortest solutions.
	UntilSolved bool
	// Report, if not nil, is told now and then how many positions have been seen.
	Report func(positions int64)
}

// FaultError is an error of the rules in the last move of a path.
type FaultError struct {
	Path Path
	Err  error
}

func (e *FaultError) Error() string { return e.Err.Error() }

// explorer builds a graph in rounds. In each, the workers play the moves of the oldest positions in the frontier,
// and then one goroutine merges their blocks in order.
type explorer struct {
	*Graph
	ctx     context.Context
	machine *state.Machine
	options Options
	// start is the first position, and the base of every delta.
	start *room.Snapshot

	frontier   frontier
	labelTable search.Table
	labelBytes int64
	// mechanicIndexes has the place of each of the graph's Mechanics.
	mechanicIndexes map[state.Mechanic]int

	workers []*worker
	rooms   [][]byte
	blocks  []block
}

// Explore returns the graph of the positions that can be reached from a room, which must be at rest and in play.
// If ctx ends, it returns what it has. Its error is a [*FaultError].
func Explore(ctx context.Context, machine *state.Machine, start room.View, options Options) (*Graph, error) {
	moves, all := machine.For(start).Moves()
	options.Positions = min(options.Positions, search.MaxPositions)
	e := &explorer{
		Graph: &Graph{moves: moves}, ctx: ctx, machine: machine, options: options,
		start: new(room.Snapshot), mechanicIndexes: map[state.Mechanic]int{},
	}
	start.Save(e.start)
	e.identity = newIdentity(ctx, machine, e.start, moves)
	first := e.worker(0)
	e.addPosition(0, first.positionKey(), first.appendRoom(nil))
	if !all {
		e.Cut = CutByMoves
		return e.Graph, nil
	}
	for e.ends.Len() < e.parents.Len() && (e.Cut == NotCut || e.Cut == CutByPositions) {
		if err := e.round(); err != nil {
			return nil, err
		}
		if options.Report != nil {
			options.Report(int64(e.Positions()))
		}
	}
	return e.Graph, nil
}

// worker makes the workers as they are needed, since most levels are small.
func (e *explorer) worker(index int) *worker {
	if index == len(e.workers) {
		w := &worker{Player: search.NewPlayer(e.ctx, e.machine, e.start.Room().View), explorer: e}
		w.Watch()
		w.key = e.newKey(w.Room.View)
		e.workers = append(e.workers, w)
	}
	return e.workers[index]
}

// full reports whether the graph takes no more positions.
func (e *explorer) full() bool { return int64(e.Positions()) >= e.options.Positions }

func (e *explorer) round() error {
	e.rooms = e.rooms[:0]
	for range e.roundSize() {
		e.rooms = append(e.rooms, e.frontier.pop())
	}
	blocks := e.cutIntoBlocks()
	e.play(blocks)
	for i := range blocks {
		if more, err := e.merge(&blocks[i]); !more {
			return err
		}
	}
	return nil
}

// roundSize returns how many positions the next round takes. It must not depend on the number of workers.
func (e *explorer) roundSize() int64 {
	// In the worst case each move of a round leads to a new room, which its block holds.
	const mostMoves, shareOfBudget, resultBytes = 1 << 15, 32, 32
	moves := min(mostMoves, e.options.BudgetBytes/shareOfBudget/int64(resultBytes+e.frontier.largest))
	waiting := int64(e.parents.Len() - e.ends.Len())
	return min(waiting, max(1, moves/int64(max(1, len(e.moves)))))
}

// cutIntoBlocks makes many for each worker, so that they all finish at about the same time.
func (e *explorer) cutIntoBlocks() []block {
	const blocksForEachJob, leastRooms = 32, 4
	count := 0
	for rooms := range slices.Chunk(e.rooms, max(leastRooms, len(e.rooms)/e.options.Jobs/blocksForEachJob)) {
		if count == len(e.blocks) {
			e.blocks = append(e.blocks, block{})
		}
		e.blocks[count].reset(rooms)
		count++
	}
	return e.blocks[:count]
}

// play has the workers fill the blocks. The first worker runs on the caller's goroutine, so one job needs no other.
func (e *explorer) play(blocks []block) {
	var taken atomic.Int64
	work := func(w *worker) {
		for !w.Halted() {
			next := taken.Add(1) - 1
			if next >= int64(len(blocks)) {
				return
			}
			w.fill(&blocks[next])
		}
	}
	var others sync.WaitGroup
	for job := 1; job < min(e.options.Jobs, len(blocks)); job++ {
		w := e.worker(job)
		others.Go(func() { work(w) })
	}
	work(e.worker(0))
	others.Wait()
}
