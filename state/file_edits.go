package state

import (
	"context"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
)

// Tiles returns a level as it is drawn in its file: the rows of its map, or those of a source in that source's glyphs.
// It returns nil if the file has no such level, or the level cannot be read.
func (f *File) Tiles(level room.Stage) []string {
	switch d := f.Room(level); {
	case d == nil:
		return nil
	case d.Map != nil:
		return slices.Clone(d.Map)
	case f.tiles != nil:
		return slices.Clone(f.tiles)
	}
	index, _ := f.indexOf(level)
	return slices.Clone(f.program.Levels[f.parsed.Levels[index].Number-1].Tiles)
}

// Floor returns the glyph of an empty tile among a level's [File.Tiles], or 0 if there is none.
func (f *File) Floor(level room.Stage) rune {
	d := f.Room(level)
	switch {
	case d == nil:
		return 0
	case d.Map == nil:
		return f.program.Floor
	}
	index, _ := f.indexOf(level)
	next, err := f.withRules(index, d)
	if err != nil {
		return 0
	}
	return rune(next.schema.Terrain[0].Glyph)
}

// Redraw returns a file of one room: a level with other [File.Tiles] of the same size. Nothing is parsed or compiled again.
//
// A source's level is redrawn to be searched. It cannot be recorded, since a replay holds the source, which has the old tiles.
func (f *File) Redraw(level room.Stage, tiles []string) (edited *File, err error) {
	defer catch(0, &err)
	index, err := f.soundLevel(level)
	if err != nil {
		return nil, err
	}
	sameWidth := func(a, b string) bool { return utf8.RuneCountInString(a) == utf8.RuneCountInString(b) }
	tiles = slices.Clone(tiles)
	switch {
	case !slices.EqualFunc(tiles, f.Tiles(level), sameWidth):
		return nil, errors.New("the new tiles must be of the level's size")
	case f.parsed.Levels[index].Room.Map != nil:
		return f.alone(index, func(d *room.Description) { d.Map = tiles }), nil
	case f.program.Redraw == nil:
		return nil, errors.New("the rule language cannot redraw a level")
	}
	redrawn, rules, err := f.program.Redraw(f.parsed.Levels[index].Number, tiles)
	if err != nil {
		return nil, err
	}
	edited = f.alone(index, func(d *room.Description) { roomfile.SetLevel(d, redrawn) })
	edited.tiles = tiles
	edited.program = new(*f.program)
	edited.program.Rules = func(room.Stage) Rules { return rules }
	return edited, nil
}

// Reseed returns a file of one room: a level whose random numbers start from another seed. Nothing is parsed or compiled again.
func (f *File) Reseed(level room.Stage, seed uint64) (*File, error) {
	index, err := f.soundLevel(level)
	if err != nil {
		return nil, err
	}
	return f.alone(index, func(d *room.Description) {
		d.Seed = seed
		if d.Source != nil {
			d.Source = new(*d.Source)
			d.Source.Seed = seed
		}
	}), nil
}

// soundLevel returns the index of a level that was parsed without a fault.
func (f *File) soundLevel(level room.Stage) (int, error) {
	index, err := f.indexOf(level)
	if err != nil {
		return 0, err
	}
	faults := f.parsed.NewFaults(context.Background())
	faults.Add(index, nil)
	return index, faults.Err()
}

func (f *File) alone(index int, change func(*room.Description)) *File {
	alone := *f
	alone.parsed = f.parsed.Alone(index, change)
	if f.declared != nil {
		alone.declared = f.declared[index : index+1]
	}
	return &alone
}
