package room

import (
	"errors"
	"math"
)

// The limits. An error past one of them matches [commands.ErrLimit].
const (
	// MaxFileBytes is the size of the largest room file, snapshot or replay line.
	MaxFileBytes = 64 << 20
	// MaxMapTiles is the map's greatest width and height.
	MaxMapTiles = 1024
	// MaxEntities is the most entities that a room holds at once.
	MaxEntities = 1_000_000
)

const (
	maxKinds    = 4096
	maxModes    = 256
	maxMutators = 64
	maxID       = math.MaxInt32
)

// ErrUnsupported is matched, with [errors.Is], by errors about an unknown format, rule set, mutator or version.
var ErrUnsupported = errors.New("unsupported")
