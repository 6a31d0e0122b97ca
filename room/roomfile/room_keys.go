package roomfile

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

// readNamedZones reads "zones", or "points", whose objects have no size.
func (r *roomReader) readNamedZones(list jsonsrc.Value, known ...string) (zones []room.NamedZone) {
	taken := map[string]bool{}
	for item := range list.Items {
		var ok bool
		r.reused, ok = item.Object(r.reused)
		if !ok {
			continue
		}
		keys := r.reused
		nameValue := keys.Need("name")
		name, named := nameValue.Text()
		corner, _ := r.readTile(keys)
		zone := room.Zone{X: corner.X, Y: corner.Y, Width: 1, Height: 1}
		if slices.Contains(known, "width") {
			zone.Width, _ = keys.Need("width").Int(1, cmp.Or(r.Width, room.MaxMapTiles)-max(0, corner.X))
			zone.Height, _ = keys.Need("height").Int(1, cmp.Or(r.Height, room.MaxMapTiles)-max(0, corner.Y))
		}
		keys.RefuseRest(func() []string { return known })
		if named && (taken[name] || name == "") {
			nameValue.Fail("the name %.60q is empty or taken", name)
		}
		taken[name] = true
		zones = append(zones, room.NamedZone{Name: name, Zone: zone})
	}
	return zones
}

// readKey reads a key that the rule set or a mutator declares. It leaves out whatever is faulty.
func (r *roomReader) readKey(key *room.Key, value jsonsrc.Value) {
	if !value.Exists() {
		return
	}
	if r.Keys == nil {
		r.Keys = map[room.KeyName]room.KeyValue{}
	}
	if key.Shape == room.Grid {
		before := r.json.FaultCount()
		if rows, _ := r.readRows(key.Name, value); r.json.FaultCount() == before {
			r.Keys[key.Name] = room.KeyValue{Rows: rows}
		}
		return
	}
	items := slices.Values([]jsonsrc.Value{value})
	if key.Shape == room.List {
		if past := value.ItemPast(room.MaxEntities); past.Exists() {
			past.Fail("%q is past the %w of %d items", key.Name, commands.ErrLimit, room.MaxEntities)
		}
		items = value.Items
	}
	var objects []room.KeyObject
	var offsets []int
	for item := range items {
		if object, ok := r.readObject(key, item); ok {
			objects = append(objects, object)
			offsets = append(offsets, item.Offset())
		}
	}
	r.Keys[key.Name] = room.KeyValue{Objects: objects}
	r.keys = append(r.keys, keyPlaces{key.Name, value.Offset(), offsets})
}

func (r *roomReader) readObject(key *room.Key, item jsonsrc.Value) (object room.KeyObject, ok bool) {
	const farTiles = 1 << 16 // Where a tile may lie is the rule set's to check.
	before := r.json.FaultCount()
	r.reused, ok = item.Object(r.reused)
	if !ok {
		return object, false
	}
	keys := r.reused
	if key.Placed {
		object.Tile.X, _ = keys.Need("x").Int(-farTiles, farTiles)
		object.Tile.Y, _ = keys.Need("y").Int(-farTiles, farTiles)
	}
	object.Values = make([]int32, len(key.Fields))
	for i := range key.Fields {
		object.Values[i] = readField(&key.Fields[i], keys)
	}
	keys.RefuseRest(func() []string { return objectKeys(key) })
	return object, r.json.FaultCount() == before
}

func objectKeys(key *room.Key) []string {
	var names []string
	if key.Placed {
		names = []string{"x", "y"}
	}
	for _, field := range key.Fields {
		names = append(names, field.Name)
	}
	return names
}
