package tables

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
	"github.com/puzzleroom/puzzleroom/room/schema"
)

const (
	maxKinds = 4096
	maxModes = 256
)

// Declared is a room.Schema without its hook.
type Declared struct {
	Terrain            []schema.TerrainSpec
	Outside            schema.Terrain
	Ragged             bool
	Kinds              []schema.KindSpec
	Glyphs             []schema.Glyph
	Fields, TileFields []schema.Field
	Keys               []schema.Key
	Tags               []string
	Seats              commands.Seat
	Board              schema.BoardSpec
}

// Reserved are the names that the store and the room file have taken.
type Reserved struct {
	Kinds                                      []schema.Kind
	Keys, RoomFields, TileFields, EntityFields []string
}

// compiler gathers faults while it builds the tables.
type compiler struct {
	*Tables
	reserved Reserved
	faults   []error
}

// Compile checks declarations, and lays them out.
func Compile(d Declared, reserved Reserved) (*Tables, error) {
	if len(d.Terrain) == 0 || len(d.Kinds) > maxKinds {
		return nil, fmt.Errorf("a rule set needs a terrain, and has at most %d kinds", maxKinds)
	}
	c := compiler{Tables: &Tables{Ragged: d.Ragged, Outside: d.Outside, Tags: d.Tags, Seats: d.Seats}, reserved: reserved}
	if d.Seats < 0 || d.Seats > commands.MaxSeats {
		c.fault("a rule set has at most %d seats, not %d", commands.MaxSeats, d.Seats)
	}
	c.addTerrains(d.Terrain)
	c.addKinds(d.Kinds)
	c.addGlyphs(d.Glyphs)
	c.addKeys(d.Keys)
	c.Fields = c.layOut(d.Fields, reserved.RoomFields)
	c.TileFields = c.layOut(d.TileFields, reserved.TileFields)
	c.addBoard(d.Board)
	c.Inert = len(d.Kinds) == 0 && len(d.Terrain) == 1 && len(d.TileFields) == 0
	for _, direction := range schema.Directions() {
		c.DirectionHashes[direction] = mixing.Name(direction.String())
	}
	return c.Tables, errors.Join(c.faults...)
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

func (c *compiler) addTerrains(specs []schema.TerrainSpec) {
	c.Floor = specs[0].Glyph
	c.Terrains = make([]Terrain, 0, len(specs))
	for _, spec := range specs {
		c.checkName("terrain", spec.Name, c.TerrainNamed(spec.Name) != nil)
		t := Terrain{TerrainSpec: spec}
		if spec.Glyph != c.Floor {
			t.Hash = mixing.Name(spec.Name)
		}
		if spec.Listed {
			c.ListedTerrains++
			c.TerrainSets[spec.Glyph] = c.ListedTerrains
		}
		c.Terrains = append(c.Terrains, t)
		c.terrainNumbers[spec.Glyph], c.TerrainTraits[spec.Glyph] = uint8(len(c.Terrains)), spec.Traits
	}
	if c.terrainNumbers[c.Outside] == 0 {
		c.fault("the outside terrain %q is not declared", rune(c.Outside))
	}
}

func (c *compiler) addKinds(specs []schema.KindSpec) {
	c.Kinds, c.SetCount = make([]Kind, 1, len(specs)+1), KindSet(uint16(len(specs)+1))
	for _, spec := range specs {
		c.checkName("kind", string(spec.Name), slices.Contains(c.reserved.Kinds, spec.Name) || c.KindNumber(spec.Name) != 0)
		number := uint16(len(c.Kinds))
		kind := Kind{KindSpec: spec, Hash: mixing.Name(string(spec.Name)), Fields: c.layOut(spec.Fields, c.reserved.EntityFields)}
		if i := slices.IndexFunc(spec.Fields, func(f schema.Field) bool { return f.Required && !f.InFile }); i >= 0 {
			c.fault("field %q is required, so a room file must be able to set it", spec.Fields[i].Name)
		}
		kind.Sets = c.setsOf(number, spec.Groups)
		kind.ModeHashes = c.modeHashes(&kind)
		if spec.Facing > schema.Left {
			kind.Facing = schema.NoDirection
		}
		if spec.Player {
			if c.PlayerKind != 0 && c.Seats <= 1 {
				c.fault("kind %q: only one kind can be the player", spec.Name)
			}
			c.PlayerKind = cmp.Or(c.PlayerKind, number)
			kind.Sets = append(kind.Sets, PlayerSet)
		}
		c.Kinds = append(c.Kinds, kind)
		c.KindSets.add(string(spec.Name), KindSet(number))
		c.Stride = max(c.Stride, int32(len(kind.Fields)))
	}
}

func (c *compiler) setsOf(kind uint16, groups []schema.Group) []int32 {
	sets := append(make([]int32, 0, 1+len(groups)), KindSet(kind))
	for _, group := range groups {
		if c.GroupSets.Set(string(group)) == EmptySet {
			c.checkName("group", string(group), false)
			c.GroupSets.add(string(group), c.SetCount)
			c.SetCount++
		}
		if set := c.GroupSets.Set(string(group)); !slices.Contains(sets, set) {
			sets = append(sets, set)
		}
	}
	return sets
}

func (c *compiler) modeHashes(spec *Kind) []uint64 {
	if len(spec.Modes) > maxModes {
		c.fault("kind %q has more than %d modes", spec.Name, maxModes)
	}
	hashes := make([]uint64, max(1, len(spec.Modes)))
	for i, mode := range spec.Modes {
		c.checkName("mode", string(mode.Name), spec.ModeIndex(mode.Name) < i)
		if i > 0 {
			hashes[i] = mixing.Name(string(mode.Name))
		}
	}
	return hashes
}

func (c *compiler) addGlyphs(extra []schema.Glyph) {
	c.Glyphs = make([]schema.Glyph, 0, len(c.Terrains)+len(c.Kinds)+len(extra))
	for _, t := range c.Terrains {
		c.Glyphs = append(c.Glyphs, schema.Glyph{Char: byte(t.Glyph), Terrain: t.Glyph})
	}
	for i := range c.Kinds {
		if kind := &c.Kinds[i]; kind.Glyph != 0 && !kind.SpawnOnly {
			c.Glyphs = append(c.Glyphs, schema.Glyph{Char: kind.Glyph, Kind: kind.Name})
		}
	}
	c.Glyphs = append(c.Glyphs, extra...)
	var taken [256]bool
	for i := range c.Glyphs {
		g := &c.Glyphs[i]
		g.Terrain = cmp.Or(g.Terrain, c.Floor)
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

func (t *Tables) declares(g schema.Glyph) bool {
	kind := t.KindNumber(g.Kind)
	if t.terrainNumbers[g.Terrain] == 0 || g.Kind != "" && kind == 0 {
		return false
	}
	fields := t.Kinds[kind].Fields
	i := fields.Index(string(g.Field))
	return g.Field == "" || i >= 0 && g.Value >= fields[i].Min && g.Value <= fields[i].Max
}

func (c *compiler) addKeys(keys []schema.Key) {
	c.Keys = make([]Key, 0, len(keys))
	for _, key := range keys {
		c.checkName("key", string(key.Name), slices.Contains(c.reserved.Keys, string(key.Name)) || c.KeyNumber(key.Name) >= 0)
		if key.Shape > schema.Grid || key.Shape == schema.Grid && key.Glyphs == "" {
			c.fault("key %q needs a shape, and a grid its glyphs", key.Name)
		}
		if strings.ContainsFunc(key.Glyphs, unprintable) {
			c.fault("key %q: its glyphs must be printable ASCII", key.Name)
		}
		c.Keys = append(c.Keys, Key{Key: key, Fields: c.layOut(key.Fields, []string{"x", "y"})})
	}
}

func (c *compiler) layOut(declared []schema.Field, reserved []string) Fields {
	list := make(Fields, 0, len(declared))
	for i := range declared {
		d := &declared[i]
		c.checkName("field", d.Name, slices.Contains(reserved, d.Name) || list.Index(d.Name) >= 0)
		if d.Default < d.Min || d.Default > d.Max || !rangeSuitsType(d) {
			c.fault("field %q: its range, %d to %d, must hold its default, %d, and suit its type", d.Name, d.Min, d.Max, d.Default)
		}
		f := Field{Name: d.Name, Type: d.Type, Field: d, Salt: mixing.Name(d.Name), NameHashes: make([]uint64, len(d.Names))}
		for j, name := range d.Names {
			c.checkName("enum value", name, slices.Index(d.Names, name) < j)
			f.NameHashes[j] = mixing.Name(name)
		}
		list = append(list, f)
	}
	return list
}

func rangeSuitsType(f *schema.Field) bool {
	switch f.Type {
	case schema.BoolType:
		return f.Min == 0 && f.Max == 1
	case schema.EnumType:
		return f.Min == 0 && int(f.Max) == len(f.Names)-1
	case schema.IDType:
		return f.Min == 0
	}
	return f.Type == schema.IntType
}
