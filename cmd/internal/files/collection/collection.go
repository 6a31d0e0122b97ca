// Package collection reads Sokoban levels and their solutions from the files
// that people keep them in: .sok, .xsb, .txt, .sol and .slc. It tells the
// formats apart by content, and it does not play the moves.
package collection

import (
	"cmp"
	"context"
	"fmt"

	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
)

// A Collection is what one file holds.
type Collection struct {
	Title  string
	Author string
	// Levels is every board in file order, bad ones included. It is empty
	// only for a file of moves alone: see [Collection.MovesOnly].
	Levels []Level
	// Warning names the first line with bytes that are not UTF-8, if there is one.
	Warning error

	loose []moveList
}

// A Level is one board and the move lists that go with it.
type Level struct {
	Number int    // From 1; bad levels count.
	Line   int    // Where the board starts.
	Title  string // Empty if it has none.
	Author string // Its own, or else the collection's.
	// Rows uses only "#.@+$*" and space. It is nil when Err is set.
	Rows []string
	// Err says why the level cannot be played, and names its line.
	Err       error
	Solutions []Solution
}

// Read reads a collection from what [xmltext.Read] made of a file. A bad level or move list carries its own error and
// does not stop the others, so Read itself fails only with [ErrNotSokoban], [commands.ErrLimit] or the context's cause.
func Read(ctx context.Context, file charset.Text) (*Collection, error) {
	if len(file.Content) > room.MaxFileBytes {
		return nil, pastLimit(fmt.Sprintf("the file has %d bytes", len(file.Content)), room.MaxFileBytes)
	}
	text, read := normalize(ctx, file.Content), readText
	if isSLC(text) {
		read = readSLC
	}
	c, err := read(ctx, text)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err != nil {
		return nil, err
	}
	if len(c.Levels) == 0 && len(c.loose) == 0 {
		return nil, ErrNotSokoban
	}
	c.Warning = file.Err()
	for i := range c.Levels {
		level := &c.Levels[i]
		level.Number = i + 1
		if level.Author == "" {
			level.Author = c.Author
		}
	}
	return c, nil
}

// MovesOnly reports whether the file held move lists and no board. Hand such
// a file to [Collection.Attach].
func (c *Collection) MovesOnly() bool { return len(c.Levels) == 0 }

// Describe returns the collection as a game, for the input that it was read from.
func (c *Collection) Describe(input roomfile.Input) *roomfile.File {
	game := &room.GameDescription{Notes: room.Notes{Name: c.Title}, Messages: make([][]string, len(c.Levels)+1)}
	file := &roomfile.File{Name: input.Name, Game: game, Warnings: roomfile.Warnings(input.Text), Levels: make([]roomfile.Level, len(c.Levels))}
	for i := range c.Levels {
		file.Levels[i] = c.Levels[i].Describe()
	}
	return file
}

// Describe returns the level as a room, or with its error if it is bad.
func (l *Level) Describe() roomfile.Level {
	level := roomfile.Level{Number: room.Stage(l.Number), Err: l.Err}
	if l.Err == nil {
		level.Room = &room.Description{Rules: room.Ref{Name: rules, Version: 1}, Notes: room.Notes{Name: l.name(), Author: l.Author}, Map: l.Rows}
	}
	return level
}

// rules is the rule set that plays the levels.
const rules = "sokoban"

// name is the level's number if it has no title.
func (l *Level) name() string { return cmp.Or(l.Title, fmt.Sprintf("Level %d", l.Number)) }

// RoomJSON returns the level as a room file for people to edit, one row a line, or nil if the level is bad.
func (l *Level) RoomJSON() []byte {
	if l.Err != nil {
		return nil
	}
	text, _ := jsontext.Indented(struct { // Strings and numbers always encode.
		Format int      `json:"format"`
		Name   string   `json:"name"`
		Author string   `json:"author,omitempty"`
		Rules  string   `json:"rules"`
		Map    []string `json:"map"`
	}{room.RoomFormat, l.name(), l.Author, rules, l.Rows})
	return text
}

func (l *Level) add(s Solution) {
	s.Number = len(l.Solutions) + 1
	l.Solutions = append(l.Solutions, s)
}
