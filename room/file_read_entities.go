package room

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

func (r *fileReader) readEntities(list jsonsrc.Value) {
	if !list.Exists() {
		return
	}
	if past := list.ItemPast(MaxEntities - len(r.Placements)); past.Exists() {
		refuseEntity(past)
		return
	}
	kindNames, before := make([]string, len(r.Tables.kinds)-1), r.source.FaultCount()
	for i := range kindNames {
		kindNames[i] = string(r.Tables.kinds[i+1].Name)
	}
	for item := range list.Items {
		if p, ok := r.readEntity(item, kindNames); ok {
			r.Placements, r.listedOffsets = append(r.Placements, p), append(r.listedOffsets, item.Offset())
		}
	}
	r.incomplete = r.incomplete || r.source.FaultCount() > before
}

func (r *fileReader) readEntity(item jsonsrc.Value, kindNames []string) (p placement, ok bool) {
	r.object, ok = item.Object(r.object)
	if !ok {
		return p, false
	}
	keys := r.object
	kindValue := keys.Need("kind")
	p.Kind = uint16(1 + kindValue.Choice("kind", kindNames))
	p.Tile, ok = r.readTile(keys)
	if facing := keys.Take("facing"); facing.Exists() {
		p.Facing = Direction(1 + facing.Choice("facing", []string{"up", "right", "down", "left"}))
	}
	if tag, isText := keys.Take("tag").Text(); isText {
		p.Tag = r.tagNumber(tag)
	}
	if p.Kind == 0 {
		return p, false // Its other keys cannot be judged.
	}
	kind := &r.Tables.kinds[p.Kind]
	if kind.SpawnOnly {
		kindValue.Fail("kind %q is only spawned in play, and cannot be placed", kind.Name)
		ok = false
	}
	for i := range kind.fields {
		if f := &kind.fields[i]; f.InFile {
			r.setValue(&p, i, readField(f, keys))
		}
	}
	// A program that writes every entity from one struct gives null for the fields of other kinds.
	keys.TakeNulls(r.isFileField)
	keys.RefuseRest(func() []string { return entityKeys(kind) })
	return p, ok
}

func (r *fileReader) isFileField(name string) bool {
	for i := range r.Tables.kinds {
		if slices.ContainsFunc(r.Tables.kinds[i].fields, func(f fieldTable) bool { return f.InFile && f.name == name }) {
			return true
		}
	}
	return false
}

func entityKeys(k *kindTable) []string {
	names := []string{"kind", "x", "y", "facing", "tag"}
	for i := range k.fields {
		if k.fields[i].InFile {
			names = append(names, k.fields[i].name)
		}
	}
	return names
}

func (r *fileReader) tagNumber(tag string) int32 {
	number, known := r.TagNumbers[tag]
	if !known {
		number = int32(len(r.Tags))
		r.Tags, r.TagNumbers[tag] = append(r.Tags, tag), number
	}
	return number
}

// readField returns the field's value in an object, or its default if that is absent or faulty.
func readField(f *fieldTable, keys jsonsrc.Object) int32 {
	value := keys.Take(f.name)
	if f.Required {
		value = keys.Need(f.name)
	}
	number, ok := f.Default, false
	switch {
	case !value.Exists():
	case f.fieldType == BoolType:
		number, ok = value.Bit()
	case f.fieldType == EnumType:
		number = int32(value.Choice(f.name, f.Names))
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
