package frontend

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

// Listed is something that a player can choose.
type Listed struct {
	// Name is the file's path without its ending, such as "01-first-steps".
	Name  string        `json:"name"`
	Title string        `json:"title"`
	Rules string        `json:"rules"`
	Kind  playable.Kind `json:"kind"`
	// Text needs no other file.
	Text string `json:"text"`
	// Solution is a script, or "".
	Solution string     `json:"solution,omitempty"`
	Stages   room.Stage `json:"stages,omitempty"`
}

// List loads each of the game's rooms, and returns them with the games first.
func (g *Game) List(ctx context.Context) ([]Listed, error) {
	own, err := g.Files()
	if err != nil {
		return nil, err
	}
	var games, rooms []Listed
	for _, file := range own {
		listed, err := g.ListFile(ctx, file, file.Name)
		switch {
		case err != nil:
			return nil, err
		case listed.Kind == playable.Room:
			rooms = append(rooms, listed)
		default:
			games = append(games, listed)
		}
	}
	return slices.Concat(games, rooms), nil
}

// roomFiles passes over prose and other programs' JSON, but keeps a faulty room, so that it is reported.
func (g *Game) roomFiles() ([]string, error) {
	if g.Rooms == nil {
		return nil, nil
	}
	all, err := walk.FS(g.Rooms, walk.LevelEndings()...)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, name := range all {
		file, err := open(g.Rooms, name)
		if err != nil {
			return nil, err
		}
		if files.LooksLikeLevels(file, g.Options...) {
			names = append(names, name)
		}
	}
	return names, nil
}

// Files returns all of the game's own files.
func (g *Game) Files() (own []playable.File, err error) {
	names, err := g.roomFiles()
	for _, name := range names {
		file, err := open(g.Rooms, name)
		if err != nil {
			return nil, err
		}
		own = append(own, file)
	}
	return own, err
}

// Own returns one of the game's own files, by its path with or without the ending.
func (g *Game) Own(wanted string) (playable.File, error) {
	names, err := g.roomFiles()
	if err != nil {
		return playable.File{}, err
	}
	var stems []string
	for _, name := range names {
		if wanted == name || wanted == walk.Stem(name) {
			return open(g.Rooms, name)
		}
		stems = append(stems, walk.Stem(name))
	}
	return playable.File{}, fmt.Errorf("%s has no room or game %.60q%s", g.Name, wanted, commands.Suggest(wanted, stems))
}

// ListFile loads a file, and lists it by a name that has slashes. Its solution is the script of that name in its folder.
func (g *Game) ListFile(ctx context.Context, file playable.File, name string) (Listed, error) {
	eng, err := file.Start(ctx, append(g.Options, engine.WithoutHistory())...)
	if err != nil {
		return Listed{}, err
	}
	layout := eng.View().Layout()
	listed := Listed{
		Name: walk.Stem(name), Title: titleOf(layout), Rules: layout.Rules().Name,
		Kind: file.Kind(g.Options...), Text: xmltext.Read(file.Data).Content,
	}
	if game := layout.Game(); game != nil {
		listed.Stages = game.Stages()
	}
	listed.Title = cmp.Or(listed.Title, path.Base(listed.Name))
	if listed.Kind == playable.Game {
		listed.Text = string(layout.JSON())
	}
	if solution, err := fs.ReadFile(file.Folder, path.Base(listed.Name)+".input"); err == nil {
		listed.Solution = xmltext.Read(solution).Content
	}
	return listed, nil
}

// titleOf returns the name of the whole game that a layout is part of, or else of the room.
func titleOf(layout *room.Layout) string {
	if game := layout.Game(); game != nil {
		return game.Name()
	}
	return layout.Name()
}

func open(folder fs.FS, name string) (playable.File, error) {
	data, err := fs.ReadFile(folder, name)
	if err != nil {
		return playable.File{}, err
	}
	beside, err := fs.Sub(folder, path.Dir(name))
	return playable.File{Name: name, Data: data, Folder: beside}, err
}
