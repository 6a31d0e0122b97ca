package replay

import (
	"strings"
	"sync"

	"github.com/puzzleroom/puzzleroom/room"
)

// cacheBytes is about the most that a Cache holds.
const cacheBytes = 32 << 20

// Cache keeps rooms as they were loaded, for verifying many replays with the same Options.Engine.
// The zero value is ready, and any number of goroutines may share one.
type Cache struct {
	mutex sync.Mutex
	// rooms are by their text. Their engines never move.
	rooms map[string]loadedRoom
	bytes int64
}

// get gives the caller an engine of its own. A nil cache is empty.
func (c *Cache) get(text string) (loadedRoom, bool) {
	if c == nil {
		return loadedRoom{}, false
	}
	c.mutex.Lock()
	kept, found := c.rooms[text]
	c.mutex.Unlock()
	if found {
		kept.eng = kept.eng.Fork()
	}
	return kept, found
}

// put keeps a copy, and starts afresh when it is full.
func (c *Cache) put(text string, loaded loadedRoom) {
	if c == nil {
		return
	}
	size := sizeOf(text, loaded.eng.View())
	if size > cacheBytes {
		return
	}
	loaded.eng = loaded.eng.Fork()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.rooms == nil || c.bytes+size > cacheBytes {
		c.rooms, c.bytes = map[string]loadedRoom{}, 0
	}
	c.rooms[strings.Clone(text)] = loaded
	c.bytes += size
}

// sizeOf is a generous guess at the memory of a loaded room.
func sizeOf(text string, v room.View) int64 {
	const fixed, perTextByte, perTile, perEntity = 16 << 10, 32, 64, 256
	return fixed + perTextByte*int64(len(text)) + perTile*tilesOf(v) + perEntity*int64(v.Len())
}

func tilesOf(v room.View) int64 {
	bounds := v.Layout().Bounds()
	return int64(bounds.Width) * int64(bounds.Height)
}
