package state

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// entitySet holds entities in the order in which they were added. It allocates only once it outgrows few.
type entitySet struct {
	count int
	few   [64]room.Entity
	// more has those past few, and inMore their ids.
	more   []room.Entity
	inMore map[room.ID]bool
}

func (s *entitySet) has(e room.Entity) bool {
	return slices.Contains(s.few[:min(s.count, len(s.few))], e) || s.inMore[e.ID()]
}

// add leaves out an entity that is there already.
func (s *entitySet) add(e room.Entity) {
	if s.has(e) {
		return
	}
	if s.count < len(s.few) {
		s.few[s.count] = e
	} else {
		if s.inMore == nil {
			s.inMore = map[room.ID]bool{}
		}
		s.more = append(s.more, e)
		s.inMore[e.ID()] = true
	}
	s.count++
}

func (s *entitySet) at(i int) room.Entity {
	if i < len(s.few) {
		return s.few[i]
	}
	return s.more[i-len(s.few)]
}
