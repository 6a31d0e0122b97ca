package room

import "github.com/puzzleroom/puzzleroom/internal/invariants"

// Driver moves a room along its timeline, which is the job of package state and never that of a rule.
// Rules are handed the [GameRoom] alone, which has none of these methods.
type Driver struct{ r *GameRoom }

// Drive returns the driver of a room.
func Drive(r *GameRoom) Driver { return Driver{r} }

// NextFrame adds 1 to the frame number.
func (d Driver) NextFrame() { d.r.frame++ }

// Generator returns the state of the room's random numbers. That is the room's seed until a number is drawn.
func (d Driver) Generator() uint64 { return d.r.random }

// SetGenerator makes the room draw its random numbers as if it had just been loaded with this seed.
func (d Driver) SetGenerator(seed uint64) { d.r.setRandom(seed) }

// Sweep removes the entities that have ended. It is the last thing in a frame, since it voids every handle.
// First it calls told, unless that is nil, for each in the order in which they ended, those that told ends included.
func (d Driver) Sweep(told func(Entity)) {
	if len(d.r.ending) > 0 {
		d.r.sweep(told)
	}
	if invariants.Enabled {
		d.r.checkIndexes()
	}
}

// Restore makes the room equal to a snapshot, layout included. The zero Snapshot changes nothing.
func (d Driver) Restore(s *Snapshot) {
	if s.contents == nil {
		return
	}
	d.r.adopt(s.contents)
	if s.delta != nil {
		d.r.unpack(s.delta)
	}
	d.r.matchStore()
	if invariants.Enabled {
		d.r.checkIndexes()
	}
}

// FacingsRead returns the kinds of the entities whose facing has ever been read in this room.
// A search uses it to learn that the way in which the others face cannot affect play.
func (d Driver) FacingsRead() KindSet { return d.r.facingsRead }

// KindSet is a set of a rule set's kinds. Where there are more than 64, some count as one.
type KindSet uint64

// AllKinds has every kind.
const AllKinds = ^KindSet(0)

func kindSetOf(kind uint16) KindSet { return 1 << (kind % 64) }

// Has reports whether an entity's kind is in the set.
func (s KindSet) Has(e Entity) bool { return s&kindSetOf(e.record().kind) != 0 }
