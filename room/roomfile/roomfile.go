// Package roomfile reads room files, game files and sources into typed descriptions, and knows where in the file each
// part of a description stands. It builds no room.
//
// Loading runs one way: [Decode] the bytes, tell a rule language's source from JSON, [Parse] it, build each room with a
// [room.Builder], and let its rules set it up. Package state takes those steps, and most programs just call engine.New.
package roomfile

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

// Input is a file that has been decoded.
type Input struct {
	// Name names it in errors.
	Name string
	Text charset.Text
	// Folder is where a game's paths lead. It may be nil.
	Folder fs.FS
}

// Decode turns a file's bytes into text. Its error is that of [CheckSize].
func Decode(name string, data []byte) (Input, error) {
	if err := CheckSize(name, data); err != nil {
		return Input{}, err
	}
	return Input{Name: name, Text: charset.Read(data)}, nil
}

// CheckSize refuses a file that is too large to be a room or a game.
func CheckSize(name string, data []byte) error {
	if len(data) <= room.MaxFileBytes {
		return nil
	}
	err := fmt.Errorf("the file is past the %w of %d bytes (64 MiB)", commands.ErrLimit, room.MaxFileBytes)
	return &room.LoadError{File: name, Faults: []room.Fault{{Line: 1, Column: 1, Path: "$", Err: err}}}
}

// Known is what a file may name. The declarations say which keys and kinds a room may then have.
type Known struct {
	// Default names the rule set of a room that names none.
	Default   string
	Rules     []Declared
	Mutators  []Declared
	Languages []room.Ref
}

// Declared is one version of a rule set or of a mutator. Of a mutator's schema, only the keys count.
type Declared struct {
	room.Ref
	Schema *room.Schema
}

// File is what a file describes: one room, or a game and its rooms.
// A level's own faults wait in it until that level is asked for, so that a bad level stops no other.
type File struct {
	// Name names it in errors.
	Name string
	// Game is nil for one room.
	Game   *room.GameDescription
	Levels []Level
	// Source is nil unless the file is in a rule language. Such a file has no levels until [File.SetOutline].
	Source *room.Source
	// Paths has, for each level of a game file, the path of its room file, or "" if it stands in the game file itself.
	Paths []string
	// Warnings are slips that do not keep the file from loading.
	Warnings []room.Fault

	// json is nil unless the file is JSON. Then notes are its faults outside any room.
	json  *jsonsrc.Source
	notes []jsonsrc.Note
	// sourceOffset is where the text of a source stands in the JSON.
	sourceOffset int
}

// Level is one room of a file.
type Level struct {
	// Room is nil if too little of the level could be read.
	Room *room.Description
	// Number is the level's place in its file, from 1.
	Number room.Stage
	// Err is why a level that is not JSON cannot be played.
	Err error

	// places is nil unless the level is JSON.
	places *places
}

// IsFaulty reports whether a fault was found as the level was read.
func (l *Level) IsFaulty() bool { return l.Err != nil || l.places != nil && len(l.places.notes) > 0 }

// IsGameFile tells a game file from a source, and from a game that was read from another format.
func (f *File) IsGameFile() bool { return f.Game != nil && f.json != nil && f.Source == nil }

// Parse reads a room file, a game file, or a JSON object around a source.
// It fails only if the file has no level at all. A fault in the file gives a [*room.LoadError].
func Parse(ctx context.Context, input Input, known Known) (*File, error) {
	source, root := jsonsrc.Open(ctx, input.Text)
	f := &File{Name: input.Name, json: source, Warnings: Warnings(input.Text)}
	p := parser{ctx: ctx, known: known, folder: input.Folder, file: f, bytes: len(input.Text.Content)}
	switch keys, isObject := root.Object(jsonsrc.Object{}); {
	case !isObject:
	case isSource(keys):
		p.readSource(keys)
	case isGame(keys):
		p.readGame(keys)
	default:
		f.Levels = []Level{p.readRoom(source, keys, 1)}
	}
	f.notes = append(f.notes, source.TakeNotes()...)
	if len(f.Levels) == 0 && f.Source == nil || ctx.Err() != nil {
		return nil, f.NewFaults(ctx).Err()
	}
	return f, nil
}

// Warnings returns a warning if the text had bytes that are not UTF-8.
func Warnings(text charset.Text) []room.Fault {
	if text.BadLine == 0 {
		return nil
	}
	return []room.Fault{{Line: text.BadLine, Column: text.BadColumn, Err: charset.ErrNotUTF8}}
}

// parser reads one file, and those that it names.
type parser struct {
	ctx    context.Context
	known  Known
	folder fs.FS
	file   *File
	// bytes and faults count those of all the files so far.
	bytes, faults int
}

// isSource tells a source from a room, whose rule set may have a key "source" of its own.
func isSource(keys jsonsrc.Object) bool { return keys.Has(sourceKey) && !keys.Has(mapKey) }

// isGame tells a game from a room, whose rule set may have a key "rooms" of its own. A source is a game.
func isGame(keys jsonsrc.Object) bool {
	return keys.Has(roomsKey) && !keys.Has(mapKey) || isSource(keys)
}

// Describe returns a level, counting from 0, as a stage of the game or as a room that is played alone.
// It returns nil if too little of the level could be read.
func (f *File) Describe(index int, alone bool) *room.Description {
	level := &f.Levels[index]
	if level.Room == nil {
		return nil
	}
	d := *level.Room
	d.Warnings = f.Warnings
	if alone && f.Source != nil {
		f.standAlone(&d, level.Number)
	}
	return &d
}

// Alone returns a file that has just one of the levels, counting from 0, in a changed form.
// Its faults are told without their places, since it is no longer what the file says.
func (f *File) Alone(index int, change func(*room.Description)) *File {
	level := Level{Room: f.Describe(index, true), Number: f.Levels[index].Number}
	change(level.Room)
	return &File{Name: f.Name, Levels: []Level{level}, Warnings: f.Warnings}
}
