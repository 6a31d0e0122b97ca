package explore

import (
	"context"
	"errors"
	"sync"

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

// explorer builds a graph. It hands the frontier's oldest rooms out in blocks, whose moves the workers play, and merges
// the blocks into the graph in the same order. Only the caller's goroutine touches the graph. It also plays blocks
// while it has none to merge, so one job needs no other goroutine.
type explorer struct {
	*Graph
	machine *state.Machine
	options Options
	// start is the first position, and the base of every delta.
	start *room.Snapshot

	frontier frontier
	// roomBytes is the size of the rooms that are in the frontier or in a block.
	roomBytes  int64
	labelTable search.Table
	labelBytes int64
	// mechanicIndexes has the place of each of the graph's Mechanics.
	mechanicIndexes map[state.Mechanic]int

	// handedOut has the blocks that are not yet merged, oldest first, and unplayed those that no worker has taken.
	handedOut, spare []*block
	unplayed         chan *block
	// helpers counts the workers that have a goroutine of their own.
	helpers int
	running sync.WaitGroup
}

// blocksPerJob is how many are handed out at a time, so that no worker waits while another block is merged.
const blocksPerJob = 4

// errFacingMatters ends an exploration in which the rules have read a facing that was taken not to matter.
var errFacingMatters = errors.New("the rules have read a facing")

// Explore returns the graph of the positions that can be reached from a room, which must be at rest and in play.
// If ctx ends, it returns what it has. Its error is a [*FaultError].
func Explore(ctx context.Context, machine *state.Machine, start room.View, options Options) (*Graph, error) {
	const mostJobs = 256
	options.Jobs = min(options.Jobs, mostJobs)
	options.Positions = min(options.Positions, search.MaxPositions)
	// At first no entity's facing is part of a position. It starts again each time that the rules read another kind's.
	for facings := room.KindSet(0); ; {
		e := &explorer{
			Graph: &Graph{}, machine: machine, options: options, start: new(room.Snapshot),
			mechanicIndexes: map[state.Mechanic]int{}, unplayed: make(chan *block, blocksPerJob*options.Jobs),
		}
		start.Save(e.start)
		err := e.run(ctx, facings)
		if !errors.Is(err, errFacingMatters) {
			return e.Graph, err
		}
		facings |= e.handedOut[0].facingsRead
	}
}

func (e *explorer) run(ctx context.Context, facings room.KindSet) error {
	ctx, stopHelpers := context.WithCancel(ctx)
	defer e.running.Wait()
	defer close(e.unplayed)
	defer stopHelpers()

	first := search.NewPlayer(ctx, e.machine, e.start.Room().View)
	moves, all := first.Stage().Moves()
	e.moves, e.identity = moves, newIdentity(first, moves, facings)
	own := e.newWorker(ctx)
	e.addPosition(0, own.positionKey(), own.appendRoom(nil))
	if !all {
		e.Cut = CutByMoves
		return nil
	}
	for e.ends.Len() < e.parents.Len() {
		e.handOut()
		e.addHelpers(ctx)
		b := e.awaitOldest(own)
		if more, err := e.merge(b); !more {
			return err
		}
		e.handedOut, e.spare = e.handedOut[1:], append(e.spare, b)
		if e.options.Report != nil {
			e.options.Report(int64(e.Positions()))
		}
	}
	return nil
}

// handOut makes blocks of the frontier's oldest rooms. Their sizes have no effect on the graph.
func (e *explorer) handOut() {
	// In the worst case each move leads to a room as large as the largest so far, which its block holds.
	const mostMoves, shareOfBudget, resultBytes = 1024, 32, 32
	moves := int64(max(1, len(e.moves)))
	affordableRooms := e.options.BudgetBytes / shareOfBudget / (moves * int64(resultBytes+e.frontier.largest))
	blocks := max(1, min(int64(cap(e.unplayed)), affordableRooms))
	unfinished := int64(e.parents.Len() - e.ends.Len())
	rooms := max(1, min(mostMoves/moves, affordableRooms/blocks, unfinished/blocks))
	for int64(len(e.handedOut)) < blocks && e.frontier.count > 0 {
		b := e.emptyBlock()
		for range min(rooms, e.frontier.count) {
			b.rooms.add(e.frontier.pop())
		}
		e.handedOut = append(e.handedOut, b)
		e.unplayed <- b
	}
}

func (e *explorer) emptyBlock() *block {
	last := len(e.spare) - 1
	if last < 0 {
		return &block{played: make(chan struct{}, 1)}
	}
	b := e.spare[last]
	e.spare = e.spare[:last]
	b.reset()
	return b
}

// addHelpers starts them only once there is work for them, since most levels are small.
func (e *explorer) addHelpers(ctx context.Context) {
	for ; e.helpers+1 < min(e.options.Jobs, len(e.handedOut)/2); e.helpers++ {
		w := e.newWorker(ctx)
		e.running.Go(func() {
			for b := range e.unplayed {
				w.play(b)
			}
		})
	}
}

// awaitOldest plays blocks until the oldest one has been played.
func (e *explorer) awaitOldest(own *worker) *block {
	oldest := e.handedOut[0]
	for len(oldest.played) == 0 {
		select {
		case <-oldest.played:
			return oldest
		case b := <-e.unplayed:
			own.play(b)
		}
	}
	<-oldest.played
	return oldest
}
