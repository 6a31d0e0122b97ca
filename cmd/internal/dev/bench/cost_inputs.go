package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// The first rows of levels that one step to the right clears.
const (
	sokobanTop      = "#@$.-----#"
	puzzleScriptTop = "#PG------#"
)

// smallLevel returns the rows of a level of 10 x 9 tiles. Each number gives other walls.
func smallLevel(number int, top string) []string {
	walls := rand.New(rand.NewPCG(uint64(number), 0))
	rows := []string{"##########", top}
	for range 6 {
		row := []byte("##########")
		for x := 1; x < len(row)-1; x++ {
			row[x] = "#-"[walls.IntN(2)]
		}
		rows = append(rows, string(row))
	}
	return append(rows, rows[0])
}

// smallLevels returns levels as text, with a blank line after each.
func smallLevels(count int, top string) string {
	var text strings.Builder
	for number := range count {
		text.WriteString(strings.Join(smallLevel(number, top), "\n") + "\n\n")
	}
	return text.String()
}

func smallSokobanRoom(number int) []byte {
	return must(json.Marshal(map[string]any{"rules": "sokoban", "map": smallLevel(number, sokobanTop)}))
}

// puzzleScriptGame returns a source around some rules and levels.
func puzzleScriptGame(rules, levels string) []byte {
	return []byte(`OBJECTS
Background -
black

Player P
red

Wall #
grey

Goal G
green

Odd O
blue

Even E
white

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Goal, Odd, Even
Player, Wall
RULES
` + rules + `
WINCONDITIONS
all Player on Goal
LEVELS
` + levels)
}

func manyLevelGame(levels int) []byte {
	return puzzleScriptGame("[ Odd ] -> [ Even ]", smallLevels(levels, puzzleScriptTop))
}

// loopingGame has rules that undo each other all over a board of 60 x 60 tiles, until the loop is cut off.
func loopingGame() []byte {
	const side = 60
	board := "P" + strings.Repeat("O", side-2) + "G\n" + strings.Repeat(strings.Repeat("O", side)+"\n", side-1)
	return puzzleScriptGame("[ Odd | Odd ] -> [ Even | Odd ]\n+ [ Even | ] -> [ Odd | ]", board)
}

// slowToCompile has as many rules as a source may.
func slowToCompile() []byte {
	const rule = "[ > Player | Odd | Even | no Wall | Goal ] -> [ > Player | Even | Odd | | Goal ]\n"
	return puzzleScriptGame(strings.Repeat(rule, 14_000), smallLevels(1, puzzleScriptTop))
}

// mapsLanguage is a user's rule language: the line "maps", and then maps with a blank line after each.
func mapsLanguage() state.Language {
	rules := state.Rules{
		TurnBased: true, Outside: '#',
		Terrain: []room.TerrainSpec{{Glyph: '-', Name: "floor"}, {Glyph: '#', Name: "wall"}, {Glyph: 'P', Name: "pit"}, {Glyph: 'G', Name: "grass"}},
	}
	return state.Language{
		Name: "maps", Version: 1,
		Recognize: func(text string) bool { return strings.HasPrefix(text, "maps\n") },
		Compile: func(source string) (state.Program, error) {
			program := state.Program{Rules: func(room.Stage) state.Rules { return rules }}
			for level := range strings.SplitSeq(strings.TrimSpace(strings.TrimPrefix(source, "maps\n")), "\n\n") {
				digest := sha256.Sum256([]byte(level))
				program.Levels = append(program.Levels, room.Level{Map: strings.Split(level, "\n"), Digest: digest[:]})
			}
			return program, nil
		},
	}
}

// recordFor returns a replay of a file's first level. It repeats one command for some time, and at least once.
func recordFor(long time.Duration, file []byte, command commands.Command) []byte {
	eng := must(engine.New(file, engine.WithLanguages(puzzlescript.Language()), engine.WithLevel(1)))
	for start := time.Now(); eng.Frame() == 0 || time.Since(start) < long; {
		must(eng.Update(commands.Batch{command}))
	}
	var recorded bytes.Buffer
	check(replay.Write(&recorded, eng))
	return recorded.Bytes()
}

// workFolder is a folder of inputs.
type workFolder string

func (b *bench) newFolder() workFolder { return workFolder(must(os.MkdirTemp(b.scratch, ""))) }

// add returns the path of the new file.
func (f workFolder) add(data []byte, format string, args ...any) string {
	path := filepath.Join(string(f), fmt.Sprintf(format, args...))
	check(os.WriteFile(path, data, 0o666))
	return path
}
