package main

import (
	"context"
	"os"
	"path/filepath"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

// fileSource is a game under the built-in rules.
type fileSource struct {
	game *frontend.Game
	// file is nil for the built-in games.
	file *playable.File
}

// openFile takes an empty path for the built-in games, or the built-in art.
func openFile(path, artPath string) (fileSource, error) {
	game, err := frontend.NewGame(rooms.Game())
	if err == nil && artPath != "" {
		game, err = game.WithArt(files.FolderOf(artPath, new(files.Inputs)), filepath.Base(artPath))
	}
	if err != nil || path == "" {
		return fileSource{game: game}, err
	}
	data, err := files.Read(path, os.Stdin)
	return fileSource{game, &playable.File{Name: path, Data: data, Folder: files.FolderOf(path, new(files.Inputs))}}, err
}

func (s fileSource) contents(ctx context.Context, title string) (ship.Contents, error) {
	return ship.ContentsOf(ctx, s.game, s.file, title)
}

func (fileSource) engine(ctx context.Context) (ship.Engine, error) { return ship.BuildStockEngine(ctx) }

func (s fileSource) publish(ctx context.Context, engine ship.Engine, title string) ([]byte, error) {
	var publication frontend.Publication
	var err error
	if s.file == nil {
		publication, err = s.game.PublishOwn(ctx, title)
	} else {
		publication, err = s.game.Publish(ctx, *s.file, title)
	}
	if err != nil {
		return nil, err
	}
	return engine.Publish(publication)
}
