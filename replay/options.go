package replay

import (
	"time"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// Options say how to verify a replay. The zero value checks every frame, under the built-in rule sets, with no bounds.
//
// For a stranger's replay, set Rooms, RequireCleared and the three bounds. Under Rooms, AllowRoom or RequireCleared,
// a replay is [Invalid] if it holds a command that no player can send.
type Options struct {
	// Engine registers more rule sets and mutators.
	Engine []engine.Option

	// Rooms, if not nil, are the only rooms that may be played. A replay of any other is [WrongRoom], and its room is
	// never built. So is a replay that starts from a snapshot.
	Rooms *Rooms
	// AllowRoom, if not nil, restricts the rooms in the same way, for a program that has only their ids.
	// Prefer Rooms: with an id alone, the replay's own copy of a source says whether "tick" is a player's command.
	AllowRoom func(id string) bool
	// RequireCleared makes a replay that does not clear its room [Unsolved].
	RequireCleared bool

	// MaxFrames, if not 0, is the most frames to play.
	MaxFrames room.Frame
	// MaxBytes, if not 0, is the most bytes to read.
	MaxBytes int64
	// Timeout, if not 0, is the longest that [Verify] may take. Unlike a context's deadline, it also holds when a read
	// stalls or a rule never returns: Verify then leaves that work behind in a goroutine.
	Timeout time.Duration

	// Room, if not nil, is a room file to play instead of the replay's own.
	Room []byte
	// Cache, if not nil, keeps loaded rooms, so that many replays of one room load it once.
	Cache *Cache
	// CheckEvents also compares the events in a replay's trace, although events are not state.
	CheckEvents bool
	// SyncTest looks for state that the rules keep outside the room. It plays every frame again after a rewind, in a new
	// room and under strict reads, and reloads the room from a snapshot's bytes. It is some hundreds of times slower.
	SyncTest bool
}

// restrictsRooms reports whether only some rooms may be played.
func (o Options) restrictsRooms() bool { return o.Rooms != nil || o.AllowRoom != nil }
