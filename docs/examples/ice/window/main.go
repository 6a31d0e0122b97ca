// Command window plays the ice game in a window of its own, with Ebitengine.
package main

import (
	"io/fs"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"example.com/ice"
	"github.com/puzzleroom/puzzleroom/engine"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	eng, err := load()
	if err != nil {
		return err
	}
	sprites, err := ice.Game.Sprites()
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle(ice.Game.Title)
	ebiten.SetWindowSize(2*screenWidthPx, 2*screenHeightPx)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	return ebiten.RunGame(newWindow(eng, sprites))
}

func load() (*engine.Engine, error) {
	rooms, err := fs.Sub(ice.Game.Rooms, "rooms")
	if err != nil {
		return nil, err
	}
	text, err := fs.ReadFile(rooms, "ice.game.json")
	if err != nil {
		return nil, err
	}
	return engine.New(text, append(ice.Game.Options(), engine.WithFiles(rooms))...)
}
