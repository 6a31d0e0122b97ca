package replay

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// A trace comes from a stranger, and only ever explains a verdict. So it is read an item at a time,
// and no further than the room that is really in play could need.

// change is a field's new value.
type change struct {
	Entity room.ID    `json:"entity"`
	Kind   room.Kind  `json:"kind"`
	Tile   *room.Tile `json:"tile"`
	Field  string     `json:"field"`
	Value  room.Value `json:"value"`
}

// mostTraceBytes is the longest list of changes or events that is read for one frame of a room.
func mostTraceBytes(v room.View) int64 {
	const fixed, perTile, perEntity = 1 << 20, 256, 2048
	return fixed + perTile*tilesOf(v) + perEntity*int64(v.Len())
}

// keptTrace returns the first line's list, in memory of its own, or "" if it is too long to be read.
func keptTrace(list gjson.Result, v room.View) string {
	if int64(len(list.Raw)) > mostTraceBytes(v) {
		return ""
	}
	return strings.Clone(list.Raw)
}

var errUnreadTrace = errors.New("it is malformed, or far too long for the room")

// readChanges appends a list's changes. A frame that changed nothing has no list.
func (r *Reader) readChanges(diffs []room.FieldDiff, list gjson.Result) ([]room.FieldDiff, error) {
	if list.Exists() && (!list.IsArray() || int64(len(list.Raw)) > mostTraceBytes(r.eng.View())) {
		return nil, errUnreadTrace
	}
	for _, item := range list.ForEach {
		var c change
		if err := r.ctx.Err(); err != nil {
			return nil, err
		}
		if json.Unmarshal([]byte(item.Raw), &c) != nil || c.Field == "" {
			return nil, errUnreadTrace
		}
		diffs = append(diffs, room.FieldDiff{Entity: c.Entity, Kind: c.Kind, Tile: c.Tile, Field: c.Field, Actual: c.Value})
	}
	return diffs, nil
}

// tracedNow returns the line's entry for the frame just played, which may have none.
func (r *Reader) tracedNow() gjson.Result {
	l := &r.line
	if l.played == 0 {
		return gjson.Result{}
	}
	if l.traced == nil {
		l.traced = make([]gjson.Result, l.frames)
		first, count := r.eng.Frame()-l.played+1, 0
		for _, entry := range l.trace.ForEach {
			if index := room.Frame(entry.Get("frame").Uint()) - first; index < l.frames && !l.traced[index].Exists() {
				l.traced[index] = entry
			}
			count++
			if count == framesPerLine {
				break
			}
		}
	}
	return l.traced[l.played-1]
}

// tracedEvents returns none for a list that is malformed or far too long.
func (r *Reader) tracedEvents() []state.Event {
	var events []state.Event
	list := r.tracedNow().Get("events").Raw
	if list == "" || int64(len(list)) > mostTraceBytes(r.eng.View()) || json.Unmarshal([]byte(list), &events) != nil {
		return nil
	}
	return events
}
