package replay

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// tracedFrame is what changed and what happened in one frame.
type tracedFrame struct {
	Frame   room.Frame    `json:"frame"`
	Changes []change      `json:"changes,omitempty"`
	Events  []state.Event `json:"events,omitempty"`
}

// change is a field's new value.
type change struct {
	Entity room.ID    `json:"entity,omitempty"`
	Kind   room.Kind  `json:"kind"`
	Tile   *room.Tile `json:"tile,omitempty"`
	Field  string     `json:"field"`
	Value  room.Value `json:"value"`
}

func changesOf(diffs []room.FieldDiff) []change {
	changes := make([]change, len(diffs))
	for i, d := range diffs {
		changes[i] = change{d.Entity, d.Kind, d.Tile, d.Field, d.Actual}
	}
	return changes
}

func (c change) diff() room.FieldDiff {
	return room.FieldDiff{Entity: c.Entity, Kind: c.Kind, Tile: c.Tile, Field: c.Field, Actual: c.Value}
}

type tracer struct {
	previous *room.GameRoom
	buffer   room.Snapshot
	frames   []tracedFrame
}

// begin returns the whole of the first frame.
func (t *tracer) begin(v room.View) []change {
	t.previous = v.Clone()
	return changesOf(room.Diff(room.View{}, v))
}

func (t *tracer) add(v room.View, events []state.Event) {
	before := t.previous.View
	if beginsTry(before) {
		before = room.View{}
	}
	diffs := room.Diff(before, v)
	if len(diffs) > 0 || len(events) > 0 {
		t.frames = append(t.frames, tracedFrame{v.Frame(), changesOf(diffs), slices.Clone(events)})
	}
	if len(diffs) > 0 {
		v.Save(&t.buffer)
		t.previous.Restore(&t.buffer)
	}
}

// beginsTry reports whether the frame after this one swaps a game's room. A trace then lists all of the new one.
func beginsTry(before room.View) bool { return before.Stage() != 0 && before.Phase() == room.Between }

// readTrace returns nothing for a trace that is malformed, since it only ever explains a verdict.
func readTrace[Item tracedFrame | change](trace gjson.Result) []Item {
	var items []Item
	if json.Unmarshal([]byte(trace.Raw), &items) != nil {
		return nil
	}
	return items
}

func traceAt(frames []tracedFrame, frame room.Frame) tracedFrame {
	if i := slices.IndexFunc(frames, func(f tracedFrame) bool { return f.Frame == frame }); i >= 0 {
		return frames[i]
	}
	return tracedFrame{}
}
