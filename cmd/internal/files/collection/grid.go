package collection

import (
	"bytes"
	"math"
	"strings"
)

// A grid is a board with its run lengths expanded. Its rows may be ragged.
type grid struct {
	tiles    [][]byte
	width    int
	enclosed bool // Walls keep the player from the board's edge.
}

func newGrid(tiles [][]byte) grid {
	g := grid{tiles: crop(tiles, " ")}
	for _, row := range g.tiles {
		g.width = max(g.width, len(row))
	}
	return g
}

// crop cuts away, in place, the margin that has only the given glyphs.
func crop(tiles [][]byte, margin string) [][]byte {
	top, bottom, indent := len(tiles), 0, math.MaxInt
	for y, row := range tiles {
		row = bytes.TrimRight(row, margin)
		tiles[y] = row
		if len(row) > 0 {
			top, bottom = min(top, y), y+1
			indent = min(indent, len(row)-len(bytes.TrimLeft(row, margin)))
		}
	}
	tiles = tiles[min(top, bottom):bottom]
	for y, row := range tiles {
		tiles[y] = row[min(indent, len(row)):]
	}
	return tiles
}

// rows returns the board as a room's map. Floor outside closed walls is
// cropped, so that a level is the same room however its floor was spelled.
func (g grid) rows() []string {
	if g.enclosed {
		g.tiles = crop(g.tiles, " -")
	}
	rows := make([]string, len(g.tiles))
	for y, row := range g.tiles {
		rows[y] = strings.ReplaceAll(string(row), "-", " ")
	}
	return rows
}

// IsWalled reports whether a board can be written in a .sok file as it is: walls keep the player in, and each row
// starts and ends with a wall or with a box on a goal.
func IsWalled(rows []string) bool {
	tiles := make([][]byte, len(rows))
	for y, row := range rows {
		tiles[y] = []byte(row)
		if drawn := strings.TrimSpace(row); drawn != "" && !hasOnly(drawn[:1]+drawn[len(drawn)-1:], "#*") {
			return false
		}
	}
	return newGrid(tiles).wallsHoldPlayer()
}

func (g grid) wallsHoldPlayer() bool {
	type tile struct{ x, y int16 } // A side is at most maxSideTiles.
	todo, seen := make([]tile, 0, 128), make([]bool, g.width*len(g.tiles))
	for y, row := range g.tiles {
		if x := bytes.IndexAny(row, "@+"); x >= 0 {
			todo = append(todo, tile{int16(x), int16(y)})
		}
	}
	for len(todo) > 0 {
		t := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for _, next := range [...]tile{{t.x, t.y - 1}, {t.x + 1, t.y}, {t.x, t.y + 1}, {t.x - 1, t.y}} {
			x, y := int(next.x), int(next.y)
			if y < 0 || y >= len(g.tiles) || x < 0 || x >= len(g.tiles[y]) {
				return false
			}
			if i := y*g.width + x; g.tiles[y][x] != '#' && !seen[i] {
				seen[i], todo = true, append(todo, next)
			}
		}
	}
	return true
}

// isHexagonal knows a hexagonal board by how it is drawn: on one colour of a
// chessboard, which leaves gaps in its walls when it is taken as square.
func (g grid) isHexagonal() bool {
	if g.enclosed {
		return false
	}
	const fewestWalls = 6 // Around one hexagon.
	var used [2]bool
	walls := 0
	for y, row := range g.tiles {
		walls += bytes.Count(row, []byte("#"))
		for x, glyph := range row {
			if glyph != ' ' && glyph != '-' {
				used[(x+y)%2] = true
			}
		}
	}
	return walls >= fewestWalls && used[0] != used[1]
}
