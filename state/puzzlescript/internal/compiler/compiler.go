// Package compiler turns a parsed PuzzleScript file into a [Game]: the program that the runtime plays, its levels and its looks.
// It expands rules into the same concrete rules, in the same order, as the reference engine.
package compiler

import (
	"cmp"
	"context"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// The limits of a compiled game. docs/puzzlescript.md states them.
const (
	maxCells       = 300_000   // Of all concrete rules together.
	maxWork        = 8_000_000 // Names and objects handled for those cells.
	maxLevelCells  = 10_000_000
	maxRigidGroups = 30
	maxTiles       = 4 << 20 // Of all levels together.
	maxColors      = 10
)

// A Game is a compiled source.
type Game struct {
	Program *program.Program
	Levels  []Level
	// Ending is the messages after the last level.
	Ending []string
	Looks  Looks
	// Written are the rules as the source has them.
	Written []WrittenRule

	background program.Object
}

type compiler struct {
	*syntax.Report
	memory
	ctx     context.Context
	file    *syntax.File
	program *program.Program

	// objects has the object for each of the file's, and declared the way back.
	objects  []program.Object
	declared []*syntax.Object
	layers   [][]program.Object
	classes  []*class // By the name's number. Each is made when first needed.

	background program.Object
	cells      map[string]*compiledCell

	cellCount      int
	work, mapTiles int
}

// Compile parses and compiles a source. The game is nil if the report has faults. Both its lists are in file order.
func Compile(ctx context.Context, source string) (*Game, syntax.Report) {
	var report syntax.Report
	var game *Game
	file := syntax.Parse(ctx, source, &report)
	if !report.Stopped() {
		c := compiler{Report: &report, ctx: ctx, file: file, program: &program.Program{}, cells: map[string]*compiledCell{}}
		game = c.compile()
	}
	byPlace := func(a, b syntax.Remark) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) }
	slices.SortStableFunc(report.Faults, byPlace)
	slices.SortStableFunc(report.Warnings, byPlace)
	if len(report.Faults) > 0 {
		return nil, report
	}
	return game, report
}

func (c *compiler) compile() *Game {
	c.placeObjects()
	c.checkAggregates()
	c.findBackground()
	c.findPlayer()
	c.compileSwitches()
	written := c.writtenRules()
	c.checkWinsWithMessages()
	c.program.PlayerHasPoses = c.playerHasPoses()
	c.compileRules()
	c.compileGoals()
	c.compileSounds()
	return &Game{
		Program: c.program, Levels: c.compileLevels(), Ending: c.file.Ending, Looks: c.compileLooks(),
		Written: written, background: c.background,
	}
}

// spend counts work, and reports whether compiling may go on.
func (c *compiler) spend(at syntax.Place, work int) bool {
	c.Heed(c.ctx)
	c.work += work
	if c.work > maxWork {
		c.PastLimit(at, "with this line, the objects that the game refers to are", maxWork, "mentions")
	}
	return !c.Stopped()
}

func (c *compiler) has(key string) bool {
	_, found := c.file.Setting(key)
	return found
}

func (c *compiler) compileSwitches() {
	c.program.RunRulesOnLevelStart = c.has("run_rules_on_level_start")
	c.program.RequirePlayerMovement = c.has("require_player_movement")
	c.program.NoAction = c.has("noaction")
	c.program.NoRestart = c.has("norestart")
}

func (c *compiler) compileGoals() {
	for _, goal := range c.file.Goals {
		compiled := program.Goal{Quantifier: goal.Quantifier, Subject: c.filter(goal.Subject)}
		if goal.Target != nil {
			compiled.Target = c.filter(goal.Target)
		}
		c.spend(c.file.Headings[syntax.WinConditions], 1+len(compiled.Subject.Objects)+len(compiled.Target.Objects))
		c.program.Goals = append(c.program.Goals, compiled)
	}
}
