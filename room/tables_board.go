package room

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
)

// objectsField is the name of sheet 0, and so of a tile's objects in a diff.
const objectsField = "objects"

// boardTable is a declared board.
type boardTable struct {
	BoardSpec
	// sheets are the names of the board and its spares, or nil if there are no objects.
	sheets []string
	// byName has the objects in the order of their names.
	byName []ObjectID
	// salts has, for each sheet and then each object, its part in its terms of the room's hash.
	salts []uint64
}

func (c *schemaCompiler) addBoard(spec BoardSpec) {
	b := &c.board
	b.BoardSpec = spec
	if len(spec.Objects) == 0 {
		return
	}
	b.byName = make([]ObjectID, len(spec.Objects))
	for o := range b.byName {
		b.byName[o] = ObjectID(o)
	}
	slices.SortFunc(b.byName, func(x, y ObjectID) int { return strings.Compare(spec.Objects[x], spec.Objects[y]) })
	for i, o := range b.byName {
		name := spec.Objects[o]
		if name == "" || !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsSpace) || i > 0 && name == spec.Objects[b.byName[i-1]] {
			c.fault("object %q: a name is text without white space, and is used once", name)
		}
	}
	for _, sheet := range append([]string{objectsField}, spec.Spares...) {
		c.addSheet(sheet)
	}
	undeclared := func(o ObjectID) bool { return o < 0 || int(o) >= len(spec.Objects) }
	for _, stack := range spec.Legend {
		if !slices.IsSorted(stack.Objects) || slices.ContainsFunc(stack.Objects, undeclared) {
			c.fault("glyph %q needs declared objects, from the bottom up", stack.Glyph)
		}
	}
}

func (c *schemaCompiler) addSheet(name string) {
	b := &c.board
	c.checkName("sheet", name, slices.Contains(b.sheets, name) || name == terrainField || c.tileFields.index(name) >= 0)
	b.sheets = append(b.sheets, name)
	salt := mixing.Name(name)
	for _, object := range b.Objects {
		b.salts = append(b.salts, salt+mixing.Name(object)*mixing.Gamma)
	}
}

// object finds an object by its name.
func (b *boardTable) object(name string) (ObjectID, bool) {
	i, found := slices.BinarySearchFunc(b.byName, name, func(o ObjectID, name string) int { return strings.Compare(b.Objects[o], name) })
	if !found {
		return 0, false
	}
	return b.byName[i], true
}
