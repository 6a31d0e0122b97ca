package room

import (
	"iter"
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/tables"
)

// Fields is a handle that reads the declared fields of an entity, of a tile or of the room itself.
// A field that is not declared there reads as zero.
type Fields struct {
	r *GameRoom
	// at is an entity's slot, ownSlot, or below that a tile's index.
	at slot
}

const ownSlot slot = -1

// Holder is what has fields: an [Entity], or the [Fields] of the room or of a tile.
// Pass one of those two itself, not a struct that embeds it.
type Holder interface{ holdsFields() }

func (Fields) holdsFields() {}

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
	stride := c.layout.tables.Stride
	return c.values[int32(at)*stride:][:stride]
}

func (c *contents) tileValuesAt(index int32) []int32 {
	count := len(c.layout.tables.TileFields)
	return c.tileValues[int(index)*count:][:count]
}

// list returns the holder's declarations, its values, and its part of each hash term.
func (f Fields) list() (list tables.Fields, values []int32, holderSalt uint64) {
	r := f.r
	switch {
	case f.at >= 0:
		rec := &r.records[f.at]
		return r.layout.tables.Kinds[rec.kind].Fields, r.valuesAt(f.at), rec.salt
	case f.at == ownSlot:
		return r.layout.tables.Fields, r.ownValues, roomSalt()
	}
	index := int32(ownSlot - f.at)
	return r.layout.tables.TileFields, r.tileValuesAt(index), tileSalt(r.layout.tileAt(index))
}

// read returns nil and 0 if the holder has no such field.
func (f Fields) read(name string, wanted FieldType) (*tables.Field, int32) {
	list, values, _ := f.list()
	i := list.Index(name)
	if i < 0 {
		return nil, 0
	}
	return &list[i], values[i]
}

// Int returns a field's value.
func (f Fields) Int(name IntField) int32 {
	_, value := f.read(string(name), IntType)
	return value
}

// Bool returns a field's value.
func (f Fields) Bool(name BoolField) bool {
	_, value := f.read(string(name), BoolType)
	return value != 0
}

// Ref returns a field's value. The entity that it names may have ended.
func (f Fields) Ref(name IDField) ID {
	_, value := f.read(string(name), IDType)
	return ID(value)
}

// Enum returns a field's value.
func (f Fields) Enum(name EnumField) string { return enumName(f.read(string(name), EnumType)) }

func enumName(field *tables.Field, value int32) string {
	if field == nil || field.Type != EnumType {
		return ""
	}
	return field.Names[value]
}

// Values yields each declared field's name and value, in the order declared.
func (f Fields) Values() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		list, values, _ := f.list()
		for i := range list {
			if !yield(list[i].Name, fieldValue(&list[i], values[i])) {
				return
			}
		}
	}
}

// SetInt sets a field to the value, or to the nearer end of its declared range.
func (r *GameRoom) SetInt(h Holder, name IntField, value int32) {
	v := r.locate(h, string(name), IntType)
	r.assign(v, v.clamp(int64(value)))
}

// AddInt adds to a field, stopping at the ends of its declared range, and returns its new value.
func (r *GameRoom) AddInt(h Holder, name IntField, amount int32) int32 {
	v := r.locate(h, string(name), IntType)
	if v.field == nil {
		return 0
	}
	r.assign(v, v.clamp(int64(*v.value)+int64(amount)))
	return *v.value
}

// SetBool sets a field.
func (r *GameRoom) SetBool(h Holder, name BoolField, value bool) {
	r.assign(r.locate(h, string(name), BoolType), bit(value))
}

// SetRef sets a field.
func (r *GameRoom) SetRef(h Holder, name IDField, value ID) {
	v := r.locate(h, string(name), IDType)
	r.assign(v, v.clamp(int64(value)))
}

// SetEnum sets a field to one of its declared names.
func (r *GameRoom) SetEnum(h Holder, name EnumField, value string) {
	v := r.locate(h, string(name), EnumType)
	if v.field == nil {
		return
	}
	number := slices.Index(v.field.Names, value)
	if number < 0 {
		fault("field %q has no value %q", name, value)
	}
	r.assign(v, int32(number))
}

// variable is one field of one holder. It is zero if the holder has ended.
type variable struct {
	field      *tables.Field
	value      *int32
	holderSalt uint64
}

func (r *GameRoom) locate(h Holder, name string, fieldType FieldType) variable {
	holder := Fields{r: r}
	switch h := h.(type) { // A method call would move every handle to the heap.
	case Entity:
		holder.at = h.at
	case Fields:
		holder.at = h.at
	default:
		fault("field %q: its holder must be a room.Entity or a room.Fields", name)
	}
	if holder.at >= 0 && r.records[holder.at].ended {
		return variable{}
	}
	list, values, salt := holder.list()
	i := list.Index(name)
	if i < 0 || list[i].Type != fieldType {
		fault("field %q is not declared there, or has another type", name)
	}
	return variable{&list[i], &values[i], salt}
}

func (v variable) clamp(wanted int64) int32 {
	if v.field == nil {
		return 0
	}
	return int32(min(max(wanted, int64(v.field.Min)), int64(v.field.Max)))
}

func (r *GameRoom) assign(v variable, next int32) {
	if v.field != nil && next != *v.value {
		r.retally(v.holderSalt+v.field.Salt, hashedValue(v.field, *v.value), hashedValue(v.field, next))
		*v.value = next
	}
}
