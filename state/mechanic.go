package state

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/ident"
	"github.com/puzzleroom/puzzleroom/room"
)

// Mechanic is something that a move can set off: a rule of a source, or an event. It has either a Line or an Event.
type Mechanic struct {
	// Line is where the rule is written, from 1.
	Line  int32
	Event EventType
	// Kind, unless it is "", narrows the event to entities of that kind.
	Kind room.Kind
}

// ParseMechanic reads "rule:57", "event:pushed" or "event:pushed:box".
func ParseMechanic(name string) (Mechanic, error) {
	if number, isRule := strings.CutPrefix(name, "rule:"); isRule {
		if line, err := strconv.ParseUint(number, 10, 31); err == nil && line > 0 {
			return Mechanic{Line: int32(line)}, nil
		}
	}
	if rest, isEvent := strings.CutPrefix(name, "event:"); isEvent {
		if event, kind, narrowed := strings.Cut(rest, ":"); event != "" && (!narrowed || ident.Valid(kind)) {
			return Mechanic{Event: EventType(event), Kind: room.Kind(kind)}, nil
		}
	}
	return Mechanic{}, fmt.Errorf("%.60q is not a mechanic; write rule:LINE, event:NAME or event:NAME:KIND", name)
}

// String returns the name that [ParseMechanic] reads.
func (m Mechanic) String() string {
	switch {
	case m.Line != 0:
		return "rule:" + strconv.Itoa(int(m.Line))
	case m.Kind == "":
		return "event:" + string(m.Event)
	}
	return "event:" + string(m.Event) + ":" + string(m.Kind)
}

// Compare puts rules first, by line, and then events, by name and kind.
func (m Mechanic) Compare(other Mechanic) int {
	return cmp.Or(cmp.Compare(m.Event, other.Event), cmp.Compare(m.Kind, other.Kind), cmp.Compare(m.Line, other.Line))
}

// isMechanic leaves out the state machine's own events, and those that are only for a frontend.
func (t EventType) isMechanic() bool {
	switch t {
	case Started, Died, Failed, Cleared, Sound, Message:
		return false
	}
	return true
}

// SourceRule returns the rule that a mechanic names, if it names one.
func (m *Machine) SourceRule(mechanic Mechanic) (SourceRule, bool) {
	index, found := m.rules.Source.ruleOn(mechanic.Line)
	if !found {
		return SourceRule{}, false
	}
	return m.rules.Source.Rules[index], true
}

// CheckMechanic refuses a mechanic that plainly cannot fire under these rules.
// Events are not declared, so it cannot tell a misspelt one.
func (m *Machine) CheckMechanic(mechanic Mechanic) error {
	_, isRule := m.SourceRule(mechanic)
	isKind := func(kind Kind) bool { return kind.Name == mechanic.Kind }
	switch {
	case mechanic.Line != 0 && !isRule:
		return fmt.Errorf("%v: no rule is written on line %d", mechanic, mechanic.Line)
	case !mechanic.Event.isMechanic():
		return fmt.Errorf("%v: that event is the engine's own, and is not a mechanic", mechanic)
	case mechanic.Kind != "" && !slices.ContainsFunc(m.rules.Kinds, isKind):
		return fmt.Errorf("%v: rule set %q has no kind %q", mechanic, m.rules.Name, mechanic.Kind)
	}
	return nil
}
