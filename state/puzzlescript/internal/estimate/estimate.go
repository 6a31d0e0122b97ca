// Package estimate has the guesses that guide a search of a PuzzleScript level: how far a board is from being won,
// how familiar it is, and which moves lead nowhere new.
//
// A board is a plane for each object, one after another, with a bit for each tile, column by column.
package estimate

import (
	"math/bits"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

const (
	// unmetSteps is what each thing that is out of place costs, beside its distance.
	unmetSteps = 2
	// lostSteps is the distance to what cannot be reached, or does not exist.
	lostSteps = 24
)

// A Judge estimates the boards of one level. It is for one goroutine.
type Judge struct {
	program *program.Program
	flood
	subjects, targets, unmet, players plane
	// seen has, for each distance, every object on every tile on which it has been met.
	seen      map[int32]plane
	seenWords int
}

// New returns a judge for the level that starts with a board.
func New(p *program.Program, width, height int, start []uint64) *Judge {
	j := &Judge{program: p, flood: newFlood(width, height), seen: map[int32]plane{}}
	j.subjects, j.targets, j.unmet, j.players = j.newPlane(), j.newPlane(), j.newPlane(), j.newPlane()
	j.pick(j.unmet, program.Filter{Objects: walls(p)}, start)
	j.open.remove(j.unmet)
	return j
}

// walls returns the objects that are in the player's way, and that no rule plainly moves or removes.
func walls(p *program.Program) (found []program.Object) {
	loose := make([]bool, len(p.Objects))
	for r := range p.Rules() {
		for c := range r.Cells() {
			if c.Change != nil {
				markLoose(p, c, loose)
			}
		}
	}
	for o, declared := range p.Objects {
		if !loose[o] && p.OnLayer(p.Player.Objects, declared.Layer) != nil && !slices.Contains(p.Player.Objects, program.Object(o)) {
			found = append(found, program.Object(o))
		}
	}
	return found
}

func markLoose(p *program.Program, c *program.Cell, loose []bool) {
	for _, objects := range append([][]program.Object{c.Present}, c.AnyOf...) {
		for _, o := range objects {
			layer := p.Objects[o].Layer
			_, removed := slices.BinarySearch(c.Change.Remove, o)
			moved := slices.ContainsFunc(c.Change.Start, func(m program.Motion) bool { return m.Layer == layer && m.Movement != program.Action })
			loose[o] = loose[o] || moved || removed && !slices.Contains(c.Change.Add, o)
		}
	}
}

// pick sets a plane to the tiles that a filter picks.
func (j *Judge) pick(into plane, f program.Filter, board []uint64) {
	clear(into)
	for i, o := range f.Objects {
		tiles := plane(board[int(o)*len(into):][:len(into)])
		if f.Aggregate && i > 0 {
			into.keep(tiles)
		} else {
			into.add(tiles)
		}
	}
}

// Distance returns about how many steps things are from where the win conditions want them,
// and how many the player is from the nearest of those things.
func (j *Judge) Distance(board []uint64) (distance, approach int32) {
	clear(j.unmet)
	for _, g := range j.program.Goals {
		j.pick(j.subjects, g.Subject, board)
		j.pick(j.targets, g.Target, board)
		if len(g.Target.Objects) == 0 {
			copy(j.targets, j.subjects)
		}
		distance += j.distanceOf(g.Quantifier)
	}
	j.pick(j.players, j.program.Player, board)
	switch {
	case j.players.count() == 0:
		approach = 4 * lostSteps
	case j.unmet.count() > 0:
		approach = j.steps(j.players, j.unmet, 1)
	}
	return distance, approach
}

// distanceOf judges one condition, and adds what is out of place to unmet.
func (j *Judge) distanceOf(q program.Quantifier) int32 {
	subjects, targets := j.subjects, j.targets
	if q == program.No {
		subjects.keep(targets)
		j.unmet.add(subjects)
		return subjects.count() * 4 * unmetSteps
	}
	met := false
	for word := range subjects {
		both := subjects[word] & targets[word]
		subjects[word] &^= both
		targets[word] &^= both
		met = met || both != 0
	}
	wanted := subjects.count()
	if q == program.Some {
		wanted = 1
	}
	if wanted == 0 || q == program.Some && met {
		return 0
	}
	j.unmet.add(subjects)
	j.unmet.add(targets)
	return wanted*unmetSteps + j.steps(targets, subjects, wanted)
}

// Novel reports whether a board has some object on some tile where no earlier board at the same distance had it.
// Going on from such boards first leads a search across the plateaus on which the distance says nothing.
func (j *Judge) Novel(board []uint64, distance int32) bool {
	const mostSeenWords = 1 << 20
	seen, known := j.seen[distance]
	if !known {
		if j.seenWords > mostSeenWords {
			return false
		}
		seen = make(plane, len(board))
		j.seen[distance] = seen
		j.seenWords += len(seen)
	}
	var fresh uint64
	for word, tiles := range board {
		fresh |= tiles &^ seen[word]
		seen[word] |= tiles
	}
	return fresh != 0
}

// A plane is a set of tiles.
type plane []uint64

func (p plane) add(other plane) {
	for word := range p {
		p[word] |= other[word]
	}
}

func (p plane) keep(other plane) {
	for word := range p {
		p[word] &= other[word]
	}
}

func (p plane) remove(other plane) {
	for word := range p {
		p[word] &^= other[word]
	}
}

func (p plane) count() (count int32) {
	for _, tiles := range p {
		count += int32(bits.OnesCount64(tiles))
	}
	return count
}
