package room

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// JSON returns the room as a room file on one line. Its bytes do not depend on how the loaded file was laid out,
// but for "meta", which loses only its white space and comments.
func (file *description) JSON() []byte {
	if file.Origin != nil {
		return file.Origin.JSON()
	}
	var room jsontext.Builder
	room.Int("format", roomFormat)
	file.writeNotes(&room)
	file.writePlay(&room, file.Rows, file.Placements[file.firstListed:])
	return room.Bytes()
}

// ID returns the SHA-256, in hexadecimal, of all that affects play and of nothing else. docs/formats.md defines it.
func (file *description) ID() string {
	rows := make([]string, file.Height)
	for y, row := range file.TerrainRows {
		rows[y] = string(row)
	}
	room := jsontext.NewDigest(sha256.New())
	file.writePlay(&room, rows, file.Placements)
	return hex.EncodeToString(room.Sum())
}

// writePlay leaves out defaults and sorts declared names, so that new or reordered declarations change no id.
func (file *description) writePlay(room *jsontext.Builder, rows []string, placements []placement) {
	room.Text("rules", file.Rules.Name)
	room.Int("rules_version", file.Rules.Version)
	file.Origin.writeDigest(room)
	file.writeMutators(room)
	if file.Seed != 0 {
		room.Raw("seed", strconv.AppendUint(nil, file.Seed, 10))
	}
	room.Texts(mapKey, rows)
	room.List("entities", len(placements), func(item *jsontext.Builder, i int) { file.writePlacement(item, &placements[i]) })
	file.Points.write(room, "points", false)
	file.Zones.write(room, "zones", true)
	for _, i := range sortedByName(len(file.Tables.keys), func(i int) string { return string(file.Tables.keys[i].Name) }) {
		file.Values[i].write(room, &file.Tables.keys[i])
	}
}

// writeMutators gives bare names if it can.
func (file *description) writeMutators(room *jsontext.Builder) {
	var names []string
	for _, m := range file.Mutators {
		if m.Version == 1 {
			names = append(names, m.Name)
		}
	}
	if len(names) == len(file.Mutators) {
		room.Texts("mutators", names)
		return
	}
	room.List("mutators", len(file.Mutators), func(item *jsontext.Builder, i int) {
		item.Text("name", file.Mutators[i].Name)
		item.Int("version", file.Mutators[i].Version)
	})
}

func sortedByName(count int, name func(int) string) []int {
	order := make([]int, count)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return strings.Compare(name(a), name(b)) })
	return order
}

func (file *description) writePlacement(item *jsontext.Builder, p *placement) {
	kind := &file.Tables.kinds[p.Kind]
	item.Text("kind", string(kind.Name))
	writeTile(item, p.Tile)
	if p.Facing != NoDirection && p.Facing != kind.Facing && kind.Facing != NoDirection {
		item.Text("facing", p.Facing.String())
	}
	if p.Tag != 0 {
		item.Text("tag", file.Tags[p.Tag])
	}
	writeFields(item, kind.fields, file.ValuesOf(*p))
}

func writeTile(item *jsontext.Builder, t Tile) {
	item.Int("x", t.X)
	item.Int("y", t.Y)
}

func writeFields(item *jsontext.Builder, fields fieldTables, values []int32) {
	if values == nil {
		return
	}
	for _, i := range sortedByName(len(fields), func(i int) string { return fields[i].name }) {
		switch f := &fields[i]; {
		case values[i] == f.Default && !f.Required:
		case f.fieldType == EnumType:
			item.Text(f.name, f.Names[values[i]])
		case f.fieldType == BoolType:
			item.Raw(f.name, strconv.AppendBool(nil, values[i] != 0))
		default:
			item.Int(f.name, values[i])
		}
	}
}

func (z *namedZones) write(room *jsontext.Builder, key string, sized bool) {
	names := slices.Sorted(slices.Values(z.names))
	room.List(key, len(names), func(item *jsontext.Builder, i int) {
		zone := z.ByName[names[i]]
		item.Text("name", names[i])
		writeTile(item, Tile{X: zone.X, Y: zone.Y})
		if sized {
			item.Int("width", zone.Width)
			item.Int("height", zone.Height)
		}
	})
}

func (v *keyValue) write(room *jsontext.Builder, key *keyTable) {
	writeObject := func(item *jsontext.Builder, i int) {
		if key.Placed {
			writeTile(item, v.Objects[i].Tile)
		}
		writeFields(item, key.fields, v.Objects[i].Values)
	}
	switch name := string(key.Name); {
	case v.Rows != nil:
		room.Texts(name, v.Rows)
	case key.Shape == List:
		room.List(name, len(v.Objects), writeObject)
	case len(v.Objects) > 0:
		var object jsontext.Builder
		writeObject(&object, 0)
		room.Raw(name, object.Bytes())
	}
}
