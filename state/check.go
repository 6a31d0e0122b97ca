package state

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
	"github.com/puzzleroom/puzzleroom/room"
)

const takenOrBad = "is taken, or is not " + ident.Rule

func (c Catalog) check() error {
	if err := checkRefs("rule set", append(c.RuleRefs(), c.LanguageRefs()...)); err != nil {
		return err
	}
	return checkRefs("mutator", c.MutatorRefs())
}

func checkRefs(what string, refs []room.Ref) error {
	for i, ref := range refs {
		if ref.Version < 1 || !ident.Valid(ref.Name) {
			return fmt.Errorf("%s %q, version %d: it needs a name of %s, and a version from 1", what, ref.Name, ref.Version, ident.Rule)
		}
		if slices.Contains(refs[:i], ref) {
			return fmt.Errorf("%s %q, version %d, is registered twice; give one another name or version", what, ref.Name, ref.Version)
		}
	}
	return nil
}

// check covers the declarations that the room's schema does not.
func (r *Rules) check() error {
	if err := errors.Join(r.checkCommands(), r.checkPhases(), r.checkCounters()); err != nil {
		return fmt.Errorf("rule set %q: %w", r.Name, err)
	}
	return nil
}

// checkCommands makes sure that what is recorded can be read back.
func (r *Rules) checkCommands() error {
	for i, c := range r.Commands {
		waits := string(c.Name) == commands.Batch{}.String()
		repeated := slices.ContainsFunc(r.Commands[:i], func(other Command) bool { return other.Name == c.Name })
		switch {
		case !ident.Valid(c.Name) || c.Name.Standard() || waits || repeated:
			return fmt.Errorf("command %q %s", c.Name, takenOrBad)
		case c.Points && len(c.Args) > 0:
			return fmt.Errorf("command %q points, so its arguments are a tile's x and y; leave Args out", c.Name)
		case (c.Key != "" || len(c.OtherKeys) > 0) && (c.Keyless || c.hasArgs()):
			return fmt.Errorf("command %q has a key, but is keyless or has arguments", c.Name)
		}
		for _, arg := range c.Args {
			if !ident.Valid(arg.Name) || arg.Min > arg.Max {
				return fmt.Errorf("command %q: argument %q needs a name, and a range that is not empty", c.Name, arg.Name)
			}
		}
	}
	return nil
}

// checkPhases refuses a phase that would never be played, or could not be entered.
func (r *Rules) checkPhases() error {
	taken := []room.Phase{room.Waiting, room.Active, room.Dying, room.Failed, room.Cleared}
	for _, phase := range r.Phases {
		if !ident.Valid(phase.Name) || slices.Contains(taken, phase.Name) {
			return fmt.Errorf("phase %q %s", phase.Name, takenOrBad)
		}
		taken = append(taken, phase.Name)
	}
	return nil
}

func (r *Rules) checkCounters() error {
	for i, counter := range r.Counters {
		repeated := slices.ContainsFunc(r.Counters[:i], func(other Counter) bool { return other.Name == counter.Name })
		if !ident.Valid(counter.Name) || repeated {
			return fmt.Errorf("counter %q %s", counter.Name, takenOrBad)
		}
	}
	return nil
}
