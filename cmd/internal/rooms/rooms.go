// Package rooms holds the built-in rooms, each with a hint and a solution, and a game of them for each rule set.
package rooms

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/game"
)

const (
	roomEnding     = ".room.json"
	solutionEnding = ".input"
)

// The goldens and design files beside these files are for the tests alone.
//
//go:embed data/*.json data/*.txt data/*.input
var files embed.FS

// Files returns the rooms, the two games that they make up, a game in PuzzleScript, and the solutions of all.
func Files() fs.FS { return must(fs.Sub(files, "data")) }

// Room is one built-in room.
type Room struct {
	// Name is the file's stem, such as "01-first-steps".
	Name string
	// Title is the name to show a player.
	Title string
	// Rules names the rule set.
	Rules string
	// JSON is the room file, with the hint in meta.hint.
	JSON []byte
	// Solution is a script that clears the room.
	Solution string
}

// All returns the rooms in playing order. The caller may change them.
func All() []Room {
	var rooms []Room
	for _, file := range must(fs.Glob(files, "data/*"+roomEnding)) {
		rooms = append(rooms, read(strings.TrimSuffix(file, roomEnding)))
	}
	return rooms
}

func read(stem string) Room {
	text := must(files.ReadFile(stem + roomEnding))
	return Room{
		Name:     path.Base(stem),
		Title:    gjson.GetBytes(text, "name").String(),
		Rules:    cmp.Or(gjson.GetBytes(text, "rules").String(), "eggerland"),
		JSON:     text,
		Solution: string(must(files.ReadFile(stem + solutionEnding))),
	}
}

// must is for reading embedded files, which fails only if a room was built in without its solution.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Game returns the game that puzzleroom's own programs are made from: these rooms, with the standard rule sets and art.
func Game() game.Game { return game.Game{Name: "puzzleroom", Rooms: Files()} }
