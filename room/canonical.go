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
func (l *Layout) JSON() []byte {
	var room jsontext.Builder
	room.Int("format", roomFormat)
	if l.name != "" {
		room.Text("name", l.name)
	}
	if l.author != "" {
		room.Text("author", l.author)
	}
	if l.meta != nil {
		room.Raw("meta", l.meta)
	}
	return l.appendPlay(room, l.rows, l.placements[l.firstListed:])
}

// ID returns the room's id: the SHA-256, in hexadecimal, of all that affects play and of nothing else.
// docs/formats.md defines it.
func (l *Layout) ID() string {
	terrains, rows, row := l.glyphTerrains(), make([]string, l.height), make([]Terrain, l.width)
	for y := range l.height {
		for x := range l.width {
			row[x] = l.terrainUnder(Tile{x, y}, &terrains)
		}
		rows[y] = string(row)
	}
	sum := sha256.Sum256(l.appendPlay(jsontext.Builder{}, rows, l.placements))
	return hex.EncodeToString(sum[:])
}

// appendPlay leaves out defaults and sorts declared names, so that new or reordered declarations change no id.
func (l *Layout) appendPlay(room jsontext.Builder, rows []string, placements []placement) []byte {
	room.Text("rules", l.rules.Name)
	room.Int("rules_version", l.rules.Version)
	l.writeMutators(&room)
	if l.seed != 0 {
		room.Raw("seed", strconv.AppendUint(nil, l.seed, 10))
	}
	room.Texts(mapKey, rows)
	room.List("entities", len(placements), func(item *jsontext.Builder, i int) { l.writePlacement(item, &placements[i]) })
	l.points.write(&room, "points", false)
	l.zones.write(&room, "zones", true)
	for _, i := range sortedByName(len(l.keys), func(i int) string { return string(l.keys[i].Name) }) {
		l.settings[i].write(&room, &l.keys[i])
	}
	return room.Bytes()
}

// writeMutators gives bare names if it can.
func (l *Layout) writeMutators(room *jsontext.Builder) {
	var names []string
	for _, m := range l.mutators {
		if m.Version == 1 {
			names = append(names, m.Name)
		}
	}
	if len(names) == len(l.mutators) {
		room.Texts("mutators", names)
		return
	}
	room.List("mutators", len(l.mutators), func(item *jsontext.Builder, i int) {
		item.Text("name", l.mutators[i].Name)
		item.Int("version", l.mutators[i].Version)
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

func (l *Layout) writePlacement(item *jsontext.Builder, p *placement) {
	kind := &l.kinds[p.kind]
	item.Text(kindField, string(kind.Name))
	writeTile(item, p.tile)
	if p.facing != NoDirection && p.facing != kind.Facing && kind.Facing != NoDirection {
		item.Text(facingField, p.facing.String())
	}
	if p.tag != 0 {
		item.Text(tagField, l.tags[p.tag])
	}
	kind.fields.write(item, l.valuesOf(*p))
}

func writeTile(item *jsontext.Builder, t Tile) {
	item.Int(xField, t.X)
	item.Int(yField, t.Y)
}

func (l fieldList) write(item *jsontext.Builder, values []int32) {
	if values == nil {
		return
	}
	for _, i := range sortedByName(len(l), func(i int) string { return l[i].Name }) {
		switch f := &l[i]; {
		case values[i] == f.Default && !f.Required:
		case f.Type == EnumType:
			item.Text(f.Name, f.Names[values[i]])
		default:
			item.Raw(f.Name, []byte(f.value(values[i]).String()))
		}
	}
}

func (z *namedZones) write(room *jsontext.Builder, key string, sized bool) {
	names := slices.Sorted(slices.Values(z.names))
	room.List(key, len(names), func(item *jsontext.Builder, i int) {
		zone := z.byName[names[i]]
		item.Text("name", names[i])
		if writeTile(item, Tile{zone.X, zone.Y}); sized {
			item.Int("width", zone.Width)
			item.Int("height", zone.Height)
		}
	})
}

func (v *keyValue) write(room *jsontext.Builder, key *keyTable) {
	writeSetting := func(item *jsontext.Builder, i int) {
		if key.Placed {
			writeTile(item, v.settings[i].tile)
		}
		key.fields.write(item, v.settings[i].values)
	}
	switch name := string(key.Name); {
	case v.rows != nil:
		room.Texts(name, v.rows)
	case key.Shape == List:
		room.List(name, len(v.settings), writeSetting)
	case len(v.settings) > 0:
		var object jsontext.Builder
		writeSetting(&object, 0)
		room.Raw(name, object.Bytes())
	}
}
