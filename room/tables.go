package room

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/ident"
)

// The numbers of a room's slot sets. Each kind's follow these, and then each group's.
const (
	emptySet int32 = iota
	activeSet
	steppingSet
	// dueSet is the active entities that are not waiting for a step to end.
	dueSet
	beforeKindSets = dueSet
)

// unlisted is the tile set of a terrain that has none.
const unlisted = 0

// tables is a schema, checked and laid out for fast look-ups. It never changes.
type tables struct {
	kinds               []kindTable // The first is the kind of no entity.
	kindSets, groupSets nameTable
	playerKind          uint16
	setCount            int32
	stride              int32 // Values per entity.

	terrains       []terrainTable
	terrainNumbers [256]uint8 // By glyph, from 1.
	terrainTraits  [256]Traits
	terrainSets    [256]uint8 // By glyph, from 1.
	listedTerrains uint8
	floor, outside Terrain
	ragged         bool

	glyphs             []Glyph
	fields, tileFields fieldList
	keys               []keyTable
	directionKeys      [Left + 1]uint64
}

type kindTable struct {
	KindSpec
	key      uint64
	fields   fieldList
	modeKeys []uint64
	sets     []int32 // Its own, then its groups'.
}

type terrainTable struct {
	TerrainSpec
	key uint64
}

type keyTable struct {
	Key
	fields fieldList
}

// compiler gathers a schema's faults while it builds the tables.
type compiler struct {
	*tables
	faults []error
}

func (t *tables) compile(s *Schema) error {
	t.ragged, t.outside = s.Ragged, s.Outside
	c := compiler{tables: t}
	if len(s.Terrain) == 0 || len(s.Kinds) > maxKinds {
		return fmt.Errorf("a rule set needs a terrain, and has at most %d kinds", maxKinds)
	}
	c.addTerrains(s.Terrain)
	c.addKinds(s.Kinds)
	c.addGlyphs(s.Glyphs)
	c.addKeys(s.Keys)
	c.fields = c.fieldList(s.Fields, roomFieldNames())
	c.tileFields = c.fieldList(s.TileFields, []string{terrainField})
	for _, d := range Directions() {
		c.directionKeys[d] = nameKey(d.String())
	}
	return errors.Join(c.faults...)
}

func (c *compiler) fault(format string, args ...any) {
	c.faults = append(c.faults, fmt.Errorf(format, args...))
}

func (c *compiler) checkName(what, name string, taken bool) {
	if !ident.Valid(name) {
		c.fault("%s %q: a name is %s", what, name, ident.Rule)
	} else if taken {
		c.fault("%s %q: the name is taken", what, name)
	}
}

func (c *compiler) addTerrains(specs []TerrainSpec) {
	c.floor = specs[0].Glyph
	c.terrains = make([]terrainTable, 0, len(specs))
	for _, spec := range specs {
		c.checkName("terrain", spec.Name, c.terrainNamed(spec.Name) != nil)
		t := terrainTable{TerrainSpec: spec}
		if spec.Glyph != c.floor {
			t.key = nameKey(spec.Name)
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

func (c *compiler) addKinds(specs []KindSpec) {
	c.kinds, c.setCount = make([]kindTable, 1, len(specs)+1), kindSet(uint16(len(specs)+1))
	for _, spec := range specs {
		c.checkName("kind", string(spec.Name), spec.Name == RoomKind || spec.Name == TileKind || c.kindNumber(spec.Name) != 0)
		number := uint16(len(c.kinds))
		kind := kindTable{KindSpec: spec, key: nameKey(string(spec.Name)), fields: c.fieldList(spec.Fields, entityFieldNames())}
		if i := slices.IndexFunc(spec.Fields, func(f Field) bool { return f.Required && !f.InFile }); i >= 0 {
			c.fault("field %q is required, so a room file must be able to set it", spec.Fields[i].Name)
		}
		kind.sets = c.setsOf(number, spec.Groups)
		kind.modeKeys = c.modeKeys(spec)
		kind.Facing = spec.Facing.valid()
		if spec.Player {
			if c.playerKind != 0 {
				c.fault("kind %q: only one kind can be the player", spec.Name)
			}
			c.playerKind = number
		}
		c.kinds = append(c.kinds, kind)
		c.kindSets.add(string(spec.Name), kindSet(number))
		c.stride = max(c.stride, int32(len(kind.fields)))
	}
}

func (c *compiler) setsOf(kind uint16, groups []Group) []int32 {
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

func (c *compiler) modeKeys(spec KindSpec) []uint64 {
	if len(spec.Modes) > maxModes {
		c.fault("kind %q has more than %d modes", spec.Name, maxModes)
	}
	keys := make([]uint64, max(1, len(spec.Modes)))
	for i, mode := range spec.Modes {
		c.checkName("mode", string(mode.Name), modeIndex(spec.Modes, mode.Name) < i)
		if i > 0 {
			keys[i] = nameKey(string(mode.Name))
		}
	}
	return keys
}

func modeIndex(modes []ModeSpec, name Mode) int {
	for i := range modes {
		if modes[i].Name == name {
			return i
		}
	}
	return -1
}

func (c *compiler) addGlyphs(extra []Glyph) {
	c.glyphs = make([]Glyph, 0, len(c.terrains)+len(c.kinds)+len(extra))
	for _, t := range c.terrains {
		c.glyphs = append(c.glyphs, Glyph{Char: byte(t.Glyph), Terrain: t.Glyph})
	}
	for i := range c.kinds {
		if kind := &c.kinds[i]; kind.Glyph != 0 && !kind.SpawnOnly {
			c.glyphs = append(c.glyphs, Glyph{Char: kind.Glyph, Kind: kind.Name})
		}
	}
	c.glyphs = append(c.glyphs, extra...)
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

func (c *compiler) addKeys(keys []Key) {
	c.keys = make([]keyTable, 0, len(keys))
	for _, key := range keys {
		c.checkName("key", string(key.Name), slices.Contains(standardKeys(), string(key.Name)) || c.keyNumber(key.Name) >= 0)
		if key.Shape > Grid || key.Shape == Grid && key.Glyphs == "" {
			c.fault("key %q needs a shape, and a grid its glyphs", key.Name)
		}
		if strings.ContainsFunc(key.Glyphs, unprintable) {
			c.fault("key %q: its glyphs must be printable ASCII", key.Name)
		}
		c.keys = append(c.keys, keyTable{Key: key, fields: c.fieldList(key.Fields, []string{"x", "y"})})
	}
}

func (c *compiler) fieldList(declared []Field, reserved []string) fieldList {
	list := make(fieldList, 0, len(declared))
	for i := range declared {
		d := &declared[i]
		c.checkName("field", d.Name, slices.Contains(reserved, d.Name) || list.index(d.Name) >= 0)
		if d.Default < d.Min || d.Default > d.Max || !d.rangeSuitsType() {
			c.fault("field %q: its range, %d to %d, must hold its default, %d, and suit its type", d.Name, d.Min, d.Max, d.Default)
		}
		f := field{Name: d.Name, Field: d, key: nameKey(d.Name), nameKeys: make([]uint64, len(d.Names))}
		for j, name := range d.Names {
			c.checkName("enum value", name, slices.Index(d.Names, name) < j)
			f.nameKeys[j] = nameKey(name)
		}
		list = append(list, f)
	}
	return list
}
