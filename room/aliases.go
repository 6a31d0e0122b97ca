package room

import (
	"github.com/puzzleroom/puzzleroom/room/schema"
)

// The words of a declaration. Package [schema] describes them.
type (
	// Kind names what an entity is, such as "heart".
	Kind = schema.Kind
	// Group names a set of kinds, such as "monster".
	Group = schema.Group
	// Mode names one of the forms that a kind takes, such as "egg".
	Mode = schema.Mode
	// Terrain is a tile's ground, written as its glyph in the map.
	Terrain = schema.Terrain
	// Traits say how a kind, a mode or a terrain meets other things.
	Traits = schema.Traits
	// Ref names one version of a rule set or of a mutator.
	Ref = schema.Ref
	// TerrainSpec declares a terrain.
	TerrainSpec = schema.TerrainSpec
	// KindSpec declares a kind.
	KindSpec = schema.KindSpec
	// ModeSpec declares a mode.
	ModeSpec = schema.ModeSpec
	// Glyph declares a map character beyond the terrains' and kinds' own.
	Glyph = schema.Glyph
	// KeyName names a room file's key.
	KeyName = schema.KeyName
	// Shape is the form of a key's value.
	Shape = schema.Shape
	// Key declares a key of the room file.
	Key = schema.Key
	// IntField names a whole-number field.
	IntField = schema.IntField
	// BoolField names a field that is true or false.
	BoolField = schema.BoolField
	// EnumField names a field that holds one of some declared names.
	EnumField = schema.EnumField
	// IDField names a field that holds an entity's id, or 0.
	IDField = schema.IDField
	// FieldType tells the four types of field apart.
	FieldType = schema.FieldType
	// Field declares a piece of state, or a member of a [Key].
	Field = schema.Field
	// BoardSpec declares a board: objects without identity, of which each tile holds any set.
	BoardSpec = schema.BoardSpec
	// ObjectID is an object's place in its BoardSpec.
	ObjectID = schema.ObjectID
	// Stack is some objects on one tile, and the character that shows them.
	Stack = schema.Stack
)

// The geometry. Package [schema] describes it.
type (
	// Direction is a way to face or to step.
	Direction = schema.Direction
	// Position is a point in px.
	Position = schema.Position
	// Tile is a square of the map, counted from its top left.
	Tile = schema.Tile
	// Cell is a quarter of a tile. Every entity is a body of 2x2 cells, and its place is the top left one.
	Cell = schema.Cell
	// Zone is a rectangle of tiles.
	Zone = schema.Zone
)

// The traits.
const (
	Solid    = schema.Solid
	Opaque   = schema.Opaque
	Obstacle = schema.Obstacle
	Pushable = schema.Pushable
	Platform = schema.Platform
	Rider    = schema.Rider
	Restless = schema.Restless
	Absent   = schema.Absent
)

// The shapes of a key's value.
const (
	Object = schema.Object
	List   = schema.List
	Grid   = schema.Grid
)

// The field types.
const (
	IntType  = schema.IntType
	BoolType = schema.BoolType
	EnumType = schema.EnumType
	IDType   = schema.IDType
)

// The sizes of a tile and of a cell: 16 and 8.
const (
	TilePx = schema.TilePx
	CellPx = schema.CellPx
)

// The directions, clockwise.
const (
	NoDirection = schema.NoDirection
	Up          = schema.Up
	Right       = schema.Right
	Down        = schema.Down
	Left        = schema.Left
)

// Directions returns up, right, down and left.
func Directions() [4]Direction { return schema.Directions() }

func isDirection(d Direction) bool { return d >= Up && d <= Left }
