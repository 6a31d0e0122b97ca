package puzzlescript

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

func artOf(game *compiler.Game) state.Art {
	art := state.Art{TilePx: compiler.SpriteSize, Background: game.Looks.Background, Text: game.Looks.Text}
	art.Sprites = make([]state.Sprite, len(game.Program.Objects))
	for i, object := range game.Program.Objects {
		art.Sprites[i] = state.Sprite{Name: object.Name, Pixels: game.Looks.Sprites[i][:]}
	}
	return art
}

func legendOf(game *compiler.Game) []room.Stack {
	legend := make([]room.Stack, len(game.Looks.Glyphs))
	for i, glyph := range game.Looks.Glyphs {
		legend[i] = stackOf(glyph)
	}
	return legend
}

func presentationOf(looks *compiler.Looks) state.Presentation {
	const winMillis = 500
	seeds := looks.EventSounds
	return state.Presentation{
		BusyMillis: looks.AgainMillis, RepeatMillis: looks.RepeatMillis, Throttled: looks.ThrottleMovement, WinMillis: winMillis,
		NoUndo: looks.NoUndo, Homepage: looks.Homepage,
		Sounds: state.ScreenSounds{
			Title: seeds["titlescreen"], StartGame: seeds["startgame"], EndGame: seeds["endgame"],
			ShowMessage: seeds["showmessage"], CloseMessage: seeds["closemessage"], Undo: seeds["undo"],
		},
	}
}

// cameraOf follows the player. A flickscreen shows the page that it is on, and a zoomscreen the tiles around it.
func cameraOf(game *compiler.Game) func(room.View) state.Camera {
	flick, zoom := game.Looks.Flickscreen, game.Looks.Zoomscreen
	return func(v room.View) state.Camera {
		bounds := v.Layout().Bounds()
		at, found := firstPlayer(v, game.Program.Player)
		camera := state.Camera{Focus: room.Position{X: at.X * room.TilePx, Y: at.Y * room.TilePx}, Lost: !found}
		switch window := &camera.Window; {
		case flick.Width > 0:
			window.X, window.Width = pageAt(at.X, flick.Width, bounds.Width)
			window.Y, window.Height = pageAt(at.Y, flick.Height, bounds.Height)
		case zoom.Width > 0:
			window.X, window.Width = around(at.X, zoom.Width, bounds.Width)
			window.Y, window.Height = around(at.Y, zoom.Height, bounds.Height)
		}
		return camera
	}
}

func pageAt(at, screen, level int32) (start, length int32) {
	start = at / screen * screen
	return start, min(screen, level-start)
}

func around(at, screen, level int32) (start, length int32) {
	return max(0, min(at-screen/2, level-screen)), min(screen, level)
}

// firstPlayer looks column by column. With no player it returns the top left tile.
func firstPlayer(v room.View, player program.Filter) (at room.Tile, found bool) {
	bounds := v.Layout().Bounds()
	for x := range bounds.Width {
		for y := range bounds.Height {
			tile := room.Tile{X: x, Y: y}
			has := func(o program.Object) bool { return v.HasObject(tile, room.ObjectID(o)) }
			lacks := func(o program.Object) bool { return !has(o) }
			if slices.ContainsFunc(player.Objects, has) && (!player.Aggregate || !slices.ContainsFunc(player.Objects, lacks)) {
				return tile, true
			}
		}
	}
	return room.Tile{}, false
}
