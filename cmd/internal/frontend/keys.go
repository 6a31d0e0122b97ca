package frontend

import (
	"fmt"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// Keys returns the keys that the rule set and, over those, the game bind, as far as the machine takes their commands.
func (g *Game) Keys(m *state.Machine) map[string]commands.Command {
	keys := map[string]commands.Command{}
	for _, own := range m.Rules().Commands {
		for _, key := range own.OtherKeys {
			keys[key] = own.Name
		}
	}
	for _, own := range m.Rules().Commands {
		if own.Key != "" {
			keys[own.Key] = own.Name
		}
	}
	for key, command := range g.keys {
		if m.Vocabulary().Check(command) == nil {
			keys[key] = command
		}
	}
	return keys
}

func (g *Game) checkKeys() error {
	known := []commands.Command{commands.Up, commands.Down, commands.Left, commands.Right, commands.Shoot, commands.Power, commands.GiveUp}
	for _, rules := range g.Catalog.Rules {
		for _, own := range rules.Commands {
			known = append(known, own.Name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(g.keys)) {
		command := g.keys[key].Name()
		switch {
		case utf8.RuneCountInString(key) != 1 && !slices.Contains([]string{"space", "enter", "tab"}, key), key == " ":
			return fmt.Errorf(`key %q must be one character, "space", "enter" or "tab"`, key)
		case !slices.Contains(known, command):
			return fmt.Errorf("key %q: no rule set has the command %q%s", key, command, commands.Suggest(string(command), known))
		}
	}
	return nil
}
