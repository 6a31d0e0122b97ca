// Package tiled converts maps from the Tiled editor (.tmx and .tmj) to room
// files. It checks the drawing; whether the room obeys its rule set is for the
// room loader to say.
package tiled

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

const (
	maxFileBytes  = 64 << 20 // For the map, for its outside tilesets together, and for the room.
	maxNesting    = jsontext.MaxDepth
	maxElements   = 4_000_000
	maxSideTiles  = 1024
	maxObjects    = 1_000_000
	maxTilesets   = 1024
	maxTotalTiles = 32 * maxSideTiles * maxSideTiles // Over all layers and filled rectangles.
	maxCoordinate = 1 << 28                          // Sums of a few still fit a 32-bit int.
)

// Vocabulary is what a rule set lets a designer draw. Names are in lower case.
type Vocabulary struct {
	Terrain map[string]rune // Glyphs by terrain name. Terrain wins over a kind of the same name.
	Floor   rune            // The glyph of a tile on which no terrain is drawn.
	Kinds   map[string]Kind // By name.
}

// Kind describes one kind of entity.
type Kind struct {
	Facing string   // The default facing, which flips turn. Empty if facing means nothing to the kind.
	Fields []string // The keys that a room file may give it, besides "facing" and "tag".
}

// Room is a converted map.
type Room struct {
	JSON []byte
	// Warnings name what was left out, or could not be read as text.
	Warnings []string
}

// Convert returns the room file for a Tiled map.
//
// open reads an outside tileset, and is called only for those that the map
// draws with. Its argument is the path exactly as the map has it, normally
// relative to the map; it is untrusted, and may be absolute or hold "..". With
// a nil open, outside tilesets are refused.
//
// vocabulary is called once, with the map's "rules" and "rules_version"
// properties or their defaults, "eggerland" and 1.
//
// The error joins all faults found, one a line, and wraps those of both callbacks.
func Convert(
	data []byte,
	open func(relPath string) ([]byte, error),
	vocabulary func(rules string, version int) (Vocabulary, error),
) (Room, error) {
	text := xmltext.Read(data)
	root, err := parse(text, "map")
	if err != nil {
		return Room{}, printable{err}
	}
	c := &converter{open: open, marks: marks(), brushes: map[uint32]brush{}, passedOver: map[[2]string]bool{}}
	c.canvas.things = map[role][]thing{}
	defer c.inflater.close()
	if text.BadLine != 0 {
		c.warnings = append(c.warnings, text.Err().Error())
	}
	keys := c.readKeys(root)
	if c.readGeometry(root) && c.readRules(keys, vocabulary) && c.readTilesets(root) {
		c.drawLayers(root, pixels{})
	}
	var room []byte
	if len(c.faults) == 0 {
		room = c.write(keys)
	}
	if len(c.faults) > 0 {
		return Room{}, errors.Join(text.Err(), errors.Join(c.faults...))
	}
	return Room{room, c.warnings}, nil
}

// A converter holds one call of Convert.
type converter struct {
	report
	open       func(relPath string) ([]byte, error)
	rules      string
	vocabulary Vocabulary
	marks      map[string]brush
	tileSize   pixels
	tilesets   []*tileset         // By first gid.
	brushes    map[uint32]brush   // What each gid of a tile layer draws.
	passedOver map[[2]string]bool // Each class and property that has been warned of.
	inflater   inflater
	canvas     canvas

	// Running totals, each held to a limit.
	objectsRead, thingsPlaced, tilesRead, tilesetBytesRead, textBytesMade int
}

// readKeys returns the map's properties that have a value. Each becomes a key of the room.
func (c *converter) readKeys(root *element) properties {
	keys := readProperties(root)
	for _, name := range slices.Sorted(maps.Keys(keys)) {
		key := keys[name]
		if key.err != nil {
			c.fail("map", key.err)
		}
		if key.err != nil || key.isEmpty() {
			delete(keys, name)
		}
	}
	return keys
}

// readGeometry reads the map's grid, and reports whether it can be drawn on.
func (c *converter) readGeometry(root *element) bool {
	before := len(c.faults)
	if orientation := root.attr("orientation"); orientation != "" && orientation != "orthogonal" {
		c.failf("map", "orientation is %.60q; set Map > Map Properties > Orientation to Orthogonal and export again", orientation)
	}
	c.tileSize.x = float64(c.whole("map", root, "tilewidth", 1, maxCoordinate))
	c.tileSize.y = float64(c.whole("map", root, "tileheight", 1, maxCoordinate))
	if infinite := root.attr("infinite"); infinite != "1" && infinite != "true" {
		c.canvas.fixed = true
		c.canvas.bounds.Max = c.size("map", root)
	}
	return len(c.faults) == before
}

// readRules fetches the map's vocabulary, and reports whether there is one.
func (c *converter) readRules(keys properties, vocabulary func(string, int) (Vocabulary, error)) bool {
	if keys["rules"] == nil {
		keys["rules"] = &property{json: `"eggerland"`}
	}
	c.rules = strings.ToLower(keys.text("rules"))
	version := int64(1)
	if given := keys["rules_version"]; given != nil {
		number, ok := parseWhole(given.json, 1, maxCoordinate)
		if !ok {
			c.failf("map", "property \"rules_version\" is %.60q; make it a whole number from 1", given.encode())
			return false
		}
		version = number
	}
	var err error
	c.vocabulary, err = vocabulary(c.rules, int(version))
	if err != nil {
		c.failf("map", "property \"rules\": %w", err)
	}
	return err == nil
}

func limitf(format string, args ...any) error {
	return fmt.Errorf("past the %w of %s", commands.ErrLimit, fmt.Sprintf(format, args...))
}
