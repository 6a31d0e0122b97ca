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

type roomFile struct {
	Format int      `json:"format"`
	Name   string   `json:"name"`
	Author string   `json:"author,omitempty"`
	Rules  string   `json:"rules"`
	Map    []string `json:"map"`
}

// roomFile names a level without a title by its number.
func (l *Level) roomFile() roomFile {
	return roomFile{1, cmp.Or(l.Title, fmt.Sprintf("Level %d", l.Number)), l.Author, "sokoban", l.Rows}
}

// RoomJSON returns the level as a room file, one row a line, or nil if the level is bad.
func (l *Level) RoomJSON() []byte {
	if l.Err != nil {
		return nil
	}
	text, _ := jsontext.Indented(l.roomFile()) // Strings and numbers always encode.
	return text
}

// GameJSON returns the collection as a game file. All its levels must be good.
func (c *Collection) GameJSON() []byte {
	game := struct {
		Name  string     `json:"name,omitempty"`
		Rooms []roomFile `json:"rooms"`
	}{Name: c.Title}
	for i := range c.Levels {
		game.Rooms = append(game.Rooms, c.Levels[i].roomFile())
	}
	text, _ := jsontext.Append(nil, game) // Strings and numbers always encode.
	return text
}

func (l *Level) add(s Solution) {
	s.Number = len(l.Solutions) + 1
	l.Solutions = append(l.Solutions, s)
}
