package room

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// json returns the room as a room file on one line, or its source if it has one.
func (p *plan) json() []byte {
	if p.Source != nil {
		return p.Source.json()
	}
	var room jsontext.Builder
	room.Int("format", RoomFormat)
	p.writeNotes(&room)
	rows := p.Map
	if rows == nil {
		rows = p.terrainTexts()
	}
	p.writePlay(&room, rows, p.placements[p.firstListed:])
	return room.Bytes()
}

// id returns the SHA-256, in hexadecimal, of all that affects play and of nothing else. docs/formats.md defines it.
func (p *plan) id() string {
	room := jsontext.NewDigest(sha256.New())
	p.writePlay(&room, p.terrainTexts(), p.placements)
	return hex.EncodeToString(room.Sum())
}

func (p *plan) terrainTexts() []string {
	rows := make([]string, p.Height)
	for y, row := range p.terrainRows {
		rows[y] = string(row)
	}
	return rows
}

func (n *Notes) writeNotes(out *jsontext.Builder) {
	if n.Name != "" {
		out.Text("name", n.Name)
	}
	if n.Author != "" {
		out.Text("author", n.Author)
	}
	if n.Meta != nil {
		out.Raw("meta", n.Meta)
	}
}

// json returns the source within a JSON object, on one line.
func (s *Source) json() []byte {
	var out jsontext.Builder
	out.Int("format", GameFormat)
	writeRules(&out, s.Language)
	writeSeed(&out, s.Seed)
	if s.Level != 0 {
		out.Int("level", int32(s.Level))
	}
	text, _ := jsontext.Append(nil, s.Text) // A string cannot fail. This spells a line break in two bytes.
	out.Raw("source", text)
	return out.Bytes()
}

// writePlay leaves out defaults and sorts declared names, so that new or reordered declarations change no id.
func (p *plan) writePlay(room *jsontext.Builder, rows []string, placements []placement) {
	writeRules(room, p.Rules)
	if p.Source != nil {
		room.Text("source", hex.EncodeToString(p.Digest))
	}
	writeMutators(room, p.Mutators)
	writeSeed(room, p.Seed)
	room.Texts(string(MapKey), rows)
	room.List(string(EntitiesKey), len(placements), func(item *jsontext.Builder, i int) { p.writePlacement(item, placements[i]) })
	p.writeKeys(room)
}

// settingsJSON returns what the id covers, apart from the map, the entities and a source's digest.
func (p *plan) settingsJSON() []byte {
	var room jsontext.Builder
	writeRules(&room, p.Rules)
	writeMutators(&room, p.Mutators)
	writeSeed(&room, p.Seed)
	p.writeKeys(&room)
	return room.Bytes()
}

// writeKeys writes the named places, and the keys of the rule set and the mutators.
func (p *plan) writeKeys(room *jsontext.Builder) {
	writeZones(room, "points", p.Points, false)
	writeZones(room, "zones", p.Zones, true)
	keys := p.tables.keys
	for _, i := range sortedByName(len(keys), func(i int) string { return string(keys[i].Name) }) {
		p.settings[i].write(room, &keys[i])
	}
}

func writeRules(out *jsontext.Builder, rules Ref) {
	out.Text("rules", rules.Name)
	out.Int("rules_version", rules.Version)
}

func writeSeed(out *jsontext.Builder, seed uint64) {
	if seed != 0 {
		out.Raw("seed", strconv.AppendUint(nil, seed, 10))
	}
}

// writeMutators gives bare names if every version is 1.
func writeMutators(room *jsontext.Builder, mutators []Ref) {
	var names []string
	for _, m := range mutators {
		if m.Version == 1 {
			names = append(names, m.Name)
		}
	}
	if len(names) == len(mutators) {
		room.Texts("mutators", names)
		return
	}
	room.List("mutators", len(mutators), func(item *jsontext.Builder, i int) {
		item.Text("name", mutators[i].Name)
		item.Int("version", mutators[i].Version)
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

func (p *plan) writePlacement(item *jsontext.Builder, placed placement) {
	kind := &p.tables.kinds[placed.kind]
	item.Text("kind", string(kind.Name))
	writeTile(item, placed.tile)
	if placed.facing != NoDirection && placed.facing != kind.Facing && kind.Facing != NoDirection {
		item.Text("facing", placed.facing.String())
	}
	if placed.tag != 0 {
		item.Text("tag", p.tags[placed.tag])
	}
	writeFields(item, kind.fields, p.valuesOf(placed))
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

func writeZones(room *jsontext.Builder, key string, zones []NamedZone, sized bool) {
	order := sortedByName(len(zones), func(i int) string { return zones[i].Name })
	room.List(key, len(order), func(item *jsontext.Builder, i int) {
		zone := zones[order[i]]
		item.Text("name", zone.Name)
		writeTile(item, Tile{X: zone.X, Y: zone.Y})
		if sized {
			item.Int("width", zone.Width)
			item.Int("height", zone.Height)
		}
	})
}

func (v *KeyValue) write(room *jsontext.Builder, key *keyTable) {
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
