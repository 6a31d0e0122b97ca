// Package puzzlescript plays PuzzleScript games, unchanged and as their reference engine does.
//
// A program opts in by registering the language, and then loads a source as it would a game file:
//
//	eng, err := engine.New(source, engine.WithLanguages(puzzlescript.Language()))
//
// docs/puzzlescript.md says how the language maps onto this engine.
package puzzlescript

import (
	"context"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/turn"
)

func ownRules() room.Ref { return room.Ref{Name: "puzzlescript", Version: 1} }

// Language returns the rule language "puzzlescript", version 1.
func Language() state.Language {
	return state.Language{
		Name: ownRules().Name, Version: ownRules().Version, Title: "PuzzleScript", Starter: starter,
		Recognize: syntax.Recognize, CompileContext: compile,
		Compile: func(source string) (state.Program, error) { return compile(context.Background(), source) },
	}
}

func compile(ctx context.Context, source string) (state.Program, error) {
	game, report := compiler.Compile(ctx, source)
	if game == nil {
		return state.Program{}, &room.LoadError{Faults: faultsOf(report.Faults)}
	}
	runtime := turn.New(game.Program)
	for i := range game.Levels {
		if err := runtime.Check(&game.Levels[i].Level); err != nil {
			return state.Program{}, &room.LoadError{Faults: []room.Fault{{Line: game.Levels[i].Line, Column: 1, Err: err}}}
		}
	}
	outline := room.Outline{
		Name: game.Looks.Title, Author: game.Looks.Author, Ending: game.Ending, Floor: game.Floor(), Warnings: faultsOf(report.Warnings),
	}
	rulesDigest := digestRules(game.Program)
	for i := range game.Levels {
		level := &game.Levels[i]
		outline.Levels = append(outline.Levels, room.Level{Tiles: level.Rows, Digest: digestLevel(rulesDigest, &level.Level), Messages: level.Messages})
	}
	art, camera, legend := artOf(game), cameraOf(game), legendOf(game)
	presentation, written := presentationOf(&game.Looks), sourceOf(game)
	rulesOf := func(level *program.Level) state.Rules {
		rules := playing(runtime, level, &game.Looks)
		rules.Board.Legend = legend
		rules.TickMillis, rules.Art, rules.Camera = game.Looks.TickMillis, art, camera
		rules.Presentation, rules.Source = presentation, written
		return rules
	}
	return state.Program{
		Outline: outline,
		Rules: func(number room.Stage) state.Rules {
			level := &game.Levels[number-1]
			rules := rulesOf(&level.Level)
			rules.Source.Rows = rowsOf(level)
			return rules
		},
		Redraw: func(_ room.Stage, tiles []string) (room.Level, state.Rules, error) {
			level, err := game.Draw(tiles)
			if err != nil {
				return room.Level{}, state.Rules{}, err
			}
			return room.Level{Tiles: tiles, Digest: digestLevel(rulesDigest, level)}, rulesOf(level), runtime.Check(level)
		},
	}, nil
}

func faultsOf(remarks []syntax.Remark) []room.Fault {
	var faults []room.Fault
	for _, remark := range remarks {
		faults = append(faults, room.Fault{Line: remark.Line, Column: remark.Column, Err: remark.Err})
	}
	return faults
}
