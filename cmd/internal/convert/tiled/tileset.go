package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
)

// A tileset is loaded when first drawn with, so an unused one may be missing.
type tileset struct {
	firstGID uint32
	entry    *element // As the map has it.
	where    string
	loaded   bool
	tiles    map[uint32]*tile // By id; nil if the tileset could not be read.
	tileSize pixels           // Of a picture in its sheet.
	anchor   pixels           // Of its tile objects, as fractions of their size.
	// shifted says why its tiles are not shown where they are put, if they are not.
	shifted error
}

type tile struct {
	id         uint32
	set        *tileset
	class      string
	properties properties
	size       pixels // Of its picture.
}

func (c *converter) readTilesets(root *element) bool {
	entries := root.all("tileset")
	if len(entries) > maxTilesets {
		c.failf("map", "%d tilesets is %w", len(entries), limitf("%d", maxTilesets))
		return false
	}
	before := len(c.faults)
	for _, entry := range entries {
		where := fmt.Sprintf("tileset %.200q", cmp.Or(entry.attr("source"), entry.attr("name")))
		firstGID := uint32(c.whole(where, entry, "firstgid", 1, int64(gidMask)))
		c.tilesets = append(c.tilesets, &tileset{firstGID: firstGID, entry: entry, where: where})
	}
	slices.SortStableFunc(c.tilesets, func(a, b *tileset) int { return cmp.Compare(a.firstGID, b.firstGID) })
	return len(c.faults) == before
}

// tileOf returns the tile that a gid names, or nil after a fault.
func (c *converter) tileOf(where string, gid uint32) *tile {
	gid &= gidMask
	after := sort.Search(len(c.tilesets), func(i int) bool { return c.tilesets[i].firstGID > gid })
	if after == 0 {
		c.failf(where, "gid %d is in no tileset; add its tileset to the map, or erase it", gid)
		return nil
	}
	set := c.tilesets[after-1]
	if !set.loaded {
		set.loaded = true
		c.load(set)
	}
	if set.tiles == nil {
		return nil
	}
	id := gid - set.firstGID
	return cmp.Or(set.tiles[id], &tile{id: id, set: set, size: set.tileSize})
}

func (c *converter) load(set *tileset) {
	root := set.entry
	if source := root.attr("source"); source != "" {
		var err error
		root, err = c.openTileset(source)
		if err != nil {
			c.fail(set.where, err)
			return
		}
	}
	var known bool
	set.anchor, known = anchorOf(root.attr("objectalignment"))
	if !known {
		c.failf(set.where, "objectalignment is %.60q; choose one in the tileset's properties", root.attr("objectalignment"))
	}
	set.tileSize = c.readSize(set.where, root, "tile", c.tileSize)
	set.shifted = c.checkOffset(set, root)
	set.tiles = map[uint32]*tile{}
	for _, e := range root.all("tile") {
		id := uint32(c.whole(set.where+", a tile", e, "id", 0, math.MaxUint32))
		set.tiles[id] = &tile{id: id, set: set, class: e.class(), properties: readProperties(e), size: c.pictureSize(set, e)}
	}
}

// readSize reads the attributes "width" and "height", after a prefix. One that is missing or 0 takes its default.
func (c *converter) readSize(where string, e *element, prefix string, byDefault pixels) pixels {
	return pixels{cmp.Or(c.number(where, e, prefix+"width"), byDefault.x), cmp.Or(c.number(where, e, prefix+"height"), byDefault.y)}
}

// pictureSize allows for a collection of images, in which each tile has a size of its own.
func (c *converter) pictureSize(set *tileset, tile *element) pixels {
	if image := tile.child("image"); image != nil {
		return c.readSize(set.where, image, "", set.tileSize)
	}
	return c.readSize(set.where, tile, "image", set.tileSize)
}

// checkOffset allows a nudge to the pictures, which leaves each mostly in its own tile.
func (c *converter) checkOffset(set *tileset, root *element) error {
	where, offset := set.where, root.child("tileoffset")
	if offset == nil {
		return nil
	}
	x, y := c.number(where, offset, "x"), c.number(where, offset, "y")
	// An object scales the offset along with its picture.
	width, height := min(c.tileSize.x, set.tileSize.x), min(c.tileSize.y, set.tileSize.y)
	if math.Abs(x) < width/2 && math.Abs(y) < height/2 {
		return nil
	}
	return fmt.Errorf("%s has a drawing offset (tileoffset) of (%g, %g) px, so Tiled shows its tiles where they are not; set Drawing Offset to 0", where, x, y)
}

func (t *tile) String() string { return fmt.Sprintf("tile %d of %s", t.id, t.set.where) }

func (c *converter) openTileset(source string) (*element, error) {
	const embed = `export the map with "Embed tilesets" (--embed-tilesets)`
	if c.open == nil {
		return nil, errors.New("outside files cannot be read here; " + embed)
	}
	data, err := c.open(source)
	if err != nil {
		return nil, fmt.Errorf("%w; put it where the map expects it, or %s", err, embed)
	}
	if len(data) > maxFileBytes-c.tilesetBytesRead {
		return nil, fmt.Errorf("the outside tilesets are %w", limitf("%d MiB", maxFileBytes>>20))
	}
	c.tilesetBytesRead += len(data)
	return parse(xmltext.Read(data), "tileset")
}

func anchorOf(alignment string) (pixels, bool) {
	anchor, ok := map[string]pixels{
		"": {0, 1}, "unspecified": {0, 1},
		"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
		"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
		"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
	}[alignment]
	return anchor, ok
}
