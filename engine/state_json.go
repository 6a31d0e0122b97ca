package engine

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// MarshalJSON returns the present frame as one line of JSON, with all that a frontend in another language needs to draw it.
// docs/formats.md lists the keys. If one of the rules' hooks panics, it returns what it can and a [*state.PanicError].
func (e *Engine) MarshalJSON() ([]byte, error) {
	v := e.View()
	scene, err := e.machine.Scene(v)
	var out jsontext.Builder
	out.Int("frame", int32(v.Frame()))
	writeName(&out, "phase", v.Phase())
	writeName(&out, "cause", v.Cause())
	if e.Busy() {
		writeValue(&out, "busy", true)
	}
	writeStanding(&out, v)
	if messages := e.Messages(); v.Layout().Game() != nil || len(messages) > 0 {
		writeValue(&out, "messages", append([]string{}, messages...))
	}
	out.Text("hash", v.Hash().String())
	out.Texts("map", v.Map())
	if objects := v.Layout().Objects(); len(objects) > 0 {
		out.Raw("board", boardJSON(v, objects))
	}
	entityWriter{v, scene.Looks}.writeAll(&out)
	var own jsontext.Builder
	writeFields(&own, v.Own())
	out.Raw("fields", own.Bytes())
	writeValue(&out, "hud", append([]state.Gauge{}, scene.HUD...))
	writeValue(&out, "marks", append([]state.Mark{}, scene.Marks...))
	return out.Bytes(), err
}

// StateJSON is [Engine.MarshalJSON], but leaves its error for the next Update to return.
func (e *Engine) StateJSON() []byte {
	text, err := e.MarshalJSON()
	if err != nil {
		e.unreported = err
	}
	return text
}

func writeStanding(out *jsontext.Builder, v room.View) {
	game := v.Layout().Game()
	if game == nil {
		return
	}
	out.Int("stage", int32(v.Stage()))
	out.Int("stages", int32(game.Stages()))
	if game.Lives() > 0 {
		out.Int("lives", v.Lives())
	}
}

// writeName leaves an empty one out.
func writeName[Name ~string](out *jsontext.Builder, key string, name Name) {
	if name != "" {
		out.Text(key, string(name))
	}
}

func writeValue[Value any](out *jsontext.Builder, key string, value Value) {
	text, _ := jsontext.Append(nil, value) // Plain data: it cannot fail.
	out.Raw(key, text)
}

func writeFields(out *jsontext.Builder, holder room.Fields) {
	for name, value := range holder.Values() {
		writeValue(out, name, value)
	}
}

type entityWriter struct {
	view  room.View
	looks map[room.ID]string
}

func (w entityWriter) writeAll(out *jsontext.Builder) {
	onMap := slices.DeleteFunc(slices.Collect(w.view.All()), room.Entity.Carried)
	if len(onMap) == 0 {
		out.Raw("entities", []byte("[]"))
	}
	w.writeList(out, "entities", onMap)
}

// writeList leaves an empty one out.
func (w entityWriter) writeList(out *jsontext.Builder, key string, entities []room.Entity) {
	out.List(key, len(entities), func(item *jsontext.Builder, i int) { w.write(item, entities[i]) })
}

func (w entityWriter) write(out *jsontext.Builder, e room.Entity) {
	out.Int("id", int32(e.ID()))
	writeName(out, "kind", e.Kind())
	if !e.Carried() {
		writePlacement(out, e)
	}
	writeName(out, "mode", e.Mode())
	writeName(out, "tag", e.Tag())
	writeName(out, "look", w.looks[e.ID()])
	writeFields(out, e.Fields)
	if e.Owner() != 0 {
		out.Int("owner", int32(e.Owner()))
	}
	w.writeList(out, "inventory", slices.Collect(w.view.Inventory(e)))
}

func writePlacement(out *jsontext.Builder, e room.Entity) {
	out.Int("x", e.Position().X)
	out.Int("y", e.Position().Y)
	if e.Facing() != room.NoDirection {
		out.Text("facing", e.Facing().String())
	}
	if d, pace, progress := e.Step(); d != room.NoDirection {
		out.Text("step", d.String())
		out.Int("pace", int32(pace))
		out.Int("progress", int32(progress))
	}
}
