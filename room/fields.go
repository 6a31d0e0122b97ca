package room

import "iter"

// Fields is a handle that reads the declared fields of an entity, of a tile or of the room itself.
// A field that is not declared there reads as zero, unless [Builder.Strict] finds that it is a slip.
type Fields struct {
	r *GameRoom
	// at is an entity's slot, ownSlot, or below that a tile's index.
	at slot
}

const ownSlot slot = -1

// Own returns the room's own fields.
func (v View) Own() Fields { return Fields{v.r, ownSlot} }

// OnTile returns a tile's fields. Outside the map they read as zero, and setting them does nothing.
func (v View) OnTile(t Tile) Fields {
	if !v.r.layout.inMap(t) {
		return Fields{v.r, 0}
	}
	return Fields{v.r, ownSlot - slot(v.r.layout.tileIndex(t))}
}

func (c *contents) valuesAt(at slot) []int32 {
	stride := c.layout.tables.stride
	return c.values[int32(at)*stride:][:stride]
}

func (c *contents) tileValuesAt(index int32) []int32 {
	count := len(c.layout.tables.tileFields)
	return c.tileValues[int(index)*count:][:count]
}

// list returns the holder's declarations, its values, and its part of each hash term.
func (f Fields) list() (list fieldTables, values []int32, holderSalt uint64) {
	r := f.r
	switch {
	case f.at >= 0:
		rec := &r.records[f.at]
		return r.layout.tables.kinds[rec.kind].fields, r.valuesAt(f.at), rec.salt
	case f.at == ownSlot:
		return r.layout.tables.fields, r.ownValues, roomSalt()
	}
	index := int32(ownSlot - f.at)
	return r.layout.tables.tileFields, r.tileValuesAt(index), tileSalt(r.layout.tileAt(index))
}

// read returns nil and 0 if the holder has no such field.
func (f Fields) read(name string, wanted FieldType) (*fieldTable, int32) {
	list, values, _ := f.list()
	i := list.index(name)
	if i < 0 {
		f.r.layout.checkKnown(fieldName(name, wanted))
		return nil, 0
	}
	if list[i].fieldType != wanted {
		f.r.layout.misread(fieldName(name, wanted), &list[i])
	}
	return &list[i], values[i]
}

// number is read for the value alone. The usual case, a declared field of an entity or of the room, makes no call.
func (f Fields) number(name string, wanted FieldType) int32 {
	r := f.r
	t := &r.layout.tables
	list, values, first := t.fields, r.ownValues, 0
	if f.at >= 0 {
		list, values, first = t.kinds[r.records[f.at].kind].fields, r.values, int(f.at)*int(t.stride)
	}
	if i := list.index(name); i >= 0 && f.at >= ownSlot && list[i].fieldType == wanted {
		return values[first+i]
	}
	_, value := f.read(name, wanted)
	return value
}

// Int returns a field's value.
func (f Fields) Int(name IntField) int32 { return f.number(string(name), IntType) }

// Bool returns a field's value.
func (f Fields) Bool(name BoolField) bool { return f.number(string(name), BoolType) != 0 }

// Ref returns a field's value. The entity that it names may have ended.
func (f Fields) Ref(name IDField) ID { return ID(f.number(string(name), IDType)) }

// Enum returns a field's value.
func (f Fields) Enum(name EnumField) string { return enumName(f.read(string(name), EnumType)) }

func enumName(field *fieldTable, value int32) string {
	if field == nil || field.fieldType != EnumType {
		return ""
	}
	return field.Names[value]
}

// Values yields each declared field's name and value, in the order declared.
func (f Fields) Values() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		list, values, _ := f.list()
		for i := range list {
			if !yield(list[i].name, fieldValue(&list[i], values[i])) {
				return
			}
		}
	}
}
