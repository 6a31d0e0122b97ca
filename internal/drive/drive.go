// Package drive lets the state machine lock a room while rules run in it, by a means that rules cannot reach.
package drive

// Lock is embedded in a room, under a private name. It has no exported methods, since those would become the room's.
type Lock struct {
	held bool
	// unswept spares most frames the call of the sweep.
	unswept bool
}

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
