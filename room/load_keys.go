package room

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// readNamedZones reads "zones", or "points", whose objects have no size.
func (ld *loader) readNamedZones(list jsonsrc.Value, known ...string) namedZones {
	var zones namedZones
	for item := range list.Items {
		var ok bool
		if ld.object, ok = item.Object(ld.object); !ok {
			continue
		}
		keys := ld.object
		nameValue := keys.Need("name")
		name, named := nameValue.Text()
		corner, _ := ld.readTile(keys)
		zone := Zone{corner.X, corner.Y, 1, 1}
		if slices.Contains(known, "width") {
			zone.Width, _ = keys.Need("width").Int(1, cmp.Or(ld.width, MaxMapTiles)-max(0, corner.X))
			zone.Height, _ = keys.Need("height").Int(1, cmp.Or(ld.height, MaxMapTiles)-max(0, corner.Y))
		}
		keys.RefuseRest(func() []string { return known })
		if _, taken := zones.byName[name]; named && (taken || name == "") {
			nameValue.Fail("the name %.60q is empty or taken", name)
		}
		if zones.byName == nil {
			zones.byName = map[string]Zone{}
		}
		zones.names, zones.byName[name] = append(zones.names, name), zone
	}
	return zones
}

func (ld *loader) readKey(key *keyTable, value jsonsrc.Value) keyValue {
	read := keyValue{absent: Setting{&setting{fields: key.fields, values: key.fields.appendDefaults(nil)}}}
	switch {
	case !value.Exists():
	case key.Shape == Grid:
		read.rows = ld.readGrid(key, value)
	case key.Shape == List:
		if past := value.ItemPast(MaxEntities); past.Exists() {
			past.Fail("%q is past the %w of %d items", key.Name, commands.ErrLimit, MaxEntities)
		}
		for item := range value.Items {
			read.settings = ld.appendSetting(read.settings, key, item)
		}
	default:
		read.settings = ld.appendSetting(nil, key, value)
		// An object of defaults is the same room as no object.
		if !key.needsAny() && len(read.settings) == 1 && slices.Equal(read.settings[0].values, read.absent.values) {
			read.settings = nil
		}
	}
	return read
}

func (k *keyTable) needsAny() bool {
	return k.Placed || slices.ContainsFunc(k.Fields, func(f Field) bool { return f.Required })
}

func (k *keyTable) fileKeys() []string {
	var names []string
	if k.Placed {
		names = []string{xField, yField}
	}
	for i := range k.fields {
		names = append(names, k.fields[i].Name)
	}
	return names
}

func (ld *loader) appendSetting(settings []Setting, key *keyTable, item jsonsrc.Value) []Setting {
	const farTiles = 1 << 16 // Where a tile may lie is the rule set's to check.
	before := ld.source.FaultCount()
	var ok bool
	if ld.object, ok = item.Object(ld.object); !ok {
		return settings
	}
	s := &setting{fields: key.fields, values: make([]int32, len(key.fields))}
	if key.Placed {
		s.tile.X, _ = ld.object.Need(xField).Int(-farTiles, farTiles)
		s.tile.Y, _ = ld.object.Need(yField).Int(-farTiles, farTiles)
	}
	for i := range key.fields {
		s.values[i] = key.fields[i].read(ld.object)
	}
	if ld.object.RefuseRest(key.fileKeys); ld.source.FaultCount() > before {
		return settings
	}
	ld.items[key.Name] = append(ld.items[key.Name], item)
	return append(settings, Setting{s})
}

// readGrid returns nil for a grid that is faulty, or all defaults.
func (ld *loader) readGrid(key *keyTable, value jsonsrc.Value) []string {
	before := ld.source.FaultCount()
	rows, _ := ld.readRows(key.Name, value)
	if ld.width == 0 || ld.source.FaultCount() > before || len(rows) == 0 {
		return nil
	}
	if len(rows) != int(ld.height) {
		value.Fail("%q has %d rows, but the map has %d", key.Name, len(rows), ld.height)
	}
	ld.checkWidths(key.Name, rows, ld.width, "the map")
	allDefaults := true
	ld.eachGlyph(key.Name, rows, key.Glyphs, func(_ Tile, glyph int) { allDefaults = allDefaults && glyph == 0 })
	if allDefaults || ld.source.FaultCount() > before {
		return nil
	}
	return rows
}
