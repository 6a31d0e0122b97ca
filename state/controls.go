package state

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// MaxMoves is the longest list that [Machine.Moves] returns.
const MaxMoves = 1 << 17

// ErrUnplayable is matched by the error of [Machine.CheckPlayable].
var ErrUnplayable = errors.New("no player can send it")

// Controls returns the commands that a player can send and that do something, the standard ones first.
// In a game they are those of this machine's own stage: see [Machine.For].
func (m *Machine) Controls() []commands.Spec {
	var controls []commands.Spec
	trusted := m.trustsIgnores()
	for _, name := range [...]commands.Command{commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power, commands.GiveUp} {
		if !trusted || !slices.Contains(m.rules.Ignores, name) {
			controls = append(controls, commands.Spec{Name: name})
		}
	}
	for _, spec := range m.ownVocabulary().Commands {
		if own := m.command(spec.Name); !own.Off && !own.ScriptOnly {
			controls = append(controls, spec)
		}
	}
	return controls
}

// Moves returns what a player can choose from while the room is at rest: each control alone, for each seat and each
// choice of arguments, and then the empty batch if waiting can do anything. Giving up, restarting and commands
// that are Unsearched are not moves. If there are more than [MaxMoves], it returns some of them and false.
func (m *Machine) Moves() (moves []commands.Batch, all bool) {
	for _, spec := range m.Controls() {
		if own := m.command(spec.Name); spec.Name == commands.GiveUp || own.Restarts || own.Unsearched {
			continue
		}
		for form := range m.ownVocabulary().Forms(spec) {
			if len(moves) == MaxMoves-1 {
				return moves, false
			}
			moves = append(moves, commands.Batch{form})
		}
	}
	if !m.rules.IgnoresWaits || !m.trustsIgnores() {
		moves = append(moves, commands.Batch{})
	}
	return moves, true
}

// CheckPlayable refuses a batch that holds a command which only scripts may give.
// A command that does nothing passes, since a player may press any key.
func (m *Machine) CheckPlayable(batch commands.Batch) error {
	for _, c := range batch {
		if !c.Standard() && m.command(c.Name()).ScriptOnly {
			return fmt.Errorf("the command %q is for scripts: %w", c.Name(), ErrUnplayable)
		}
	}
	return nil
}

// command returns the declaration of one of the rule set's own commands, or the zero Command.
func (m *Machine) command(name commands.Command) Command {
	for i := range m.rules.Commands {
		if m.rules.Commands[i].Name == name {
			return m.rules.Commands[i]
		}
	}
	return Command{}
}

// ownVocabulary leaves out what only a game's other stages know.
func (m *Machine) ownVocabulary() commands.Vocabulary {
	if m.stages != nil {
		return m.heeded
	}
	return m.vocabulary
}

// trustsIgnores is false where an extension or a mutator may have found a use for what the rule set ignores.
func (m *Machine) trustsIgnores() bool {
	provedFor := m.rules.Search.ProvedFor
	if provedFor != (room.Ref{}) && provedFor != (room.Ref{Name: m.rules.Name, Version: m.rules.Version}) {
		return false
	}
	return !slices.ContainsFunc(m.mutators, func(mutator Mutator) bool {
		return !slices.Contains(m.rules.Search.ProvedUnder, room.Ref{Name: mutator.Name, Version: mutator.Version})
	})
}
