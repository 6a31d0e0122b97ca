package room

import "iter"

// Setting is one object under a declared [Key].
type Setting struct {
	layout *Layout
	// key is nil if nothing declares it.
	key *keyTable
	// object has no values if the room file leaves it out.
	object KeyObject
}

// field returns nil if the key has no such field.
func (s Setting) field(name string, wanted FieldType) (*fieldTable, int32) {
	if s.key == nil {
		return nil, 0
	}
	fields := s.key.fields
	i := fields.index(name)
	if i < 0 {
		if s.layout.strict != nil {
			fault("it reads the field %.80q, which the key %q does not declare", name, s.key.Name)
		}
		return nil, 0
	}
	if fields[i].fieldType != wanted {
		s.layout.misread(fieldName(name, wanted), &fields[i])
	}
	if s.object.Values == nil {
		return &fields[i], fields[i].Default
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
func (s Setting) Tile() Tile { return s.object.Tile }

// valueOf returns nils for a key that is not declared.
func (l *Layout) valueOf(name KeyName) (*keyTable, *KeyValue) {
	if i := l.tables.keyNumber(name); i >= 0 {
		return &l.tables.keys[i], &l.file.settings[i]
	}
	l.checkKnown(declaredName{"key", string(name)})
	return nil, nil
}

// Setting returns the value of an [Object] key. If the room file says nothing there, it returns the defaults and false.
func (l *Layout) Setting(key KeyName) (Setting, bool) {
	declared, value := l.valueOf(key)
	if declared == nil || len(value.Objects) == 0 {
		return Setting{layout: l, key: declared}, false
	}
	return Setting{l, declared, value.Objects[0]}, true
}

// Settings yields the objects of a [List] key, each with its position in the list.
func (l *Layout) Settings(key KeyName) iter.Seq2[int, Setting] {
	return func(yield func(int, Setting) bool) {
		declared, value := l.valueOf(key)
		for i := 0; declared != nil && i < len(value.Objects); i++ {
			if !yield(i, Setting{l, declared, value.Objects[i]}) {
				return
			}
		}
	}
}

// GridAt returns a [Grid] key's glyph on a tile. Outside the map it is the default.
func (l *Layout) GridAt(key KeyName, t Tile) byte {
	switch declared, value := l.valueOf(key); {
	case declared == nil || declared.Shape != Grid:
		return 0
	case value.Rows == nil || !l.inMap(t):
		return declared.Glyphs[0]
	default:
		return value.Rows[t.Y][t.X]
	}
}

// GridGlyphs yields the tiles on which a [Grid] key's glyph is not the default, in reading order, each with its glyph.
func (l *Layout) GridGlyphs(key KeyName) iter.Seq2[Tile, byte] {
	return func(yield func(Tile, byte) bool) {
		declared, value := l.valueOf(key)
		if declared == nil || value.Rows == nil {
			return
		}
		for t := range l.tiles {
			if glyph := value.Rows[t.Y][t.X]; glyph != declared.Glyphs[0] && !yield(t, glyph) {
				return
			}
		}
	}
}
