package tiled_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
)

var update = flag.Bool("update", false, "rewrite the tilesets in docs/tiled")

const (
	shippedDir     = "../../../../docs/tiled"
	shippedColumns = 8
)

type shippedTile struct {
	class    string
	property string // Attributes of its one property, if it has one.
	pictures []image.Image
}

func terrainTiles(names string) (tiles []shippedTile) {
	for name := range strings.FieldsSeq(names) {
		tiles = append(tiles, shippedTile{class: name, pictures: []image.Image{art.Terrain(name)}})
	}
	return tiles
}

func entityTile(look art.Subject) shippedTile {
	tile := shippedTile{class: look.Kind, pictures: []image.Image{art.Entity(look)}}
	if look.Facing != "" {
		tile.property = fmt.Sprintf(`name="facing" value=%q`, look.Facing)
	}
	return tile
}

// Designers' maps hold these tiles' ids, so new tiles go at the end.
func eggerlandTiles() []shippedTile {
	facings := []string{"up", "right", "down", "left"}
	tiles := terrainTiles(`floor rock tree water lava sand grass bridge
		arrow-up arrow-right arrow-down arrow-left crumbling-new crumbling-worn crumbling-failing`)
	tiles = append(tiles, shippedTile{class: "warp", pictures: []image.Image{art.Mark("warp")}})
	for _, facing := range facings {
		name := "current-" + facing
		tiles = append(tiles, shippedTile{class: name, pictures: []image.Image{art.Terrain("water"), art.Mark(name)}})
	}
	armed := entityTile(art.Subject{Kind: "heart", Look: "shots"})
	armed.property = `name="shots" type="int" value="2"`
	tiles = append(tiles,
		shippedTile{class: "exit", pictures: []image.Image{art.Mark("door")}},
		shippedTile{class: "exit", pictures: []image.Image{art.Mark("stairs")}},
		entityTile(art.Subject{Kind: "heart"}), armed)
	for kind := range strings.FieldsSeq("chest framer lolo medusa") {
		tiles = append(tiles, entityTile(art.Subject{Kind: kind}))
	}
	for kind := range strings.FieldsSeq("snakey leeper rocky alma skull gol moby don-medusa") {
		for _, facing := range facings {
			tiles = append(tiles, entityTile(art.Subject{Kind: kind, Facing: facing}))
		}
	}
	return tiles
}

func sokobanTiles() []shippedTile {
	return append(terrainTiles("floor wall goal"), entityTile(art.Subject{Kind: "player"}), entityTile(art.Subject{Kind: "box"}))
}

func makeTileset(name string, tiles []shippedTile) (string, *image.Paletted) {
	columns := min(shippedColumns, len(tiles))
	rows := (len(tiles) + columns - 1) / columns
	sheet := image.NewPaletted(image.Rect(0, 0, columns*art.TilePx, rows*art.TilePx), art.Palette())
	var tsx strings.Builder
	fmt.Fprintf(&tsx, `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name=%[1]q tilewidth="%[2]d" tileheight="%[2]d" tilecount="%[3]d" columns="%[4]d">
 <image source="%[1]s.png" width="%[5]d" height="%[6]d"/>
`, name, art.TilePx, rows*columns, columns, sheet.Rect.Dx(), sheet.Rect.Dy())
	for id, tile := range tiles {
		at := image.Pt(id%columns, id/columns).Mul(art.TilePx)
		for _, picture := range tile.pictures {
			draw.Draw(sheet, picture.Bounds().Add(at), picture, image.Point{}, draw.Over)
		}
		rest := "/>"
		if tile.property != "" {
			rest = "><properties><property " + tile.property + "/></properties></tile>"
		}
		fmt.Fprintf(&tsx, " <tile id=\"%d\" type=%q%s\n", id, tile.class, rest)
	}
	return tsx.String() + "</tileset>\n", sheet
}

func TestShippedTilesetsAreCurrent(t *testing.T) {
	const stale = "run go test ./cmd/internal/convert/tiled -update"
	for name, tiles := range map[string][]shippedTile{"eggerland": eggerlandTiles(), "sokoban": sokobanTiles()} {
		tsx, sheet := makeTileset(name, tiles)
		path := filepath.Join(shippedDir, name)
		var encoded bytes.Buffer
		require.NoError(t, png.Encode(&encoded, sheet))
		if *update {
			require.NoError(t, os.WriteFile(path+".tsx", []byte(tsx), 0o644))
			require.NoError(t, os.WriteFile(path+".png", encoded.Bytes(), 0o644))
		}
		assert.Equal(t, tsx, read(t, path+".tsx"), stale)

		// Pixels, since the bytes of a PNG depend on the version of Go.
		want, err := png.Decode(&encoded)
		require.NoError(t, err)
		got, err := png.Decode(strings.NewReader(read(t, path+".png")))
		require.NoError(t, err)
		assert.True(t, assert.ObjectsAreEqual(want, got), "%s.png: %s", name, stale)
	}
}

func TestEveryShippedTileConverts(t *testing.T) {
	for rules, tiles := range map[string][]shippedTile{"eggerland": eggerlandTiles(), "sokoban": sokobanTiles()} {
		for id, tile := range tiles {
			_, err := convertIn(shippedDir, fmt.Sprintf(`{"width":1, "height":1, "tilewidth":16, "tileheight":16,
				"properties":[{"name":"rules", "value":%[1]q}], "tilesets":[{"firstgid":1, "source":"%[1]s.tsx"}],
				"layers":[{"type":"tilelayer", "data":[%[2]d]}]}`, rules, id+1))
			assert.NoError(t, err, tile.class)
		}
	}
}

func TestSampleMaps(t *testing.T) {
	for _, name := range []string{"eggerland", "sokoban"} {
		room, err := convertIn(shippedDir, read(t, filepath.Join(shippedDir, name+".tmx")))
		require.NoError(t, err)
		assert.Equal(t, read(t, "testdata/"+name+".room.json"), room)
	}
}
