package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// A role is the part of the room that a brush draws: the key in the room file.
type role string

const (
	roleNone    role = ""
	roleTerrain role = "map"
	roleCurrent role = "currents"
	roleEntity  role = "entities"
	roleExit    role = "exit"
	roleWarp    role = "warps"
	rolePoint   role = "points"
	roleZone    role = "zones"
)

// A brush is the meaning of a tile or an object, wherever it is put.
type brush struct {
	role  role
	glyph rune   // Of terrain or a current.
	head  string // JSON members that go before the place,
	tail  string // and after it.
}

// marks returns the classes that need no declaring by a rule set.
func marks() map[string]brush {
	return map[string]brush{
		"exit": {role: roleExit}, "warp": {role: roleWarp}, "point": {role: rolePoint}, "zone": {role: roleZone},
		"current-up": {role: roleCurrent, glyph: '^'}, "current-right": {role: roleCurrent, glyph: '>'},
		"current-down": {role: roleCurrent, glyph: 'v'}, "current-left": {role: roleCurrent, glyph: '<'},
	}
}

// A drawing is a tile or an object as the designer described it.
type drawing struct {
	class string
	name  string
	own   properties
	tile  *tile // Nil for a shape.
	turn  turn
}

// holder returns the properties that decide a name: the object's, else its tile's.
func (d drawing) holder(name string) properties {
	if d.own[name] == nil && d.tile != nil {
		return d.tile.properties
	}
	return d.own
}

// unreadable returns the first fault among the named properties.
func (d drawing) unreadable(names ...string) error {
	for _, name := range names {
		if p := d.holder(name)[name]; p != nil && p.err != nil {
			return p.err
		}
	}
	return nil
}

func (d drawing) text(name string) string { return d.holder(name).text(name) }

// brushOf returns what a drawing means. After a fault, that is nothing.
func (c *converter) brushOf(where string, d drawing) brush {
	if d.holder("ignore").ignored() {
		return brush{}
	}
	if d.tile != nil {
		d.class = cmp.Or(d.class, d.tile.class)
	}
	b, err := c.interpret(where, d)
	if err == nil && strings.ContainsRune(b.head+b.tail, utf8.RuneError) { // Two names or tags could have become one.
		err = errors.New("its name or a property has bytes that are not UTF-8 text; save the file as UTF-8")
	}
	if err == nil {
		err = c.spendText(max(len(b.head)+len(b.tail), len(d.text("facing"))))
	}
	if err != nil {
		c.fail(where, err)
		return brush{}
	}
	return b
}

func (c *converter) interpret(where string, d drawing) (brush, error) {
	if err := d.unreadable("ignore", "facing"); err != nil {
		return brush{}, err
	}
	if d.tile != nil && d.tile.set.shifted != nil {
		return brush{}, d.tile.set.shifted
	}
	if d.class == "" {
		const fix = `has no class; set its Class (Type before Tiled 1.9), or give it or its layer the property "ignore" = true`
		if d.tile == nil {
			return brush{}, errors.New("it " + fix)
		}
		return brush{}, fmt.Errorf("%s %s", d.tile, fix)
	}
	// The class "arrow" with the facing "up" is "arrow-up".
	names := []string{d.turn.applyToName(d.class), d.turn.applyToName(d.class + "-" + d.text("facing"))}
	for _, name := range names {
		if glyph, ok := c.vocabulary.Terrain[name]; ok {
			return brush{role: roleTerrain, glyph: glyph}, nil
		}
	}
	if kind, ok := c.vocabulary.Kinds[d.class]; ok {
		return c.entityBrush(where, d, kind)
	}
	for _, name := range names {
		if b, ok := c.marks[name]; ok {
			return named(b, d)
		}
	}
	known := slices.Collect(maps.Keys(c.marks))
	known = slices.AppendSeq(known, maps.Keys(c.vocabulary.Terrain))
	known = slices.AppendSeq(known, maps.Keys(c.vocabulary.Kinds))
	return brush{}, fmt.Errorf("unknown class %.60q with the map's \"rules\" property at %.60q; %s", names[0], c.rules, mend(names[0], known))
}

// named gives a point or a zone its name.
func named(b brush, d drawing) (brush, error) {
	if b.role != rolePoint && b.role != roleZone {
		return b, nil
	}
	name := cmp.Or(d.name, d.text("name"))
	if name == "" {
		return brush{}, fmt.Errorf("a %s needs a name; draw it as an object and fill in Name", d.class)
	}
	b.head = `"name": ` + quote(name) + ", "
	return b, nil
}

func (c *converter) entityBrush(where string, d drawing, kind Kind) (brush, error) {
	keys := append([]string{"tag"}, kind.Fields...)
	if err := cmp.Or(d.unreadable(keys...), c.checkProperties(where, d, append([]string{"facing", "ignore"}, keys...))); err != nil {
		return brush{}, err
	}
	facing, err := d.facing(kind)
	if err != nil {
		return brush{}, err
	}
	var tail strings.Builder
	if facing != "" {
		tail.WriteString(`, "facing": "` + facing + `"`)
	}
	for i, key := range keys {
		if value := d.holder(key)[key]; !value.isEmpty() && key != "facing" && slices.Index(keys, key) == i {
			tail.WriteString(", " + quote(key) + ": " + value.encode())
		}
	}
	return brush{role: roleEntity, head: `"kind": ` + quote(d.class) + ", ", tail: tail.String()}, nil
}

// checkProperties refuses a misspelt property, which would otherwise do nothing. It only warns of other unknown
// ones, which may be meant for another program.
func (c *converter) checkProperties(where string, d drawing, known []string) error {
	names := slices.Sorted(maps.Keys(d.own))
	if d.tile != nil {
		names = append(names, slices.Sorted(maps.Keys(d.tile.properties))...)
	}
	for _, name := range names {
		if slices.Contains(known, name) || d.holder(name)[name].isEmpty() || c.passedOver[[2]string{d.class, name}] {
			continue
		}
		if meant := nearest(name, known); meant != "" {
			return fmt.Errorf("%s has no property %.60q; did you mean %q?", d.class, name, meant)
		}
		c.passedOver[[2]string{d.class, name}] = true
		c.warnf(where, "the property %.60q is left out, since a %s has only %s", name, d.class, strings.Join(known, ", "))
	}
	return nil
}

// facing returns the way the entity looks on screen, or "" to leave its default.
func (d drawing) facing(kind Kind) (string, error) {
	given := d.text("facing")
	base, ok := parseDirection(cmp.Or(given, kind.Facing))
	switch {
	case !ok && given != "":
		known := directionNames()
		return "", fmt.Errorf("facing is %.60q; %s", given, mend(given, known[:]))
	case !ok, given == "" && d.turn.apply(base) == base:
		return "", nil
	}
	return d.turn.apply(base).String(), nil
}
