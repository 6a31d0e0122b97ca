package protocol

import (
	"context"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// outline is what a frontend needs in order to play a file one level at a time.
type outline struct {
	Title   string         `json:"title"`
	Author  string         `json:"author"`
	IsGame  bool           `json:"is_game"`
	Carries bool           `json:"carries"`
	Levels  []levelOutline `json:"levels"`
	Ending  []string       `json:"ending"`
	// Legend and Floor are for an editor, which names one level of a source.
	Legend []legendEntry `json:"legend,omitempty"`
	Floor  string        `json:"floor,omitempty"`
}

type legendEntry struct {
	Glyph   string   `json:"glyph"`
	Objects []string `json:"objects"`
}

type levelOutline struct {
	// ID is empty for a level with a fault, which stops no other level.
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Messages []string `json:"messages"`
	// The rest is for an editor, which names one level. A source has Rows, and a Sokoban collection has a Line.
	Tiles []string          `json:"tiles,omitempty"`
	Rows  []state.SourceRow `json:"rows,omitempty"`
	Line  int               `json:"line,omitempty"`
}

func (c call) outline() (reply, error) {
	given, err := c.fileOf(c.request)
	if err != nil {
		return nil, err
	}
	file, err := c.parse(given)
	if err != nil {
		return nil, err
	}
	if file.IsGame() && c.level == 0 {
		return with(nil, outlineOfGame(c.ctx, file)), context.Cause(c.ctx)
	}
	id, err := file.ID(c.ctx, room.Stage(c.level))
	if err != nil {
		return nil, err
	}
	notes := file.Room(room.Stage(c.level)).Notes
	only := levelOutline{ID: id, Name: notes.Name, Messages: []string{}}
	o := outline{Title: notes.Name, Author: notes.Author, Levels: []levelOutline{only}, Ending: []string{}}
	if c.level != 0 && file.IsList() {
		err = c.addHowWritten(&o, given, file)
	}
	return with(nil, o), err
}

// addHowWritten tells an editor how one level of a source or a collection stands in its text. An editor can read a JSON file itself.
func (c call) addHowWritten(o *outline, given playable.File, file *state.File) error {
	number, level := room.Stage(c.level), &o.Levels[0]
	level.Tiles = file.Tiles(number)
	if file.Game().Source == nil {
		collection, err := given.Sokoban(c.ctx, "a collection", c.prepared.Options...)
		if err == nil {
			level.Line = collection.Levels[number-1].Line
		}
		return err
	}
	machine, _, err := file.Open(c.ctx, number)
	if err != nil {
		return err
	}
	rules := machine.Rules()
	level.Rows = rules.Source.Rows
	for _, stack := range rules.Source.Legend {
		entry := legendEntry{Glyph: string(stack.Glyph), Objects: []string{}}
		for _, object := range stack.Objects {
			entry.Objects = append(entry.Objects, rules.Board.Objects[object])
		}
		o.Legend = append(o.Legend, entry)
	}
	if floor := file.Floor(number); floor != 0 {
		o.Floor = string(floor)
	}
	return nil
}

func outlineOfGame(ctx context.Context, file *state.File) outline {
	game := file.Game()
	messagesAfter := func(level room.Stage) []string {
		if int(level) >= len(game.Messages) {
			return []string{}
		}
		return listOf(game.Messages[level])
	}
	o := outline{Title: game.Name, Author: game.Author, IsGame: true, Carries: file.Carries(), Ending: messagesAfter(file.Levels())}
	for before := range file.Levels() {
		level := levelOutline{Messages: messagesAfter(before)}
		level.ID, _ = file.ID(ctx, before+1)
		if description := file.Room(before + 1); description != nil {
			level.Name = description.Name
		}
		o.Levels = append(o.Levels, level)
	}
	return o
}
