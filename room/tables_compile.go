package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
)

const (
	maxKinds = 4096
	maxModes = 256
)

// schemaCompiler gathers faults while it builds the tables.
type schemaCompiler struct {
	*tables
	faults []error
}

// compileSchema checks declarations, and lays them out.
func compileSchema(s *Schema) (*tables, error) {
	if len(s.Terrain) == 0 || len(s.Kinds) > maxKinds {
		return nil, fmt.Errorf("a rule set needs a terrain, and has at most %d kinds", maxKinds)
	}
	c := schemaCompiler{tables: &tables{ragged: s.Ragged, outside: s.Outside, tags: s.Tags, seats: s.Seats}}
	if s.Seats < 0 || s.Seats > commands.MaxSeats {
		c.fault("a rule set has at most %d seats, not %d", commands.MaxSeats, s.Seats)
	}
	c.addTerrains(s.Terrain)
	c.addKinds(s.Kinds)
	c.addGlyphs(s.MapGlyphs())
	c.addKeys(s.Keys)
	c.fields = c.layOut(s.Fields, roomFieldNames())
	c.tileFields = c.layOut(s.TileFields, []string{terrainField})
	c.addBoard(s.Board)
	c.inert = len(s.Kinds) == 0 && len(s.Terrain) == 1 && len(s.TileFields) == 0
	for _, direction := range Directions() {
		c.directionHashes[direction] = mixing.Name(direction.String())
	}
	return c.tables, errors.Join(c.faults...)
}

func (c *schemaCompiler) fault(format string, args ...any) {
	c.faults = append(c.faults, fmt.Errorf(format, args...))
}

func (c *schemaCompiler) checkName(what, name string, taken bool) {
	if !ident.Valid(name) {
		c.fault("%s %q: a name is %s", what, name, ident.Rule)
	} else if taken {
		c.fault("%s %q: the name is taken", what, name)
	}
}

func (c *schemaCompiler) addTerrains(specs []TerrainSpec) {
	c.floor = specs[0].Glyph
	c.terrains = make([]terrainTable, 0, len(specs))
	for _, spec := range specs {
		c.checkName("terrain", spec.Name, c.terrainNamed(spec.Name) != nil)
		t := terrainTable{TerrainSpec: spec}
		if spec.Glyph != c.floor {
			t.hash = mixing.Name(spec.Name)
		}
		if spec.Listed {
			c.listedTerrains++
			c.terrainSets[spec.Glyph] = c.listedTerrains
		}
		c.terrains = append(c.terrains, t)
		c.terrainNumbers[spec.Glyph], c.terrainTraits[spec.Glyph] = uint8(len(c.terrains)), spec.Traits
	}
	if c.terrainNumbers[c.outside] == 0 {
		c.fault("the outside terrain %q is not declared", rune(c.outside))
	}
}

func (c *schemaCompiler) addKinds(specs []KindSpec) {
	c.kinds, c.setCount = make([]kindTable, 1, len(specs)+1), kindSet(uint16(len(specs)+1))
	for _, spec := range specs {
		c.checkName("kind", string(spec.Name), spec.Name == RoomKind || spec.Name == TileKind || c.kindNumber(spec.Name) != 0)
		number := uint16(len(c.kinds))
		kind := kindTable{KindSpec: spec, hash: mixing.Name(string(spec.Name)), fields: c.layOut(spec.Fields, entityFieldNames())}
		if i := slices.IndexFunc(spec.Fields, func(f Field) bool { return f.Required && !f.InFile }); i >= 0 {
			c.fault("field %q is required, so a room file must be able to set it", spec.Fields[i].Name)
		}
		kind.sets = c.setsOf(number, spec.Groups)
		kind.modeHashes = c.modeHashes(&kind)
		if spec.Facing > Left {
			kind.Facing = NoDirection
		}
		if spec.Player {
			if c.playerKind != 0 && c.seats <= 1 {
				c.fault("kind %q: only one kind can be the player", spec.Name)
			}
			c.playerKind = cmp.Or(c.playerKind, number)
			kind.sets = append(kind.sets, playerSet)
		}
		c.kinds = append(c.kinds, kind)
		c.kindSets.add(string(spec.Name), kindSet(number))
		c.stride = max(c.stride, int32(len(kind.fields)))
	}
}

