// Package drive lets the state machine lock a room while rules run in it, and take a game from try to try,
// by a means that rules cannot reach.
package drive

// Lock is embedded in a room, under a private name. It has no exported methods, since those would become the room's.
type Lock struct {
	held bool
	// unswept spares most frames the call of the sweep.
	unswept bool
	tries   Tries
}

// Tries moves the game that a room is part of.
type Tries interface {
	// End takes a game whose room has just ended to the phase "between", if play goes on.
	End()
	// Next takes it from there to the next stage, or after a death to the same one afresh. The frame number stays.
	// In a new stage it calls carry, unless that is nil, with the room that was cleared.
	Next(carry func(cleared Room))
}

// NewLock returns an open lock.
func NewLock(tries Tries) Lock { return Lock{tries: tries} }

func (l *Lock) lock() *Lock { return l }

// Room is what embeds a Lock.
type Room interface{ lock() *Lock }

// Hold locks a room.
func Hold(r Room) { r.lock().held = true }

// Release unlocks it.
func Release(r Room) { r.lock().held = false }

// Held reports whether it is locked.
func Held(r Room) bool { return r.lock().held }

// SetUnswept says whether an entity may have ended since the last sweep.
func SetUnswept(r Room, unswept bool) { r.lock().unswept = unswept }

// Unswept reports it.
func Unswept(r Room) bool { return r.lock().unswept }

// TriesOf returns what NewLock was given.
func TriesOf(r Room) Tries { return r.lock().tries }
