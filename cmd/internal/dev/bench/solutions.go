package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// solution is a room file, and a script that clears it.
type solution struct{ Room, Input string }

func (b *bench) loloSolutions() (solutions []solution) {
	for _, input := range must(filepath.Glob(filepath.Join(b.data, "lolo", "*.input"))) {
		file := must(os.ReadFile(strings.TrimSuffix(input, ".input") + ".room.json"))
		solutions = append(solutions, solution{string(file), string(must(os.ReadFile(input)))})
	}
	return solutions
}

func (b *bench) sokobanSolutions() (solutions []solution) {
	ways := map[byte]commands.Command{'u': commands.Up, 'r': commands.Right, 'd': commands.Down, 'l': commands.Left}
	file := must(os.ReadFile(filepath.Join(b.data, "sokoban", "merkel-solutions.sok")))
	for _, level := range must(collection.Read(context.Background(), charset.Read(file))).Levels {
		var script commands.Script
		for move := range level.Solutions[0].Moves() {
			script = script.Append(commands.Batch{ways[move]}, 1)
		}
		solutions = append(solutions, solution{string(level.RoomJSON()), script.String()})
	}
	return solutions
}

// writeSolutions returns a file for the frames program.
func (b *bench) writeSolutions(solutions []solution) string {
	file := filepath.Join(must(os.MkdirTemp(b.scratch, "")), "solutions.json")
	check(os.WriteFile(file, must(json.Marshal(solutions)), 0o666))
	return file
}

// writeReplays records each Lolo solution, and fills a folder with copies.
func (b *bench) writeReplays() (folder string, frames room.Frame) {
	folder = must(os.MkdirTemp(b.scratch, ""))
	for i, s := range b.loloSolutions() {
		eng := must(engine.New([]byte(s.Room)))
		check(eng.Play(must(commands.Parse(s.Input))))
		var file bytes.Buffer
		check(replay.Write(&file, eng))
		for n := range folderCopies {
			check(os.WriteFile(filepath.Join(folder, fmt.Sprintf("%d-%d.replay", n, i)), file.Bytes(), 0o666))
			frames += eng.Frame()
		}
	}
	return folder, frames
}
