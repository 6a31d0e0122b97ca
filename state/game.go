package state

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// For returns the machine whose rules are in force in a room. In a game each stage has its own, and any of them
// can be asked to play or draw any stage; for a room on its own it is m.
func (m *Machine) For(v room.View) *Machine {
	if m.stages == nil {
		return m
	}
	return m.stages[v.Stage()-1]
}

// joinStages makes one game of its stages' machines. Input may then say anything that one of them knows.
func joinStages(stages []*Machine) error {
	var whole commands.Vocabulary
	for _, m := range stages {
		if m.phaseIndex(room.Between) >= 0 {
			return fmt.Errorf("rule set %q cannot be played in a game, which has a phase %q of its own", m.rules.Name, room.Between)
		}
		whole.Seats = max(whole.Seats, m.vocabulary.Seats)
		for _, spec := range m.vocabulary.Commands {
			if err := widen(&whole, spec); err != nil {
				return err
			}
		}
	}
	for _, m := range stages {
		m.stages = stages
		m.heeded = m.vocabulary
		m.vocabulary = whole
		m.playsOnly = false
	}
	return nil
}

func widen(whole *commands.Vocabulary, spec commands.Spec) error {
	at := specIndex(*whole, spec.Name)
	if at < 0 {
		whole.Commands = append(whole.Commands, commands.Spec{Name: spec.Name, Args: slices.Clone(spec.Args)})
		return nil
	}
	args := whole.Commands[at].Args
	if len(args) != len(spec.Args) {
		return fmt.Errorf("command %q has %d arguments in one room of the game, and %d in another", spec.Name, len(args), len(spec.Args))
	}
	for i, arg := range spec.Args {
		args[i].Min = min(args[i].Min, arg.Min)
		args[i].Max = max(args[i].Max, arg.Max)
	}
	return nil
}

// dropUnheeded keeps from a stage's rules the commands that only other stages know.
func (m *Machine) dropUnheeded(f *Frame) {
	f.setBatch(slices.DeleteFunc(f.Batch(), func(c commands.Command) bool { return m.heeded.Check(c) != nil }))
}

// playInGame is a whole frame of a game.
func (m *Machine) playInGame(f *Frame) {
	if f.Phase() == room.Between {
		m.beginTry(f)
	} else {
		m.play(f)
		f.end()
		if f.Phase() == room.Between {
			panic(fmt.Errorf("the phase %q is the game's, and rules may not enter it", room.Between))
		}
	}
	room.Drive(f.GameRoom).EndTry()
}

// beginTry carries state only between rooms of one rule set, since another's fields would mean nothing to it.
func (m *Machine) beginTry(f *Frame) {
	f.busy = true
	driver := room.Drive(f.GameRoom)
	cleared := f.Cause() == ""
	if !cleared {
		driver.NextTry(nil)
		return
	}
	next := m.stages[f.Stage()]
	if next.rules.Carry == nil || next.rules.Name != m.rules.Name {
		driver.NextTry(nil)
		return
	}
	driver.NextTry(func(cleared room.View) {
		f.machine = next
		f.setBatch(nil)
		next.rules.Carry(cleared, f)
		f.end()
	})
}
