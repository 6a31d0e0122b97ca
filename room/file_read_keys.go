package room

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// readNamedZones reads "zones", or "points", whose objects have no size.
func (r *fileReader) readNamedZones(list jsonsrc.Value, known ...string) namedZones {
	var zones namedZones
	for item := range list.Items {
		var ok bool
		r.object, ok = item.Object(r.object)
		if !ok {
			continue
		}
		keys := r.object
		nameValue := keys.Need("name")
		name, named := nameValue.Text()
		corner, _ := r.readTile(keys)
		zone := Zone{X: corner.X, Y: corner.Y, Width: 1, Height: 1}
		if slices.Contains(known, "width") {
			zone.Width, _ = keys.Need("width").Int(1, cmp.Or(r.Width, MaxMapTiles)-max(0, corner.X))
			zone.Height, _ = keys.Need("height").Int(1, cmp.Or(r.Height, MaxMapTiles)-max(0, corner.Y))
		}
		keys.RefuseRest(func() []string { return known })
		if _, taken := zones.ByName[name]; named && (taken || name == "") {
			nameValue.Fail("the name %.60q is empty or taken", name)
		}
		if zones.ByName == nil {
			zones.ByName = map[string]Zone{}
		}
		zones.names, zones.ByName[name] = append(zones.names, name), zone
	}
	return zones
}

func (r *fileReader) readKey(key *keyTable, value jsonsrc.Value) keyValue {
	read := keyValue{Defaults: keyObject{Key: key, Values: key.fields.appendDefaults(nil)}}
	switch {
	case !value.Exists():
	case key.Shape == Grid:
		read.Rows = r.readGrid(key, value)
	case key.Shape == List:
		if past := value.ItemPast(MaxEntities); past.Exists() {
			past.Fail("%q is past the %w of %d items", key.Name, commands.ErrLimit, MaxEntities)
		}
		for item := range value.Items {
			read.Objects = r.appendObject(read.Objects, key, item)
		}
	default:
		read.Objects = r.appendObject(nil, key, value)
		// An object of defaults is the same room as no object.
		if !needsAny(key) && len(read.Objects) == 1 && slices.Equal(read.Objects[0].Values, read.Defaults.Values) {
			read.Objects = nil
		}
	}
	return read
}

func needsAny(k *keyTable) bool {
	return k.Placed || slices.ContainsFunc(k.fields, func(f fieldTable) bool { return f.Required })
}

func objectKeys(k *keyTable) []string {
	var names []string
	if k.Placed {
		names = []string{"x", "y"}
	}
	for i := range k.fields {
		names = append(names, k.fields[i].name)
	}
	return names
}

func (r *fileReader) appendObject(objects []keyObject, key *keyTable, item jsonsrc.Value) []keyObject {
	const farTiles = 1 << 16 // Where a tile may lie is the rule set's to check.
	before := r.source.FaultCount()
	var ok bool
	r.object, ok = item.Object(r.object)
	if !ok {
		return objects
	}
	s := keyObject{Key: key, Values: make([]int32, len(key.fields))}
	if key.Placed {
		s.Tile.X, _ = r.object.Need("x").Int(-farTiles, farTiles)
		s.Tile.Y, _ = r.object.Need("y").Int(-farTiles, farTiles)
	}
	for i := range key.fields {
		s.Values[i] = readField(&key.fields[i], r.object)
	}
	r.object.RefuseRest(func() []string { return objectKeys(key) })
	if r.source.FaultCount() > before {
		return objects
	}
	r.items[key.Name] = append(r.items[key.Name], item)
	return append(objects, s)
}

// readGrid returns nil for a grid that is faulty, or all defaults.
func (r *fileReader) readGrid(key *keyTable, value jsonsrc.Value) []string {
	before := r.source.FaultCount()
	rows, _ := r.readRows(key.Name, value)
	if r.Width == 0 || r.source.FaultCount() > before || len(rows) == 0 {
		return nil
	}
	if len(rows) != int(r.Height) {
		value.Fail("%q has %d rows, but the map has %d", key.Name, len(rows), r.Height)
	}
	r.checkWidths(key.Name, rows, r.Width, "the map")
	allDefaults := true
	r.eachGlyph(key.Name, rows, key.Glyphs, func(_ Tile, glyph int) { allDefaults = allDefaults && glyph == 0 })
	if allDefaults || r.source.FaultCount() > before {
		return nil
	}
	return rows
}
