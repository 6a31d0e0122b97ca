package transcript

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// settingsSubject starts the line that lists a room's settings. No entity's name has a space.
const settingsSubject = "room settings"

// settingsLine lists what bears on play but is not state, such as a time limit. A run may never show such a setting's effect.
func settingsLine(layout *room.Layout, rules state.Rules) string {
	var items []string
	for key, value := range gjson.ParseBytes(layout.SettingsJSON()).ForEach {
		switch {
		case key.Str == "rules_version" && value.Raw == "1":
		case value.Type == gjson.String:
			items = append(items, key.Str+"="+word(value.Str))
		default:
			// No line may hold two spaces in a row, so that it can be folded anywhere.
			items = append(items, key.Str+"="+strings.ReplaceAll(value.Raw, "  ", ` \u0020`))
		}
	}
	for _, setting := range rules.Source.Settings {
		name, value, hasValue := strings.Cut(setting, " ")
		if !hasValue {
			value = "true"
		}
		items = append(items, name+"="+strings.Join(strings.Fields(value), " "))
	}
	return sentence(settingsSubject, items)
}

// ChangedSettings lists the settings that differ between two rooms, or in the first stage of two games where any do.
func ChangedSettings(recorded, actual *engine.Engine) []string {
	was, now := settingsOfStages(recorded), settingsOfStages(actual)
	for i := range min(len(was), len(now)) {
		if was[i] != now[i] {
			return differences(was[i:i+1], now[i:i+1], "")
		}
	}
	return nil
}

// settingsOfStages asks only the present stage's rules, since a source has the same settings in every level.
func settingsOfStages(eng *engine.Engine) []line {
	layout, rules := eng.View().Layout(), eng.Machine().Rules()
	game := layout.Game()
	if game == nil {
		return []line{{text: settingsLine(layout, rules)}}
	}
	var lines []line
	for stage := range game.Stages() {
		lines = append(lines, line{text: settingsLine(game.Layout(stage+1), rules)})
	}
	return lines
}

// InFormatOf returns the transcript without what a stored one's format could not record.
func (t Transcript) InFormatOf(stored Transcript) Transcript {
	if stored.format == firstFormat {
		t.format = firstFormat
		t.lines = slices.DeleteFunc(slices.Clone(t.lines), func(l line) bool { return strings.HasPrefix(l.text, settingsSubject+afterSubject) })
	}
	return t
}
