package engine

import (
	"bytes"
	"encoding/json"
	"strconv"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// StateJSON returns the present frame as one line of JSON, with all that a frontend in another language needs to draw it.
// docs/formats.md lists the keys.
func (e *Engine) StateJSON() []byte {
	v, rules := e.View(), e.machine.Rules()
	w := stateWriter{view: v, kinds: rules.Kinds}
	w.encoder = json.NewEncoder(&w.out)
	w.encoder.SetEscapeHTML(false) // Or a map's arrows would be unreadable.

	w.out.WriteByte('{')
	w.number("frame", int64(v.Frame()))
	w.name("phase", string(v.Phase()))
	w.name("cause", string(v.Cause()))
	w.name("hash", v.Hash().String())
	w.encode("map", v.Map())
	w.open("entities", '[')
	for entity := range v.All() {
		if !entity.Carried() {
			w.entity(entity)
		}
	}
	w.out.WriteByte(']')
	w.open("fields", '{')
	w.fields(v.Own())
	w.out.WriteByte('}')
	w.encode("hud", append([]state.Gauge{}, e.machine.HUD(v)...))
	marks := []state.Mark{}
	if rules.Marks != nil {
		marks = append(marks, rules.Marks(v, nil)...)
	}
	w.encode("marks", marks)
	w.out.WriteByte('}')
	return w.out.Bytes()
}

// stateWriter writes members one by one, since an entity's keys depend on its kind.
type stateWriter struct {
	view    room.View
	kinds   []state.Kind
	out     bytes.Buffer
	encoder *json.Encoder
}

func (w *stateWriter) separate() {
	if last := w.out.Bytes()[w.out.Len()-1]; last != '{' && last != '[' {
		w.out.WriteByte(',')
	}
}

func (w *stateWriter) key(key string) {
	w.separate()
	w.out.WriteString(`"` + key + `":`)
}

func (w *stateWriter) open(key string, bracket byte) {
	w.key(key)
	w.out.WriteByte(bracket)
}

func (w *stateWriter) number(key string, n int64) {
	w.key(key)
	w.out.Write(strconv.AppendInt(w.out.AvailableBuffer(), n, 10))
}

// name leaves an empty one out.
func (w *stateWriter) name(key, name string) {
	if name != "" {
		w.encode(key, name)
	}
}

func (w *stateWriter) encode(key string, value any) {
	w.key(key)
	_ = w.encoder.Encode(value) // Plain data, into memory: it cannot fail.
	w.out.Truncate(w.out.Len() - len("\n"))
}

func (w *stateWriter) fields(holder room.Fields) {
	for name, value := range holder.Values() {
		w.encode(name, value)
	}
}

func (w *stateWriter) entity(e room.Entity) {
	w.separate()
	w.out.WriteByte('{')
	w.number("id", int64(e.ID()))
	w.name("kind", string(e.Kind()))
	if !e.Carried() {
		w.placement(e)
	}
	w.name("mode", string(e.Mode()))
	w.name("tag", e.Tag())
	w.name("look", lookOf(w.view, e, w.kinds))
	w.fields(e.Fields)
	if e.Owner() != 0 {
		w.number("owner", int64(e.Owner()))
	}
	carries := false
	for item := range w.view.Inventory(e) {
		if !carries {
			w.open("inventory", '[')
		}
		carries = true
		w.entity(item)
	}
	if carries {
		w.out.WriteByte(']')
	}
	w.out.WriteByte('}')
}

func (w *stateWriter) placement(e room.Entity) {
	w.number("x", int64(e.Position().X))
	w.number("y", int64(e.Position().Y))
	if e.Facing() != room.NoDirection {
		w.name("facing", e.Facing().String())
	}
	if d, pace, progress := e.Step(); d != room.NoDirection {
		w.name("step", d.String())
		w.number("pace", int64(pace))
		w.number("progress", int64(progress))
	}
}
