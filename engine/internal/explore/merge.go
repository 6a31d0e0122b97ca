package explore

import (
	"github.com/puzzleroom/puzzleroom/state"
)

// cursor is how many of a block's reached rooms and new labels have been merged.
type cursor struct{ reached, labels int }

// merge adds a block to the graph, and reports whether the exploration can go on.
func (e *explorer) merge(b *block) (more bool, err error) {
	e.table.Prefetch(b.keys)
	var at cursor
	for i := range b.rooms.len() {
		from, results := Position(e.ends.Len()), b.results[i*len(e.moves):]
		if e.bytes() > e.options.BudgetBytes || e.edges.Len() > 1<<31 {
			e.Cut = CutByMemory
			return false, nil
		}
		if len(results) < len(e.moves) {
			return false, e.haltedAt(b, from, len(results))
		}
		for move, result := range results[:len(e.moves)] {
			if int(result.label) == len(b.worker.graphLabels) {
				b.worker.graphLabels = append(b.worker.graphLabels, e.addLabel(move, b.newLabels[at.labels]))
				at.labels++
			}
			result.label = b.worker.graphLabels[result.label]
			if result.to == pending {
				result.to = e.addPosition(from, b.keys[at.reached], b.reached.at(at.reached))
				at.reached++
			}
			e.addEdge(from, result)
		}
		e.ends.Append(e.edges.Len())
		e.roomBytes -= frontierBytes(b.rooms.at(i))
		e.Random = e.Random || b.beforeDraw < (i+1)*len(e.moves)
	}
	return true, nil
}

// haltedAt finds out why a block's worker did not finish some move.
func (e *explorer) haltedAt(b *block, from Position, move int) error {
	switch {
	case b.facingsRead != 0:
		return errFacingMatters
	case b.fault != nil:
		return &FaultError{Path: append(e.PathTo(from), e.moves[move]), Err: b.fault}
	}
	e.Cut = CutByContext
	return nil
}

// bytes returns the memory that the graph holds, and that reading it will take.
func (e *explorer) bytes() int64 {
	// A position has its parent and the end of its edges. Reading takes the table's place, and a little more.
	const positionBytes, readingBytes, edgeBytes = 8, 8, 8
	perPosition := (positionBytes + readingBytes) * int64(e.Positions())
	return perPosition + edgeBytes*int64(e.edges.Len()) + e.table.Bytes() + e.roomBytes + e.labelBytes
}

func (e *explorer) addEdge(from Position, next edge) {
	switch next.to {
	case nowhere:
		return
	case endless:
		if e.Endless == nil {
			e.Endless = append(e.PathTo(from), e.moveOf(next))
		}
		return
	case unseen:
		e.Cut = CutByPositions
	case won:
		// Every position that is no further from the start than this one is in the graph by now.
		if e.options.UntilSolved {
			e.options.Positions = int64(e.Positions())
		}
	}
	e.edges.Append(next)
}

// addPosition returns the position that a room is, which is unseen if it is new and the graph is full.
func (e *explorer) addPosition(parent Position, key uint64, delta []byte) Position {
	if int64(e.Positions()) >= e.options.Positions {
		if known, met := e.table.Find(key); met {
			return known
		}
		return unseen
	}
	position, isNew := e.table.Add(key)
	if isNew {
		e.parents.Append(parent)
		e.frontier.push(delta)
		e.roomBytes += frontierBytes(delta)
	}
	return position
}

// addLabel returns the graph's number for a label, which another worker may have met first.
func (e *explorer) addLabel(move int, met newLabel) labelID {
	number, isNew := e.labelTable.Add(met.key)
	if !isNew {
		return labelID(number)
	}
	l := label{move: int32(move)}
	for _, mechanic := range met.fired {
		index := e.mechanicIndex(mechanic)
		for index/8 >= len(l.fired) {
			l.fired = append(l.fired, 0)
		}
		l.fired[index/8] |= 1 << (index % 8)
	}
	const headerBytes = 128 // With its entries in the tables of a few workers.
	e.labelBytes += headerBytes + 2*int64(len(l.fired))
	e.labels.Append(l)
	return labelID(number)
}

func (e *explorer) mechanicIndex(mechanic state.Mechanic) int {
	index, met := e.mechanicIndexes[mechanic]
	if !met {
		index = len(e.Mechanics)
		e.mechanicIndexes[mechanic] = index
		e.Mechanics = append(e.Mechanics, mechanic)
	}
	return index
}
