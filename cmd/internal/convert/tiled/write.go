package tiled

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// write lays the room out as a person would: a key, row or entity to a line.
func (c *converter) write(keys properties) []byte {
	c.checkWritable(keys)
	var w roomWriter
	heading := []string{"$schema", "format", "name", "author", "rules", "rules_version"}
	for _, key := range heading {
		w.property(key, keys[key])
	}
	w.list(roleTerrain, c.canvas.bounds.Dy(), func(y int) string { return c.canvas.row(y, c.terrainAt) })
	if c.canvas.flows {
		w.list(roleCurrent, c.canvas.bounds.Dy(), func(y int) string { return c.canvas.row(y, c.currentAt) })
	}
	for _, role := range []role{roleEntity, roleWarp, rolePoint, roleZone} {
		w.list(role, len(c.canvas.things[role]), func(i int) string { return c.canvas.encode(role, i) })
	}
	if len(c.canvas.things[roleExit]) > 0 {
		w.property(string(roleExit), &property{json: c.canvas.encode(roleExit, 0)})
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		if !slices.Contains(heading, key) {
			w.property(key, keys[key])
		}
	}
	w.WriteString("\n}\n")
	if w.Len() > maxFileBytes {
		c.fail("map", roomTooLong())
	}
	return w.Bytes()
}

func (c *converter) checkWritable(keys properties) {
	if c.canvas.bounds.Empty() {
		c.failf("map", "nothing is drawn; add terrain to a tile layer")
	}
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		role := role(key)
		if role == roleTerrain || (role == roleCurrent && c.canvas.flows) || len(c.canvas.things[role]) > 0 {
			c.failf("map", "property %q is also drawn; remove the property", key)
		}
	}
}

// terrainAt puts water under a current that was painted in its place.
func (c *converter) terrainAt(x, y int) rune {
	glyph := c.canvas.terrain.at(x, y)
	if glyph == 0 && c.canvas.currents.at(x, y) != 0 {
		glyph = c.vocabulary.Terrain["water"]
	}
	return cmp.Or(glyph, c.vocabulary.Floor)
}

func (c *converter) currentAt(x, y int) rune { return cmp.Or(c.canvas.currents.at(x, y), '.') }

// row returns a row of the cropped room as a JSON string.
func (c *canvas) row(y int, glyphAt func(x, y int) rune) string {
	glyphs := make([]rune, c.bounds.Dx())
	for x := range glyphs {
		glyphs[x] = glyphAt(c.bounds.Min.X+x, c.bounds.Min.Y+y)
	}
	return quote(string(glyphs))
}

// encode returns a thing as a JSON object, at its place in the cropped room.
func (c *canvas) encode(role role, index int) string {
	t := c.things[role][index]
	if role == roleZone {
		t.tail = fmt.Sprintf(`, "width": %d, "height": %d`, t.area.Dx(), t.area.Dy())
	}
	at := t.area.Min.Sub(c.bounds.Min)
	return fmt.Sprintf(`{%s"x": %d, "y": %d%s}`, t.head, at.X, at.Y, t.tail)
}

type roomWriter struct{ bytes.Buffer }

func (w *roomWriter) key(name string) {
	separator := ","
	if w.Len() == 0 {
		separator = "{"
	}
	w.WriteString(separator + "\n  " + quote(name) + ": ")
}

func (w *roomWriter) property(name string, value *property) {
	if value != nil {
		w.key(name)
		w.WriteString(value.encode())
	}
}

// list writes nothing for an empty list, and gives up past the file limit.
func (w *roomWriter) list(name role, length int, item func(index int) string) {
	if length == 0 {
		return
	}
	w.key(string(name))
	separator := "["
	for i := 0; i < length && w.Len() <= maxFileBytes; i++ {
		w.WriteString(separator + "\n    " + item(i))
		separator = ","
	}
	w.WriteString("\n  ]")
}
