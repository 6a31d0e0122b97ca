package shorten

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// moment counts frames from the start of a route.
type moment int32

// route is an input that clears the room on its last frame, and what is known of the states along it.
type route struct {
	// batches[m] is played at moment m, and leaves the player at positions[m].
	batches   []commands.Batch
	positions []room.Position

	// starts are the moments at which the arrangement has just changed.
	starts []moment
	// alike and roughlyAlike list the moments of rest by their likeness.
	alike, roughlyAlike map[likeness][]moment
	// facts is every place that a thing has along the route.
	facts map[fact]bool
	// deeds has each position at which the player rests, and what is played there beside a plain direction.
	deeds map[room.Position][]commands.Batch
}

func (r *route) frames() moment { return moment(len(r.batches)) }

func (r *route) script(from, to moment) (script commands.Script) {
	for _, batch := range r.batches[from:to] {
		script = script.Append(batch, 1)
	}
	return script
}

// trace plays an input from the start, up to the room's end.
func (s *shortener) trace(input commands.Script) *route {
	r := &route{
		alike: map[likeness][]moment{}, roughlyAlike: map[likeness][]moment{},
		facts: map[fact]bool{}, deeds: map[room.Position][]commands.Batch{},
	}
	s.Jump(&s.start)
	var last likeness
	for batch := range input.Batches() {
		if s.Stuck || s.Room.Phase().Over() {
			break
		}
		if s.atRest() && !s.stopped() {
			here := likenessOf(s.Room.View, func(f fact) { r.facts[f] = true })
			if len(r.starts) == 0 || here.arrangement() != last.arrangement() {
				r.starts = append(r.starts, r.frames())
			}
			r.noteRest(here, s.position(), batch)
			last = here
		}
		s.PlayFrame(batch)
		r.batches = append(r.batches, batch)
		r.positions = append(r.positions, s.position())
	}
	return r
}

func (r *route) noteRest(here likeness, at room.Position, next commands.Batch) {
	r.alike[here] = append(r.alike[here], r.frames())
	r.roughlyAlike[here.roughly()] = append(r.roughlyAlike[here.roughly()], r.frames())
	deeds := r.deeds[at]
	if !isStep(next) && !slices.ContainsFunc(deeds, func(b commands.Batch) bool { return slices.Equal(b, next) }) {
		deeds = append(deeds, next)
	}
	r.deeds[at] = deeds
}

// steps are the batches that are tried everywhere.
var steps = []commands.Batch{{commands.Up}, {commands.Right}, {commands.Down}, {commands.Left}}

func isStep(batch commands.Batch) bool {
	return slices.ContainsFunc(steps, func(step commands.Batch) bool { return slices.Equal(step, batch) })
}

// follow plays the route from a moment on, for as long as the player keeps to its track.
// It returns the moment at which the room is cleared, or at which that fails.
func (s *shortener) follow(r *route, from moment) (end moment, cleared bool) {
	for m := from; m < r.frames(); m++ {
		if s.cleared() {
			return m, true
		}
		s.PlayFrame(r.batches[m])
		if s.Stuck || s.Room.Phase() == room.Failed || s.position() != r.positions[m] {
			return m, false
		}
	}
	return r.frames(), s.cleared()
}
