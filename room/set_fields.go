package room

import "slices"

// Holder is what has fields: an [Entity], the [Fields] of the room or of a tile, or a struct that embeds one of those.
type Holder interface {
	setNumber(r *GameRoom, name string, as FieldType, value int32)
	addInt(r *GameRoom, name IntField, amount int32) int32
	setBool(r *GameRoom, name BoolField, value bool)
	setEnum(r *GameRoom, name EnumField, value string)
}

// Each setter is a single call of the holder, so that it is inlined where the holder's type is known.
// Anything longer would move every handle to the heap.

// SetInt sets a field to the value, or to the nearer end of its declared range.
func (r *GameRoom) SetInt(h Holder, name IntField, value int32) {
	h.setNumber(r, string(name), IntType, value)
}

// AddInt adds to a field, stopping at the ends of its declared range, and returns its new value.
func (r *GameRoom) AddInt(h Holder, name IntField, amount int32) int32 {
	return h.addInt(r, name, amount)
}

// SetBool sets a field.
func (r *GameRoom) SetBool(h Holder, name BoolField, value bool) { h.setBool(r, name, value) }

// SetRef sets a field.
func (r *GameRoom) SetRef(h Holder, name IDField, value ID) {
	h.setNumber(r, string(name), IDType, int32(value))
}

// SetEnum sets a field to one of its declared names.
func (r *GameRoom) SetEnum(h Holder, name EnumField, value string) { h.setEnum(r, name, value) }

func (f Fields) setNumber(r *GameRoom, name string, as FieldType, value int32) {
	v := r.locate(f.at, name, as)
	r.assign(v, v.clamp(int64(value)))
}

func (f Fields) addInt(r *GameRoom, name IntField, amount int32) int32 {
	v := r.locate(f.at, string(name), IntType)
	if v.field == nil {
		return 0
	}
	r.assign(v, v.clamp(int64(*v.value)+int64(amount)))
	return *v.value
}

func (f Fields) setBool(r *GameRoom, name BoolField, value bool) {
	r.assign(r.locate(f.at, string(name), BoolType), bit(value))
}

func (f Fields) setEnum(r *GameRoom, name EnumField, value string) {
	v := r.locate(f.at, string(name), EnumType)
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
	field      *fieldTable
	value      *int32
	holderSalt uint64
}

func (r *GameRoom) locate(at slot, name string, fieldType FieldType) variable {
	if at >= 0 && r.records[at].ended {
		return variable{}
	}
	list, values, salt := Fields{r, at}.list()
	i := list.index(name)
	if i < 0 || list[i].fieldType != fieldType {
		fault("field %q is not declared there, or has another type", name)
	}
	if r.journal != nil {
		r.touchHolder(at)
	}
	return variable{&list[i], &values[i], salt}
}

// touchHolder leaves out the room's own fields, which a tracker always compares.
func (r *GameRoom) touchHolder(at slot) {
	if at >= 0 {
		r.touch(at)
	} else if at != ownSlot {
		r.touchTile(r.layout.tileAt(int32(ownSlot - at)))
	}
}

func (v variable) clamp(wanted int64) int32 {
	if v.field == nil {
		return 0
	}
	return int32(min(max(wanted, int64(v.field.Min)), int64(v.field.Max)))
}

func (r *GameRoom) assign(v variable, next int32) {
	if v.field != nil && next != *v.value {
		r.retally(v.holderSalt+v.field.salt, hashedValue(v.field, *v.value), hashedValue(v.field, next))
		*v.value = next
	}
}
