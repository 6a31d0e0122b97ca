package compiler

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// Draw returns a level that is not in the source. Its rows are in the game's glyphs, and all of one width.
func (g *Game) Draw(rows []string) (*program.Level, error) {
	level := &program.Level{Width: utf8.RuneCountInString(rows[0]), Height: len(rows)}
	stacks := map[rune]uint16{}
	for _, row := range rows {
		for _, char := range row {
			if _, known := stacks[char]; !known {
				at := slices.IndexFunc(g.Looks.Glyphs, func(glyph Glyph) bool { return glyph.Char == char })
				if at < 0 {
					return nil, fmt.Errorf("%q cannot stand in a row of a map", char)
				}
				stacks[char] = uint16(len(level.Stacks))
				level.Stacks = append(level.Stacks, g.Looks.Glyphs[at].Objects)
			}
			level.Tiles = append(level.Tiles, stacks[char])
		}
	}
	fillBackground(level, g.Program, g.background)
	return level, nil
}

// Floor returns the first glyph that stands for a background alone, or 0 if there is none.
func (g *Game) Floor() rune {
	objects := g.Program.Objects
	for _, glyph := range g.Looks.Glyphs {
		if len(glyph.Objects) == 1 && objects[glyph.Objects[0]].Layer == objects[g.background].Layer {
			return glyph.Char
		}
	}
	return 0
}
