package compiler

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// A Level is a board at its start, with the messages that stand before it.
type Level struct {
	program.Level
	// Rows are the level in the game's glyphs, spelt as the legend has them. They are all of one width.
	Rows []string
	// WrittenRows are those rows as they stand in the source.
	WrittenRows []syntax.Word
	Messages    []string
	Line        int
}

func (c *compiler) compileLevels() []Level {
	levels := make([]Level, 0, len(c.file.Levels))
	spell := c.glyphSpelling()
	for _, written := range c.file.Levels {
		if len(written.Rows) == 0 || c.Stopped() {
			continue
		}
		first := written.Rows[0]
		level := Level{Messages: written.Messages, WrittenRows: written.Rows, Line: first.Line}
		level.Width, level.Height = utf8.RuneCountInString(first.Text), len(written.Rows)
		if max(level.Width, level.Height) > room.MaxMapTiles {
			c.PastLimit(first.Place, "this level is", room.MaxMapTiles, "tiles a side")
			break
		}
		c.mapTiles += level.Width * level.Height
		if c.mapTiles > maxTiles {
			c.PastLimit(first.Place, "with this one, the levels are", maxTiles, "tiles")
			break
		}
		// Each level is set up under all the rules.
		if int64(len(levels)+1)*int64(c.cellCount) > maxLevelCells {
			c.PastLimit(first.Place, "with this one, the levels times the cells of the rules are", maxLevelCells, "cells")
			break
		}
		c.readRows(&level, written.Rows, spell)
		if len(c.Faults) == 0 {
			fillBackground(&level.Level, c.program, c.background)
		}
		c.spend(first.Place, countObjects(&level)/objectsPerMention)
		levels = append(levels, level)
	}
	return levels
}

// objectsPerMention weighs an object on a map, which costs much less than one in a rule.
const objectsPerMention = 2

func countObjects(level *Level) int {
	var count int64
	for _, stack := range level.Tiles {
		count += int64(len(level.Stacks[stack]))
	}
	return int(min(count, math.MaxInt32))
}

func (c *compiler) readRows(level *Level, rows []syntax.Word, spell func(rune) rune) {
	level.Tiles = make([]uint16, 0, level.Width*level.Height)
	stacks := map[rune]uint16{}
	last, stack := rune(-1), uint16(0)
	for _, row := range rows {
		if utf8.RuneCountInString(row.Text) != level.Width {
			c.Warn(row.Place, "this row is made %d tiles wide, like the level's first", level.Width)
			row.Text = fitRow(row.Text, level.Width)
		}
		level.Rows = append(level.Rows, strings.Map(spell, row.Text))
		rest := row.Text
		for x := range level.Width {
			glyph, size := utf8.DecodeRuneInString(rest)
			rest = rest[size:]
			if glyph != last {
				var known bool
				last = glyph
				stack, known = stacks[glyph]
				if !known {
					stack = c.addStack(level, glyph, syntax.Place{Line: row.Line, Column: row.Column + x})
					stacks[glyph] = stack
				}
			}
			level.Tiles = append(level.Tiles, stack)
		}
	}
}

// glyphSpelling returns what gives a glyph of a row, which is in lower case, the case that it was defined in.
func (c *compiler) glyphSpelling() func(rune) rune {
	defined := func(glyph rune) rune {
		if name := c.file.Names[string(glyph)]; name != nil && name.Char != 0 {
			return name.Char
		}
		return glyph
	}
	var ascii [utf8.RuneSelf]rune // This spares most tiles the look-up.
	for glyph := range ascii {
		ascii[glyph] = defined(rune(glyph))
	}
	return func(glyph rune) rune {
		if glyph < utf8.RuneSelf {
			return ascii[glyph]
		}
		return defined(glyph)
	}
}

// fitRow cuts a long row, and repeats the last glyph of a short one.
func fitRow(row string, width int) string {
	glyphs := []rune(row)
	for len(glyphs) < width {
		glyphs = append(glyphs, glyphs[len(glyphs)-1])
	}
	return string(glyphs[:width])
}

func (c *compiler) addStack(level *Level, glyph rune, at syntax.Place) uint16 {
	const maxGlyphs = 1 << 16
	var objects []program.Object
	switch name := c.file.Names[string(glyph)]; {
	case name == nil:
		c.Fail(at, "%q cannot stand in a row of a map", glyph)
	case name.Meaning == syntax.Property:
		c.Fail(at, `the glyph %q stands for a name defined with "or", so a map cannot tell which object it is`, name.Text)
	case len(level.Stacks) == maxGlyphs:
		c.PastLimit(at, "this level is", maxGlyphs, "different glyphs")
	default:
		objects = c.class(name).objects
		c.spend(at, len(objects))
	}
	level.Stacks = append(level.Stacks, objects)
	return uint16(len(level.Stacks) - 1)
}

// fillBackground puts a background under each tile that lacks one: the level's first, column by column, or else the game's.
func fillBackground(level *program.Level, p *program.Program, background program.Object) {
	layer := p.Objects[background].Layer
	own := make([]int, len(level.Stacks)) // Where each stack has its background.
	for i, stack := range level.Stacks {
		own[i] = slices.IndexFunc(stack, func(o program.Object) bool { return p.Objects[o].Layer == layer })
	}
	for i := range level.Tiles {
		x, y := i/level.Height, i%level.Height
		if stack := level.Tiles[y*level.Width+x]; own[stack] >= 0 {
			background = level.Stacks[stack][own[stack]]
			break
		}
	}
	for i, stack := range level.Stacks {
		if own[i] < 0 {
			level.Stacks[i] = set(append(slices.Clip(stack), background))
		}
	}
}
