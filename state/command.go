package state

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Command is a command that a rule set adds to the standard ones.
type Command struct {
	Name commands.Command
	// Do runs at the start of an active frame whose batch holds the command.
	// If the command has arguments, it runs each time that the batch holds it, and reads them with [Frame.Arg].
	Do func(*Frame)

	// Args are its arguments.
	Args []commands.Arg
	// Points gives it two arguments in place of Args, the x and y of a tile of the map. A frontend sends it on a click.
	Points bool
	// Key is the key that sends it: one character, "space", "enter" or "tab". If it is "", a frontend picks a spare one.
	Key string
	// OtherKeys send it too, unless the game or another command has bound them.
	OtherKeys []string
	// Once says that holding its key does not repeat it.
	Once bool
	// Keyless says that no key sends it, which is always so for a command with arguments.
	Keyless bool

	// Unsearched keeps it out of [Machine.Moves], so that no search tries it.
	// Use it for a command that does nothing which others cannot.
	Unsearched bool
	// Restarts says that it takes the room back to its start or to a checkpoint. A player may send it, but it is not a move.
	Restarts bool
	// Off says that it does nothing in this room. It is still accepted, so that scripts which hold it play.
	Off bool
	// ScriptOnly says that no player can send it, although it does something. No search gives it, and a ranking refuses it.
	ScriptOnly bool
}

func (c *Command) hasArgs() bool { return c.Points || len(c.Args) > 0 }

// Arg returns an argument, counting from 0, of the command whose Do is running.
func (f *Frame) Arg(index int) int32 { return f.doing.Arg(index) }

// doCommands runs them in the order in which they are declared.
func (m *Machine) doCommands(f *Frame) {
	for i := range m.rules.Commands {
		if own := &m.rules.Commands[i]; own.Do != nil {
			f.do(own)
		}
	}
}

func (f *Frame) do(own *Command) {
	for _, given := range f.Batch() {
		if given.Name() != own.Name || f.Stopped() {
			continue
		}
		f.doing = given
		own.Do(f)
		f.doing = ""
		if !own.hasArgs() {
			return
		}
	}
}

// Vocabulary returns all that the room's input may say. Do not change what its lists hold.
func (m *Machine) Vocabulary() commands.Vocabulary { return m.vocabulary }

// Commands returns the names of the commands beside the standard ones.
func (m *Machine) Commands() []commands.Command {
	var names []commands.Command
	for _, spec := range m.vocabulary.Commands {
		names = append(names, spec.Name)
	}
	return names
}

// CheckBatch refuses a batch that is too long, or holds a command that is unknown or has the wrong arguments.
func (m *Machine) CheckBatch(batch commands.Batch) error {
	if len(batch) > commands.MaxBatch {
		return fmt.Errorf("the batch is past the %w of %d commands", commands.ErrLimit, commands.MaxBatch)
	}
	for _, c := range batch {
		if c.Standard() {
			continue
		}
		if name := c.Name(); !name.Standard() && specIndex(m.vocabulary, name) < 0 {
			return fmt.Errorf("rule set %q has no command %.60q", m.rules.Name, name)
		}
		if err := m.vocabulary.Check(c); err != nil {
			return err
		}
	}
	return nil
}

func specIndex(v commands.Vocabulary, name commands.Command) int {
	return slices.IndexFunc(v.Commands, func(spec commands.Spec) bool { return spec.Name == name })
}

func vocabularyOf(rules *Rules, start room.View) commands.Vocabulary {
	var v commands.Vocabulary
	for range start.Players() {
		v.Seats++
	}
	v.Seats = max(1, v.Seats)
	bounds := start.Layout().Bounds()
	for _, c := range rules.Commands {
		spec := commands.Spec{Name: c.Name, Args: c.Args}
		if c.Points {
			spec.Args = []commands.Arg{{Name: "x", Max: bounds.Width - 1}, {Name: "y", Max: bounds.Height - 1}}
		}
		v.Commands = append(v.Commands, spec)
	}
	return v
}
