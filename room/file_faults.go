package room

import "github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"

// Full reports whether looking for more faults is pointless.
func (r *fileReader) Full() bool { return r.source.Full() }

// FailRoom notes a fault of the whole room, unless a part of it could not be read, which is then the likely cause.
func (r *fileReader) FailRoom(message string) {
	if !r.incomplete {
		r.source.Fail(r.mapOffset, "%s", message)
	}
}

// FailPlacement notes a fault at an entity's glyph or object.
func (r *fileReader) FailPlacement(index int, message string) {
	if index >= r.firstListed {
		r.source.Fail(r.listedOffsets[index-r.firstListed], "%s", message)
	} else {
		r.FailTile(mapKey, r.Placements[index].Tile, message)
	}
}

// FailObject notes a fault at one of a key's objects.
func (r *fileReader) FailObject(key KeyName, index int, message string) {
	r.failAt(key, index, message, jsonsrc.Value.Offset)
}

// FailTile notes a fault at one glyph of a grid.
func (r *fileReader) FailTile(key KeyName, t Tile, message string) {
	r.failAt(key, int(t.Y), message, func(row jsonsrc.Value) int { return row.CharOffset(int(t.X)) })
}

func (r *fileReader) failAt(key KeyName, index int, message string, offsetOf func(jsonsrc.Value) int) {
	offset := r.mapOffset
	if items := r.items[key]; index >= 0 && index < len(items) && !r.Full() {
		offset = offsetOf(items[index])
	}
	r.source.Fail(offset, "%s", message)
}
