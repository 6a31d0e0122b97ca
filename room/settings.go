package room

import "iter"

// Setting is one object under a declared [Key].
type Setting struct {
	layout *Layout
	object *keyObject
}

// field returns nil if the key has no such field.
func (s Setting) field(name string, wanted FieldType) (*fieldTable, int32) {
	if s.object == nil {
		return nil, 0
	}
	fields := s.object.Key.fields
	i := fields.index(name)
	if i < 0 {
		if s.layout.strict != nil {
			fault("it reads the field %.80q, which the key %q does not declare", name, s.object.Key.Name)
		}
		return nil, 0
	}
	if fields[i].fieldType != wanted {
		s.layout.misread(fieldName(name, wanted), &fields[i])
	}
	return &fields[i], s.object.Values[i]
}

// Int returns a field's value, or 0 if the key has no such field.
func (s Setting) Int(f IntField) int32 {
	_, value := s.field(string(f), IntType)
	return value
}

// Bool returns a field's value, or false if the key has no such field.
func (s Setting) Bool(f BoolField) bool {
	_, value := s.field(string(f), BoolType)
	return value != 0
}

// Enum returns a field's value, or "" if the key has no such field.
func (s Setting) Enum(f EnumField) string { return enumName(s.field(string(f), EnumType)) }

// Tile returns the x and y of a placed key.
func (s Setting) Tile() Tile {
	if s.object == nil {
		return Tile{}
	}
	return s.object.Tile
}

// valueOf returns nil for a key that is not declared.
func (l *Layout) valueOf(key KeyName) *keyValue {
	if i := l.tables.keyNumber(key); i >= 0 {
		return &l.file.Values[i]
	}
	l.checkKnown(declaredName{"key", string(key)})
	return nil
}

// Setting returns the value of an [Object] key. If the room file says nothing there, it returns the defaults and false.
func (l *Layout) Setting(key KeyName) (Setting, bool) {
	switch value := l.valueOf(key); {
	case value == nil:
		return Setting{}, false
	case len(value.Objects) == 0:
		return Setting{l, &value.Defaults}, false
	default:
		return Setting{l, &value.Objects[0]}, true
	}
}

// Settings yields the objects of a [List] key, each with its position in the list.
func (l *Layout) Settings(key KeyName) iter.Seq2[int, Setting] {
	return func(yield func(int, Setting) bool) {
		value := l.valueOf(key)
		for i := 0; value != nil && i < len(value.Objects); i++ {
			if !yield(i, Setting{l, &value.Objects[i]}) {
				return
			}
		}
	}
}

// GridAt returns a [Grid] key's glyph on a tile. Outside the map it is the default.
func (l *Layout) GridAt(key KeyName, t Tile) byte {
	switch value := l.valueOf(key); {
	case value == nil || value.Defaults.Key.Shape != Grid:
		return 0
	case value.Rows == nil || !l.inMap(t):
		return value.Defaults.Key.Glyphs[0]
	default:
		return value.Rows[t.Y][t.X]
	}
}

// GridGlyphs yields the tiles on which a [Grid] key's glyph is not the default, in reading order, each with its glyph.
func (l *Layout) GridGlyphs(key KeyName) iter.Seq2[Tile, byte] {
	return func(yield func(Tile, byte) bool) {
		value := l.valueOf(key)
		if value == nil || value.Rows == nil {
			return
		}
		for t := range l.tiles {
			if glyph := value.Rows[t.Y][t.X]; glyph != value.Defaults.Key.Glyphs[0] && !yield(t, glyph) {
				return
			}
		}
	}
}
