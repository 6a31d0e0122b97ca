package protocol

import (
	"context"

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
}

type levelOutline struct {
	// ID is empty for a level with a fault, which stops no other level.
	ID       string   `json:"id"`
	Name     string   `json:"name"`
	Messages []string `json:"messages"`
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
	return with(nil, outline{Title: notes.Name, Author: notes.Author, Levels: []levelOutline{only}, Ending: []string{}}), nil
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
