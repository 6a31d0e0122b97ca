package solver

import (
	"fmt"
	"slices"
)

// unproved names what the rule set's promises do not cover in this room, or is "".
func (p *player) unproved() string {
	hints, layout := p.machine.Rules().Search, p.frame.Layout()
	if layout.Rules() != hints.ProvedFor {
		return fmt.Sprintf("under rule set %q", layout.Rules().Name)
	}
	for _, mutator := range layout.Mutators() {
		if !slices.Contains(hints.ProvedUnder, mutator) {
			return fmt.Sprintf("under mutator %q", mutator.Name)
		}
	}
	for _, banned := range p.options.Without {
		if !slices.Contains(hints.ProvedWithout, banned) {
			return fmt.Sprintf("without %q", banned)
		}
	}
	return ""
}

func (p *player) checkOptimal() error {
	if !p.machine.Rules().Search.Shortest {
		return fmt.Errorf("%w under rule set %q", ErrNotOptimal, p.frame.Layout().Rules().Name)
	}
	if what := p.unproved(); what != "" {
		return fmt.Errorf("%w %s", ErrNotOptimal, what)
	}
	return nil
}
