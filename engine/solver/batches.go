package solver

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// mostBatches is how many may be tried in each state.
const mostBatches = 1 << 17

// control is one command in each form that the solver tries: with every choice of its arguments.
type control []commands.Command

// controls is all that the solver may press in a room.
type controls struct {
	// standard has each seat's, and own the rule set's. giveup is apart, since it is only tried alone.
	standard, own []control
	giveUp        control
	// partial says that some forms were too many to list.
	partial bool
}

func controlsOf(machine *state.Machine, start room.View, bans func(commands.Command) bool) (c controls) {
	allowed := func(forms ...commands.Command) control { return slices.DeleteFunc(forms, bans) }
	vocabulary := machine.Vocabulary()
	for seat := commands.Seat(1); seat <= seatsIn(start, vocabulary); seat++ {
		for _, name := range [...]commands.Command{commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power} {
			c.standard = append(c.standard, allowed(name.For(seat)))
		}
		c.giveUp = append(c.giveUp, allowed(commands.GiveUp.For(seat))...)
	}
	for _, spec := range vocabulary.Commands {
		searched := func(own state.Command) bool { return own.Name == spec.Name && !own.Unsearched }
		if !slices.ContainsFunc(machine.Rules().Commands, searched) || bans(spec.Name) {
			continue
		}
		forms := formsOf(spec)
		c.partial = c.partial || len(forms) == mostBatches
		c.own = append(c.own, allowed(forms...))
	}
	return c
}

// seatsIn leaves out the seats that only a game's other stages have, where the stage's start shows which those are.
func seatsIn(v room.View, vocabulary commands.Vocabulary) (seats commands.Seat) {
	if v.Phase() != room.Waiting {
		return max(1, vocabulary.Seats)
	}
	for range v.Players() {
		seats++
	}
	return max(1, min(seats, vocabulary.Seats))
}

// formsOf lists a command with each choice of its arguments, up to mostBatches of them.
func formsOf(spec commands.Spec) (forms []commands.Command) {
	args := make([]int32, len(spec.Args))
	for i, arg := range spec.Args {
		args[i] = arg.Min
	}
	for len(forms) < mostBatches {
		forms = append(forms, spec.Name.With(args...))
		// Count on, as an odometer does.
		i := 0
		for i < len(args) && args[i] == spec.Args[i].Max {
			args[i] = spec.Args[i].Min
			i++
		}
		if i == len(args) {
			break
		}
		args[i]++
	}
	return forms
}

// combinable returns all but giveup.
func (c controls) combinable() []control { return slices.Concat(c.standard, c.own) }

func alone(forms control) (batches []commands.Batch) {
	for _, form := range forms {
		batches = append(batches, commands.Batch{form})
	}
	return batches
}

// singles returns the empty batch, and each command alone.
func (c controls) singles() []commands.Batch {
	return slices.Concat([]commands.Batch{{}}, alone(slices.Concat(c.standard...)), alone(c.giveUp), alone(slices.Concat(c.own...)))
}

// aimed returns each of the rule set's own commands alone, and with each direction if it has no arguments.
func (c controls) aimed() (batches []commands.Batch) {
	for _, own := range slices.Concat(c.own...) {
		batches = append(batches, commands.Batch{own})
		if own != own.Name() {
			continue
		}
		for _, d := range [...]commands.Command{commands.Up, commands.Right, commands.Down, commands.Left} {
			batches = append(batches, commands.Batch{d, own})
		}
	}
	return batches
}

// every returns each set of the commands and, for rules that go by order or count, each pair both ways round
// and each command twice. If the sets are too many it returns false, with the pairs alone, or else nil.
func (c controls) every() (batches []commands.Batch, complete bool) {
	forms := slices.Concat(c.combinable()...)
	if c.partial || int64(len(forms))*int64(len(forms)) > mostBatches {
		return nil, false
	}
	batches, complete = c.sets()
	if !complete {
		batches = append([]commands.Batch{{}}, alone(forms)...)
	}
	for i, first := range forms {
		for j, second := range forms {
			// The sets have each pair of controls in rising order.
			if !complete || j <= i || first.Name() == second.Name() && !first.Name().Standard() {
				batches = append(batches, commands.Batch{first, second})
			}
		}
	}
	// Of the batches that do the same, a solution then shows the plainest.
	slices.SortStableFunc(batches, func(a, b commands.Batch) int { return len(a) - len(b) })
	return append(batches, alone(c.giveUp)...), complete
}

// sets returns each batch that has at most one form of each control, or false if those are too many.
func (c controls) sets() ([]commands.Batch, bool) {
	count := 1
	for _, forms := range c.combinable() {
		count *= 1 + len(forms)
		if count > mostBatches {
			return nil, false
		}
	}
	batches := []commands.Batch{{}}
	for _, forms := range c.combinable() {
		for _, smaller := range batches {
			for _, form := range forms {
				batches = append(batches, append(slices.Clip(smaller), form))
			}
		}
	}
	return batches, true
}

// withBatches returns a plan that also has each batch as a move.
func withBatches(plan state.Plan, batches []commands.Batch) state.Plan {
	planned := plan.Moves
	plan.Moves = func(t state.Trial) {
		if planned != nil {
			planned(t)
		}
		for _, batch := range batches {
			t.Back()
			t.Play(batch)
			t.Keep()
		}
	}
	return plan
}
