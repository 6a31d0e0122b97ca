package compiler_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// parts are additions to a small game. Each goes at the end of its section.
type parts struct{ prelude, objects, legend, sounds, layers, rules, goals, levels string }

func (p parts) source() string {
	if p.levels == "" {
		p.levels = "P."
	}
	return p.prelude + `
OBJECTS
Background .
black
Player P
white
Crate C
brown
Wall #
grey
Target T
green
Ghost
pink
` + p.objects + `
LEGEND
Solid = Crate or Wall
Thing = Crate or Target
Pile = Crate and Target
` + p.legend + `
SOUNDS
` + p.sounds + `
COLLISIONLAYERS
Background
Target
Player, Crate, Wall
Ghost
` + p.layers + `
RULES
` + p.rules + `
WINCONDITIONS
` + p.goals + `
LEVELS
` + p.levels
}

func compile(t *testing.T, p parts) *compiler.Game {
	t.Helper()
	game, report := compiler.Compile(t.Context(), p.source())
	require.Empty(t, report.Faults)
	return game
}

func names(p *program.Program, objects []program.Object) string {
	var words []string
	for _, object := range objects {
		words = append(words, p.Objects[object].Name)
	}
	return strings.Join(words, "/")
}

func movementName(m program.Movement) string {
	return map[program.Movement]string{
		program.Up: "up", program.Down: "down", program.Left: "left", program.Right: "right", program.Action: "action",
	}[m]
}

// spell writes what a rule tests and adds. A movement is given with its layer, as in "up@2".
func spell(p *program.Program, rule program.Rule) string {
	var left, right []string
	for _, bracket := range rule.Brackets {
		var tests, changes []string
		for _, cell := range bracket {
			tests, changes = append(tests, spellTest(p, cell)), append(changes, spellChange(p, cell.Change))
		}
		left, right = append(left, "["+strings.Join(tests, "|")+"]"), append(right, "["+strings.Join(changes, "|")+"]")
	}
	return movementName(rule.Direction) + " " + strings.Join(left, "") + " -> " + strings.Join(right, "")
}

func spellTest(p *program.Program, cell program.Cell) string {
	if cell.Ellipsis {
		return "..."
	}
	words := []string{names(p, cell.Present)}
	for _, objects := range cell.AnyOf {
		words = append(words, "any:"+names(p, objects))
	}
	if len(cell.Absent) > 0 {
		words = append(words, "no:"+names(p, cell.Absent))
	}
	for _, layer := range cell.Still {
		words = append(words, fmt.Sprintf("still@%d", layer))
	}
	return withMotions(words, cell.Moving)
}

func spellChange(p *program.Program, change *program.Change) string {
	if change == nil {
		return ""
	}
	words := []string{names(p, change.Add)}
	if len(change.OneOf) > 0 {
		words = append(words, "random:"+names(p, change.OneOf))
	}
	for _, layer := range change.Scatter {
		words = append(words, fmt.Sprintf("randomdir@%d", layer))
	}
	for _, stop := range change.Stop {
		if stop.Movement == program.AnyMovement {
			words = append(words, fmt.Sprintf("still@%d", stop.Layer))
		}
	}
	return withMotions(words, change.Start)
}

func withMotions(words []string, motions []program.Motion) string {
	for _, motion := range motions {
		words = append(words, fmt.Sprintf("%s@%d", movementName(motion.Movement), motion.Layer))
	}
	return strings.TrimSpace(strings.Join(words, " "))
}

// board writes a level's tiles.
func board(game *compiler.Game, level int) []string {
	var tiles []string
	for _, stack := range game.Levels[level].Tiles {
		tiles = append(tiles, names(game.Program, game.Levels[level].Stacks[stack]))
	}
	return tiles
}
