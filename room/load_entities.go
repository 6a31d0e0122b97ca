package room

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

func (ld *loader) readEntities(list jsonsrc.Value) {
	if !list.Exists() {
		return
	}
	if past := list.ItemPast(MaxEntities - len(ld.placements)); past.Exists() {
		refuseEntity(past)
		return
	}
	kindNames, before := make([]string, len(ld.kinds)-1), ld.source.FaultCount()
	for i := range kindNames {
		kindNames[i] = string(ld.kinds[i+1].Name)
	}
	for item := range list.Items {
		if p, ok := ld.readEntity(item, kindNames); ok {
			ld.placements, ld.listedOffsets = append(ld.placements, p), append(ld.listedOffsets, item.Offset())
		}
	}
	ld.incomplete = ld.incomplete || ld.source.FaultCount() > before
}

func (ld *loader) readEntity(item jsonsrc.Value, kindNames []string) (p placement, ok bool) {
	if ld.object, ok = item.Object(ld.object); !ok {
		return p, false
	}
	keys := ld.object
	kindValue := keys.Need(kindField)
	p.kind = uint16(1 + kindValue.Choice("kind", kindNames))
	p.tile, ok = ld.readTile(keys)
	if facing := keys.Take(facingField); facing.Exists() {
		p.facing = Direction(1 + facing.Choice("facing", directionNames()[1:]))
	}
	if tag, isText := keys.Take(tagField).Text(); isText {
		p.tag = ld.tagNumber(tag)
	}
	if p.kind == 0 {
		return p, false // Its other keys cannot be judged.
	}
	kind := &ld.kinds[p.kind]
	if kind.SpawnOnly {
		kindValue.Fail("kind %q is only spawned in play, and cannot be placed", kind.Name)
		ok = false
	}
	for i := range kind.fields {
		if f := &kind.fields[i]; f.InFile {
			ld.setValue(&p, i, f.read(keys))
		}
	}
	// A program that writes every entity from one struct gives null for the fields of other kinds.
	keys.TakeNulls(ld.isFileField)
	keys.RefuseRest(kind.fileKeys)
	return p, ok
}

func (ld *loader) isFileField(name string) bool {
	for i := range ld.kinds {
		if slices.ContainsFunc(ld.kinds[i].fields, func(f field) bool { return f.InFile && f.Name == name }) {
			return true
		}
	}
	return false
}

func (k *kindTable) fileKeys() []string {
	names := []string{kindField, xField, yField, facingField, tagField}
	for i := range k.fields {
		if k.fields[i].InFile {
			names = append(names, k.fields[i].Name)
		}
	}
	return names
}

func (ld *loader) tagNumber(tag string) int32 {
	number, known := ld.tagNumbers[tag]
	if !known {
		number = int32(len(ld.tags))
		ld.tags, ld.tagNumbers[tag] = append(ld.tags, tag), number
	}
	return number
}

// read returns the field's value in an object, or its default if that is absent or faulty.
func (f *field) read(keys jsonsrc.Object) int32 {
	value := keys.Take(f.Name)
	if f.Required {
		value = keys.Need(f.Name)
	}
	number, ok := f.Default, false
	switch {
	case !value.Exists():
	case f.Type == BoolType:
		var b bool
		b, ok = value.Bool()
		number = bit(b)
	case f.Type == EnumType:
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