func (c *schemaCompiler) setsOf(kind uint16, groups []Group) []int32 {
	sets := append(make([]int32, 0, 1+len(groups)), kindSet(kind))
	for _, group := range groups {
		if c.groupSets.set(string(group)) == emptySet {
			c.checkName("group", string(group), false)
			c.groupSets.add(string(group), c.setCount)
			c.setCount++
		}
		if set := c.groupSets.set(string(group)); !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	return sets
}

func (c *schemaCompiler) modeHashes(spec *kindTable) []uint64 {
	if len(spec.Modes) > maxModes {
		c.fault("kind %q has more than %d modes", spec.Name, maxModes)
	}
	hashes := make([]uint64, max(1, len(spec.Modes)))
	for i, mode := range spec.Modes {
		c.checkName("mode", string(mode.Name), spec.modeIndex(mode.Name) < i)
		if i > 0 {
			hashes[i] = mixing.Name(string(mode.Name))
		}
	}
	return hashes
}

func (c *schemaCompiler) addGlyphs(glyphs []Glyph) {
	c.glyphs = glyphs
	var taken [256]bool
	for i := range c.glyphs {
		g := &c.glyphs[i]
		g.Terrain = cmp.Or(g.Terrain, c.floor)
		if taken[g.Char] || unprintable(rune(g.Char)) {
			c.fault("glyph %q is taken, or is not printable ASCII", rune(g.Char))
		}
		if !c.declares(*g) {
			c.fault("glyph %q names a terrain, kind, field or value that is not declared", rune(g.Char))
		}
		taken[g.Char] = true
	}
}

func unprintable(glyph rune) bool { return glyph < ' ' || glyph > '~' }

func (t *tables) declares(g Glyph) bool {
	kind := t.kindNumber(g.Kind)
	if t.terrainNumbers[g.Terrain] == 0 || g.Kind != "" && kind == 0 {
		return false
	}
	fields := t.kinds[kind].fields
	i := fields.index(string(g.Field))
	return g.Field == "" || i >= 0 && g.Value >= fields[i].Min && g.Value <= fields[i].Max
}

func (c *schemaCompiler) addKeys(keys []Key) {
	c.keys = make([]keyTable, 0, len(keys))
	for _, key := range keys {
		c.checkName("key", string(key.Name), slices.Contains(StandardKeys(), string(key.Name)) || c.keyNumber(key.Name) >= 0)
		if key.Shape > Grid || key.Shape == Grid && key.Glyphs == "" {
			c.fault("key %q needs a shape, and a grid its glyphs", key.Name)
		}
		if strings.ContainsFunc(key.Glyphs, unprintable) {
			c.fault("key %q: its glyphs must be printable ASCII", key.Name)
		}
		c.keys = append(c.keys, keyTable{Key: key, fields: c.layOut(key.Fields, []string{"x", "y"})})
	}
}

func (c *schemaCompiler) layOut(declared []Field, reserved []string) fieldTables {
	list := make(fieldTables, 0, len(declared))
	for i := range declared {
		d := &declared[i]
		c.checkName("field", d.Name, slices.Contains(reserved, d.Name) || list.index(d.Name) >= 0)
		if d.Default < d.Min || d.Default > d.Max || !rangeSuitsType(d) {
			c.fault("field %q: its range, %d to %d, must hold its default, %d, and suit its type", d.Name, d.Min, d.Max, d.Default)
		}
		f := fieldTable{name: d.Name, fieldType: d.Type, Field: d, salt: mixing.Name(d.Name), nameHashes: make([]uint64, len(d.Names))}
		for j, name := range d.Names {
			c.checkName("enum value", name, slices.Index(d.Names, name) < j)
			f.nameHashes[j] = mixing.Name(name)
		}
		list = append(list, f)
	}
	return list
}

func rangeSuitsType(f *Field) bool {
	switch f.Type {
	case BoolType:
		return f.Min == 0 && f.Max == 1
	case EnumType:
		return f.Min == 0 && int(f.Max) == len(f.Names)-1
	case IDType:
		return f.Min == 0
	}
	return f.Type == IntType
}
