package replay

import (
	"bytes"
	"fmt"
	"strconv"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// tracer writes each frame as JSON at once, so that it holds no more than the line that is to come.
type tracer struct {
	// track is nil until the first frame.
	track func(room.View) []room.FieldDiff
	// swaps says that the next frame swaps a game's room.
	swaps bool
	// items are the frames of the line so far, with commas between them.
	items bytes.Buffer
	item  []byte // Memory to reuse.
}

// begin returns the whole of the first frame, as the items of a list.
func (t *tracer) begin(v room.View) ([]byte, error) {
	return appendChanges(nil, t.changes(v))
}

func (t *tracer) changes(v room.View) []room.FieldDiff {
	if t.track == nil || t.swaps {
		t.track = room.TrackChanges()
	}
	t.swaps = beginsTry(v)
	return t.track(v)
}

// add notes what changed and what happened in a frame, if anything did.
func (t *tracer) add(v room.View, events []state.Event) (err error) {
	diffs := t.changes(v)
	if len(diffs) == 0 && len(events) == 0 {
		return nil
	}
	text := t.item[:0]
	if t.items.Len() > 0 {
		text = append(text, ',')
	}
	text = strconv.AppendUint(append(text, `{"frame":`...), uint64(v.Frame()), 10)
	if len(diffs) > 0 {
		text, err = appendChanges(append(text, `,"changes":[`...), diffs)
		text = append(text, ']')
	}
	if len(events) > 0 && err == nil {
		text, err = jsontext.Append(append(text, `,"events":`...), events)
	}
	text = append(text, '}')
	t.item = text
	if t.items.Len()+len(t.item) > room.MaxFileBytes {
		return errLongLine()
	}
	t.items.Write(t.item)
	return err
}

// beginsTry reports whether the frame after this one swaps a game's room. A trace then lists all of the new one.
func beginsTry(before room.View) bool { return before.Stage() != 0 && before.Phase() == room.Between }

// appendChanges appends the items of a list, and stops as soon as the text is too long for a line.
func appendChanges(text []byte, diffs []room.FieldDiff) (_ []byte, err error) {
	for i, d := range diffs {
		if i > 0 {
			text = append(text, ',')
		}
		text, err = appendChange(text, d)
		if err != nil {
			return nil, err
		}
		if len(text) > room.MaxFileBytes {
			return nil, errLongLine()
		}
	}
	return text, nil
}

// appendChange writes names as they are, since declared ones need no escapes.
func appendChange(text []byte, d room.FieldDiff) ([]byte, error) {
	text = append(text, '{')
	if d.Entity != 0 {
		text = strconv.AppendInt(append(text, `"entity":`...), int64(d.Entity), 10)
		text = append(text, ',')
	}
	text = append(append(text, `"kind":"`...), d.Kind...)
	text = append(text, `",`...)
	if d.Tile != nil {
		text = fmt.Appendf(text, `"tile":{"x":%d,"y":%d},`, d.Tile.X, d.Tile.Y)
	}
	text = append(append(text, `"field":"`...), d.Field...)
	text = append(text, `","value":`...)
	value, err := d.Actual.MarshalJSON()
	return append(append(text, value...), '}'), err
}
