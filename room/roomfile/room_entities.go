package roomfile

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

func (r *roomReader) readEntities(list jsonsrc.Value) {
	if !list.Exists() {
		return
	}
	if past := list.ItemPast(room.MaxEntities - r.entitiesInMap()); past.Exists() {
		past.Fail("the room is past the %w of %d entities", commands.ErrLimit, room.MaxEntities)
		return
	}
	kindNames := make([]string, len(r.schema.Kinds))
	for i := range kindNames {
		kindNames[i] = string(r.schema.Kinds[i].Name)
	}
	var offsets []int
	before := r.json.FaultCount()
	for item := range list.Items {
		if entity, ok := r.readEntity(item, kindNames); ok {
			r.Entities = append(r.Entities, entity)
			offsets = append(offsets, item.Offset())
		}
	}
	r.keys = append(r.keys, keyPlaces{room.EntitiesKey, list.Offset(), offsets})
	r.lacksEntity = r.json.FaultCount() > before
}

func (r *roomReader) entitiesInMap() (count int) {
	for _, glyph := range r.schema.MapGlyphs() {
		for i := 0; i < len(r.Map) && glyph.Kind != ""; i++ {
			count += strings.Count(r.Map[i], string(rune(glyph.Char)))
		}
	}
	return count
}

func (r *roomReader) readEntity(item jsonsrc.Value, kindNames []string) (entity room.Placement, ok bool) {
	r.reused, ok = item.Object(r.reused)
	if !ok {
		return entity, false
	}
	keys := r.reused
	kindValue := keys.Need("kind")
	kindIndex := kindValue.Choice("kind", kindNames)
	entity.Tile, ok = r.readTile(keys)
	if facing := keys.Take("facing"); facing.Exists() {
		entity.Facing = room.Direction(1 + facing.Choice("facing", []string{"up", "right", "down", "left"}))
	}
	entity.Tag, _ = keys.Take("tag").Text()
	if kindIndex < 0 {
		return entity, false // Its other keys cannot be judged.
	}
	kind := &r.schema.Kinds[kindIndex]
	entity.Kind = kind.Name
	if kind.SpawnOnly {
		kindValue.Fail("kind %q is only spawned in play, and cannot be placed", kind.Name)
		ok = false
	}
	if slices.ContainsFunc(kind.Fields, func(f room.Field) bool { return f.InFile }) {
		entity.Values = make([]int32, len(kind.Fields))
	}
	for i := range entity.Values {
		entity.Values[i] = kind.Fields[i].Default
		if kind.Fields[i].InFile {
			entity.Values[i] = readField(&kind.Fields[i], keys)
		}
	}
	// A program that writes every entity from one struct gives null for the fields of other kinds.
	keys.TakeNulls(r.isFileField)
	keys.RefuseRest(func() []string { return entityKeys(kind) })
	return entity, ok
}

func (r *roomReader) isFileField(name string) bool {
	for i := range r.schema.Kinds {
		if slices.ContainsFunc(r.schema.Kinds[i].Fields, func(f room.Field) bool { return f.InFile && f.Name == name }) {
			return true
		}
	}
	return false
}

func entityKeys(kind *room.KindSpec) []string {
	names := []string{"kind", "x", "y", "facing", "tag"}
	for _, field := range kind.Fields {
		if field.InFile {
			names = append(names, field.Name)
		}
	}
	return names
}

// readField returns the field's value in an object, or its default if that is absent or faulty.
func readField(f *room.Field, keys jsonsrc.Object) int32 {
	value := keys.Take(f.Name)
	if f.Required {
		value = keys.Need(f.Name)
	}
	number, ok := f.Default, false
	switch {
	case !value.Exists():
	case f.Type == room.BoolType:
		number, ok = value.Bit()
	case f.Type == room.EnumType:
		number = int32(value.Choice(f.Name, f.Names))
		ok = number >= 0
	case f.FileMax != 0:
		number, ok = value.Int(f.Min, min(f.FileMax, f.Max))
	default:
		number, ok = value.Int(f.Min, f.Max)
	}
	if !ok {
		return f.Default
	}
	return number
}
