package tables

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
	"github.com/puzzleroom/puzzleroom/room/schema"
)

// ObjectsField is the name of sheet 0, and so of a tile's objects in a diff.
const ObjectsField = "objects"

// Board is a declared board.
type Board struct {
	schema.BoardSpec
	// Sheets are the names of the board and its spares, or nil if there are no objects.
	Sheets []string
	// ByName has the objects in the order of their names.
	ByName []schema.ObjectID
	// Salts has, for each sheet and then each object, its part in its terms of the room's hash.
	Salts []uint64
}

func (c *compiler) addBoard(spec schema.BoardSpec) {
	b := &c.Board
	b.BoardSpec = spec
	if len(spec.Objects) == 0 {
		return
	}
	b.ByName = make([]schema.ObjectID, len(spec.Objects))
	for o := range b.ByName {
		b.ByName[o] = schema.ObjectID(o)
	}
	slices.SortFunc(b.ByName, func(x, y schema.ObjectID) int { return strings.Compare(spec.Objects[x], spec.Objects[y]) })
	for i, o := range b.ByName {
		name := spec.Objects[o]
		if name == "" || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsSpace) || i > 0 && name == spec.Objects[b.ByName[i-1]] {
			c.fault("object %q: a name is text without white space, and is used once", name)
		}
	}
	for _, sheet := range append([]string{ObjectsField}, spec.Spares...) {
		c.addSheet(sheet)
	}
	undeclared := func(o schema.ObjectID) bool { return o < 0 || int(o) >= len(spec.Objects) }
	for _, stack := range spec.Legend {
		if !slices.IsSorted(stack.Objects) || slices.ContainsFunc(stack.Objects, undeclared) {
			c.fault("glyph %q needs declared objects, from the bottom up", stack.Glyph)
		}
	}
}

func (c *compiler) addSheet(name string) {
	b := &c.Board
	c.checkName("sheet", name, slices.Contains(b.Sheets, name) || slices.Contains(c.reserved.TileFields, name) || c.TileFields.Index(name) >= 0)
	b.Sheets = append(b.Sheets, name)
	salt := mixing.Name(name)
	for _, object := range b.Objects {
		b.Salts = append(b.Salts, salt+mixing.Name(object)*mixing.Gamma)
	}
}

// Object finds an object by its name.
func (b *Board) Object(name string) (schema.ObjectID, bool) {
	i, found := slices.BinarySearchFunc(b.ByName, name, func(o schema.ObjectID, name string) int { return strings.Compare(b.Objects[o], name) })
	if !found {
		return 0, false
	}
	return b.ByName[i], true
}
