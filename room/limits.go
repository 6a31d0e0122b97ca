package room

import (
	"errors"
	"math"
)

// The limits. An error past one of them matches [commands.ErrLimit].
const (
	// MaxFileBytes is the size of the largest room file, snapshot or replay line: 64 MiB.
	MaxFileBytes = 64 << 20
	// MaxMapTiles is the map's greatest width and height: 1024.
	MaxMapTiles = 1024
	// MaxEntities is the most entities that a room holds at once: 1,000,000.
	MaxEntities = 1_000_000
	// MaxStages is the most rooms in a game: 10,000.
	MaxStages = 10_000
)

// The newest formats of a room file and of a game file. A snapshot or a replay has the format of what it holds.
const (
	RoomFormat = 1
	GameFormat = 2
)

const (
	maxID = math.MaxInt32
	// maxCarryDepth bounds whatever walks an inventory by recursion.
	maxCarryDepth = 64
)

// ErrUnsupported is matched, with [errors.Is], by errors about an unknown format, rule set, mutator or version.
var ErrUnsupported = errors.New("unsupported")
