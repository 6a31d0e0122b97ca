package protocol

import (
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// reply is the members that follow "ok" and "id", each led by a comma.
type reply []byte

func (r reply) line(ok bool, id []byte) []byte {
	head := reply(fmt.Appendf(nil, `{"ok":%t`, ok))
	if id != nil {
		head = head.withRaw("id", id)
	}
	return report.SafeJSON(append(append(head, r...), '}'))
}

func (r reply) withRaw(key string, value []byte) reply {
	return append(append(r, `,"`+key+`":`...), value...)
}

func (r reply) withMembersOf(object []byte) reply {
	return append(append(r, ','), object[1:len(object)-1]...)
}

// with adds each member of a struct.
func with[Members any](r reply, members Members) reply {
	object, err := jsontext.Append(nil, members)
	if err != nil {
		panic(err) // Replies are plain data.
	}
	return r.withMembersOf(object)
}

// only returns a reply of one member.
func only[Value any](key string, value Value) reply { return with(nil, map[string]Value{key: value}) }

type fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

func refusal(err error) reply {
	var faults []fault
	if load, ok := errors.AsType[*room.LoadError](err); ok {
		for _, f := range load.Faults {
			faults = append(faults, fault{load.File, f.Line, f.Column, f.Err.Error()})
		}
	}
	return with(nil, struct {
		Error  string  `json:"error"`
		Faults []fault `json:"faults,omitempty"`
	}{err.Error(), faults})
}

// present tells of the present frame. Its error is a panic in one of the rules' hooks for drawing.
func present(eng *engine.Engine) (reply, error) {
	stateJSON, err := eng.MarshalJSON()
	if err != nil {
		return nil, err
	}
	scene, err := eng.Scene()
	if err != nil {
		return nil, err
	}
	var span struct {
		First room.Frame `json:"first"`
		Last  room.Frame `json:"last"`
	}
	span.First, span.Last = eng.Span()
	return with(with(nil, span).withRaw("state", stateJSON), struct {
		Camera camera `json:"camera"`
		Score  score  `json:"score"`
	}{cameraOf(scene.Camera), scoreOf(eng.Score())}), nil
}

type camera struct {
	room.Position
	Window window `json:"window,omitzero"`
}

type window struct {
	X      int32 `json:"x"`
	Y      int32 `json:"y"`
	Width  int32 `json:"width"`
	Height int32 `json:"height"`
}

func cameraOf(c state.Camera) camera {
	if c.Window.Width <= 0 || c.Window.Height <= 0 {
		return camera{Position: c.Focus}
	}
	return camera{c.Focus, window{c.Window.X, c.Window.Y, c.Window.Width, c.Window.Height}}
}

type score struct {
	Moves        int64            `json:"moves"`
	ActiveFrames room.Frame       `json:"active_frames"`
	Counters     map[string]int64 `json:"counters"`
	Splits       []engine.Split   `json:"splits"`
}

func scoreOf(s engine.Score) score {
	counters := map[string]int64{}
	for _, counter := range s.Counters {
		counters[counter.Name] = counter.Value
	}
	return score{s.Moves, s.ActiveFrames, counters, listOf(s.Splits)}
}

// listOf keeps an empty list from being written as null.
func listOf[Item any](items []Item) []Item {
	if items == nil {
		return []Item{}
	}
	return items
}
