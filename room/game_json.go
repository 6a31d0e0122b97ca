package room

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// json returns the game as a file on one line that needs no other, or its source if it has one.
func (g *Game) json() []byte {
	if g.file.Source != nil {
		return g.file.Source.json()
	}
	var game jsontext.Builder
	game.Int("format", GameFormat)
	g.file.writeNotes(&game)
	g.file.writeLives(&game)
	list := []byte{'['}
	for i, messages := range g.file.Messages {
		for _, text := range messages {
			var message jsontext.Builder
			message.Text("message", text)
			list = append(list, message.Bytes()...)
			list = append(list, ',')
		}
		if stage := g.Layout(Stage(i + 1)); stage != nil {
			list = append(list, stage.file.json()...)
			list = append(list, ',')
		}
	}
	list[len(list)-1] = ']'
	game.Raw("rooms", list)
	return game.Bytes()
}

func (g *Game) id() string {
	roomIDs := make([]string, g.Stages())
	for i := range roomIDs {
		roomIDs[i] = g.Layout(Stage(i + 1)).file.id()
	}
	return g.file.ID(roomIDs)
}

// ID returns the id that the game has with these rooms: the SHA-256, in hexadecimal, of its lives and their ids.
// docs/formats.md defines it.
func (g *GameDescription) ID(roomIDs []string) string {
	var game jsontext.Builder
	g.writeLives(&game)
	game.Texts("rooms", roomIDs)
	sum := sha256.Sum256(game.Bytes())
	return hex.EncodeToString(sum[:])
}

func (g *GameDescription) writeLives(game *jsontext.Builder) {
	if g.Lives > 0 {
		game.Int("lives", g.Lives)
	}
}
