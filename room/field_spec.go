package room

import "math"

// IntField names a whole-number field. Like the other field types it is meant for constants:
//
//	const anger room.IntField = "anger"
type IntField string

// BoolField names a field that is true or false.
type BoolField string

// EnumField names a field that holds one of some declared names.
type EnumField string

// IDField names a field that holds an entity's id, or 0.
type IDField string

// FieldType tells the four types of field apart.
type FieldType uint8

// The field types.
const (
	IntType FieldType = iota
	BoolType
	EnumType
	IDType
)

// Field declares a piece of state, or a member of a [Key]. Make one with a field name's Declare method.
// Bools count as 0 and 1, and an enum's names by their position.
type Field struct {
	Name     string
	Type     FieldType
	Min, Max int32
	Default  int32
	Names    []string
	// InFile lets a room file set an entity's field. A key's fields always can be.
	InFile bool
	// FileMax, if not 0, is a lower Max for room files.
	FileMax int32
	// Required makes a key's objects hold the field.
	Required bool
}

// Declare returns the field with a range. Its default is the value nearest to 0.
func (f IntField) Declare(lowest, highest int32) Field {
	return Field{Name: string(f), Min: lowest, Max: highest, Default: min(max(0, lowest), highest)}
}

// Declare returns the field, false by default.
func (f BoolField) Declare() Field { return Field{Name: string(f), Type: BoolType, Max: 1} }

// Declare returns the field with its names. The first is the zero value, which the hash leaves out, so it must stay first.
func (f EnumField) Declare(names ...string) Field {
	return Field{Name: string(f), Type: EnumType, Max: int32(len(names)) - 1, Names: names}
}

// Declare returns the field, 0 by default.
func (f IDField) Declare() Field { return Field{Name: string(f), Type: IDType, Max: math.MaxInt32} }

// Loaded returns the field as one that a room file may set on an entity.
func (f Field) Loaded() Field {
	f.InFile = true
	return f
}

// WithDefault returns the field with another default.
func (f Field) WithDefault(value int32) Field {
	f.Default = value
	return f
}
