package replay

import (
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// Options say how to read a replay. The zero value checks every frame, under the built-in rule sets.
type Options struct {
	// Engine registers more rule sets and mutators.
	Engine []engine.Option
	// Room, if not nil, is a room file to play instead of the replay's own.
	Room []byte
	// AllowRoom, if not nil, says which room ids may be played. A replay that starts from a snapshot then never may.
	// A room that may not be played is never built.
	AllowRoom func(id string) bool
	// ScreenRoom, if not nil, sees the replay's room as JSON text before anything else does. Its error makes the
	// replay [WrongRoom], or [Limit] if it matches [commands.ErrLimit]. Use it to refuse what is far larger than any
	// room of yours, at no cost but that of reading it.
	ScreenRoom func(text string) error
	// Cache, if not nil, spares loading a room that an earlier replay had too.
	Cache *Cache
	// RequireCleared makes a replay that does not clear its room [Unsolved].
	RequireCleared bool
	// Score adds to a verdict what a leaderboard ranks by.
	Score bool
	// MaxFrames, if not 0, is the most frames to play.
	MaxFrames room.Frame
	// CheckEvents holds a traced replay to its events too, although they are not state.
	CheckEvents bool
	// SyncTest looks for state that the rules keep outside the room. It plays every frame again after a rewind, in a new
	// room and under strict reads, and reloads the room from a snapshot's bytes. It is some hundreds of times slower.
	SyncTest bool
}
