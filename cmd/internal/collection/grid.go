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
		if tiles[y] = row; len(row) > 0 {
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

func (g grid) wallsHoldPlayer() bool {
	type tile struct{ x, y int }
	todo := make([]tile, 0, 128)
	for y, row := range g.tiles {
		if x := bytes.IndexAny(row, "@+"); x >= 0 {
			todo = append(todo, tile{x, y})
		}
	}
	seen := make([]bool, g.width*len(g.tiles))
	for len(todo) > 0 {
		t := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if t.y < 0 || t.y >= len(g.tiles) || t.x < 0 || t.x >= len(g.tiles[t.y]) {
			return false
		}
		if i := t.y*g.width + t.x; g.tiles[t.y][t.x] != '#' && !seen[i] {
			seen[i] = true
			todo = append(todo, tile{t.x, t.y - 1}, tile{t.x + 1, t.y}, tile{t.x, t.y + 1}, tile{t.x - 1, t.y})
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
