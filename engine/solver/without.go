package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// Exclude adds a name that a person has typed to Without or WithoutMechanics: a command such as "power", or a mechanic
// such as "rule:57" or "event:pushed". It refuses a name that the machine's rules do not know.
func (o *Options) Exclude(machine *state.Machine, name string) error {
	name = strings.TrimSpace(name)
	command := commands.Command(strings.ToLower(name))
	isOwn := slices.Contains(machine.Commands(), command.Name())
	if !isOwn && (command.Name() == "rule" || command.Name() == "event") {
		return o.excludeMechanic(machine, name)
	}
	// A command that takes arguments may be named without them.
	if !isOwn || command != command.Name() {
		if err := machine.Vocabulary().Check(command); err != nil {
			return err
		}
	}
	o.Without = append(o.Without, command)
	return nil
}

func (o *Options) excludeMechanic(machine *state.Machine, name string) error {
	mechanic, err := state.ParseMechanic(name)
	if err == nil {
		err = machine.CheckMechanic(mechanic)
	}
	if err == nil {
		o.WithoutMechanics = append(o.WithoutMechanics, mechanic)
	}
	return err
}

// watch starts to note the present stage's mechanics, if any are ruled out.
func (e *effort) watch() {
	if len(e.options.WithoutMechanics) > 0 {
		e.Watch()
	}
}

// firedExcluded returns a mechanic that is ruled out, and has fired in the present move.
func (e *effort) firedExcluded() (state.Mechanic, bool) {
	for _, mechanic := range e.options.WithoutMechanics {
		if e.Watcher.Has(e.Watcher.ID(mechanic)) {
			e.neverFired = slices.DeleteFunc(e.neverFired, func(m state.Mechanic) bool { return e.Watcher.Has(e.Watcher.ID(m)) })
			return mechanic, true
		}
	}
	return state.Mechanic{}, false
}

// whyExcluded is for a room that has just come to rest. It says which mechanic that is ruled out has fired on the way, or is "".
// If the room is at the start of a try, its set-up counts too.
func (e *effort) whyExcluded(atOpening bool) string {
	mechanic, fired := e.firedExcluded()
	if !fired && atOpening && e.Watcher != nil {
		e.Watch() // The room may be another stage by now.
		e.Watcher.NoteOpening()
		mechanic, fired = e.firedExcluded()
	}
	if !fired {
		return ""
	}
	return fmt.Sprintf("%v fires before the first move", mechanic)
}
