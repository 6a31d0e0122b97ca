package transcript

import "github.com/puzzleroom/puzzleroom/room"

// The marks of a field that goes on changing by 1 in each frame, until a line gives its value again.
const risingMark, fallingMark = " (rising)", " (falling)"

// holdersField is one field of the room, of a tile or of an entity.
type holdersField struct {
	entity room.ID
	onTile bool
	tile   room.Tile
	name   string
}

func fieldOf(d room.FieldDiff) holdersField {
	f := holdersField{entity: d.Entity, name: d.Field}
	if d.Tile != nil {
		f.onTile, f.tile = true, *d.Tile
	}
	return f
}

// tick is a change by 1 in the last frame. A field is running from its second such change in a row until it is 0, and so
// a timer takes a few lines and not one for each frame.
type tick struct {
	room.FieldDiff
	by      int64
	running bool
}

// tickOf returns a tick by 0 for any other change.
func tickOf(d room.FieldDiff) tick {
	was, wasNumber := numberOf(d.Recorded)
	now, isNumber := numberOf(d.Actual)
	if wasNumber && isNumber && (now == was+1 || now == was-1) {
		return tick{FieldDiff: d, by: now - was}
	}
	return tick{}
}

func (t tick) mark() string {
	switch {
	case !t.running:
		return ""
	case t.by > 0:
		return risingMark
	}
	return fallingMark
}

// next foresees a running field one frame later.
func (t tick) next() room.FieldDiff {
	value, _ := numberOf(t.Actual)
	t.Actual = numberValue(value + t.by)
	return t.FieldDiff
}
