package explore

import (
	"github.com/puzzleroom/puzzleroom/state"
)

// merge adds a block to the graph, and reports whether the exploration can go on. It consumes a copy of the block,
// so that the block keeps its memory for the next round.
func (e *explorer) merge(filled *block) (more bool, err error) {
	b := *filled
	for range b.rooms {
		from := Position(e.ends.Len())
		switch {
		case e.bytes() > e.options.BudgetBytes || e.edges.Len() > 1<<31:
			e.Cut = CutByMemory
			return false, nil
		case len(b.results) < len(e.moves) && b.fault != nil:
			return false, &FaultError{Path: append(e.PathTo(from), e.moves[len(b.results)]), Err: b.fault}
		case len(b.results) < len(e.moves):
			e.Cut = CutByContext
			return false, nil
		}
		for move, r := range take(&b.results, len(e.moves)) {
			e.addResult(&b, from, move, r)
		}
		e.ends.Append(e.edges.Len())
	}
	return true, nil
}

// take removes the first items of a list, and returns them.
func take[T any](list *[]T, count int) []T {
	first := (*list)[:count]
	*list = (*list)[count:]
	return first
}

// bytes returns the memory that the graph holds, and that reading it will take.
func (e *explorer) bytes() int64 {
	// A position has its parent and the end of its edges. Reading takes the table's place, and a little more.
	const positionBytes, readingBytes, edgeBytes = 8, 8, 8
	perPosition := (positionBytes + readingBytes) * int64(e.Positions())
	return perPosition + edgeBytes*int64(e.edges.Len()) + e.table.Bytes() + e.frontier.bytes + e.labelBytes
}

func (e *explorer) addResult(b *block, from Position, move int, r result) {
	if r.label == unknownLabel {
		l := take(&b.newLabels, 1)[0]
		r.label = e.addLabel(l.key, move, take(&b.fired, l.mechanics))
	}
	if r.to == strange {
		s := take(&b.strangers, 1)[0]
		r.to = e.addPosition(from, s.key, take(&b.deltas, s.deltaBytes))
	}
	switch r.to {
	case nowhere:
		return
	case endless:
		if e.Endless == nil {
			e.Endless = append(e.PathTo(from), e.moves[move])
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
	e.edges.Append(r)
}

// addPosition looks the key up again, since an earlier move of the round may have led there too.
func (e *explorer) addPosition(parent Position, key uint64, delta []byte) Position {
	if known, met := e.table.Find(key); met {
		return known
	}
	if e.full() {
		return unseen
	}
	e.parents.Append(parent)
	e.frontier.push(delta)
	return e.table.Add(key)
}

func (e *explorer) addLabel(key uint64, move int, fired []state.Mechanic) labelID {
	if known, met := e.labelTable.Find(key); met {
		return labelID(known)
	}
	l := label{move: int32(move)}
	for _, mechanic := range fired {
		index := e.mechanicIndex(mechanic)
		for index/8 >= len(l.fired) {
			l.fired = append(l.fired, 0)
		}
		l.fired[index/8] |= 1 << (index % 8)
	}
	const headerBytes = 64
	e.labelBytes += headerBytes + 2*int64(len(l.fired))
	e.labels.Append(l)
	return labelID(e.labelTable.Add(key))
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
