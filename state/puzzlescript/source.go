package puzzlescript

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
)

// sourceOf returns what all levels share, which is all but their rows.
func sourceOf(game *compiler.Game) state.Source {
	source := state.Source{Settings: settingsOf(game)}
	for _, rule := range game.Written {
		source.Rules = append(source.Rules, state.SourceRule{Line: int32(rule.Line), Text: rule.Text, Words: rule.Words, Cosmetic: rule.Cosmetic})
	}
	for _, glyph := range game.Looks.Glyphs {
		if !glyph.Borrowed {
			source.Legend = append(source.Legend, stackOf(glyph))
		}
	}
	return source
}

func stackOf(glyph compiler.Glyph) room.Stack {
	stack := room.Stack{Glyph: glyph.Char}
	for _, object := range glyph.Objects {
		stack.Objects = append(stack.Objects, room.ObjectID(object))
	}
	return stack
}

func settingsOf(game *compiler.Game) (settings []string) {
	add := func(setting string, isSet bool) {
		if isSet {
			settings = append(settings, setting)
		}
	}
	add("noaction", game.Program.NoAction)
	add("norestart", game.Program.NoRestart)
	add("noundo", game.Looks.NoUndo)
	add(fmt.Sprintf("realtime_interval %dms", game.Looks.TickMillis), game.Looks.TickMillis > 0)
	add("require_player_movement", game.Program.RequirePlayerMovement)
	add("run_rules_on_level_start", game.Program.RunRulesOnLevelStart)
	add("throttle_movement", game.Looks.ThrottleMovement)
	return slices.Clip(settings)
}

func rowsOf(level *compiler.Level) []state.SourceRow {
	rows := make([]state.SourceRow, len(level.WrittenRows))
	for i, row := range level.WrittenRows {
		rows[i] = state.SourceRow{Line: int32(row.Line), Column: int32(row.Column), Length: int32(utf8.RuneCountInString(row.Text))}
	}
	return rows
}
