package state

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Catalog is the rule sets and mutators that a room file may name. It may hold several versions of each.
type Catalog struct {
	Rules    []Rules
	Mutators []Mutator

	// schemas are those of the rule sets under no mutator, if Compiled has made them.
	schemas map[room.Ref]*room.Schema
}

// Compiled returns the catalog with its rule sets checked and laid out once, and not at each load.
// Do not change them afterwards. One that is declared wrongly still fails only the rooms that name it.
func (c Catalog) Compiled() Catalog {
	c.schemas = map[room.Ref]*room.Schema{}
	for _, rules := range c.Declarations().Rules {
		if schema := c.schema(rules, nil); schema.Compile() == nil {
			c.schemas[rules] = schema
		}
	}
	return c
}

func (c Catalog) schema(rules room.Ref, mutators []room.Ref) *room.Schema {
	if compiled := c.schemas[rules]; compiled != nil && len(mutators) == 0 {
		return compiled
	}
	return c.machine(rules, mutators).schema()
}

// Load reads a room file, which file names in errors, and returns frame 0 and the machine that plays it.
func (c Catalog) Load(file string, data []byte) (m *Machine, r *room.GameRoom, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = panicError(0, value)
		}
	}()
	declared := c.Declarations()
	if err := checkRefs("rule set", declared.Rules); err != nil {
		return nil, nil, err
	}
	if err := checkRefs("mutator", declared.Mutators); err != nil {
		return nil, nil, err
	}
	loaded, err := room.Load(file, data, declared)
	if err != nil {
		return nil, nil, err
	}
	machine := c.machine(loaded.Layout().Rules(), loaded.Layout().Mutators())
	if err := errors.Join(machine.checkCommandNames(), machine.checkPhaseNames()); err != nil {
		return nil, nil, err
	}
	machine.setUp(loaded)
	return machine, loaded, nil
}

// Declarations returns what the catalog declares, for the loader and for tools such as editors.
func (c Catalog) Declarations() room.Declarations {
	declared := room.Declarations{Schema: c.schema}
	for i := range c.Rules {
		declared.Rules = append(declared.Rules, room.Ref{Name: c.Rules[i].Name, Version: c.Rules[i].Version})
	}
	for i := range c.Mutators {
		declared.Mutators = append(declared.Mutators, room.Ref{Name: c.Mutators[i].Name, Version: c.Mutators[i].Version})
	}
	return declared
}

func checkRefs(what string, refs []room.Ref) error {
	for i, ref := range refs {
		if ref.Version < 1 || !isWord(ref.Name) {
			return fmt.Errorf(`%s %q, version %d: it needs a name of 1 to 64 of a-z, 0-9, "-" and "_", and a version from 1`, what, ref.Name, ref.Version)
		}
		if slices.Contains(refs[:i], ref) {
			return fmt.Errorf("%s %q, version %d, is registered twice; give one another name or version", what, ref.Name, ref.Version)
		}
	}
	return nil
}

func isWord(name string) bool {
	return name != "" && len(name) <= 64 && !slices.ContainsFunc([]byte(name), func(b byte) bool {
		return (b < 'a' || b > 'z') && (b < '0' || b > '9') && b != '-' && b != '_'
	})
}

func (c Catalog) machine(rules room.Ref, mutators []room.Ref) *Machine {
	m := &Machine{}
	for i := range c.Rules {
		if c.Rules[i].Name == rules.Name && c.Rules[i].Version == rules.Version {
			m.rules = c.Rules[i]
		}
	}
	for _, ref := range mutators {
		for i := range c.Mutators {
			if c.Mutators[i].Name == ref.Name && c.Mutators[i].Version == ref.Version {
				m.mutators = append(m.mutators, c.Mutators[i])
			}
		}
	}
	if m.rules.Play == nil {
		m.rules.Play = func(f *Frame) {
			if f.Turns(); !f.Stopped() {
				f.Move()
			}
		}
	}
	m.bare = len(m.mutators) == 0 && len(m.rules.Commands) == 0
	for i := range m.rules.Kinds {
		m.givesTurns = m.givesTurns || m.rules.Kinds[i].Turn != nil
		m.hearsArrivals = m.hearsArrivals || m.rules.Kinds[i].Arrive != nil
		m.hearsBumps = m.hearsBumps || m.rules.Kinds[i].Bump != nil
	}
	if !slices.ContainsFunc(m.rules.Kinds, func(k Kind) bool { return k.Player }) {
		m.hearsArrivals, m.hearsBumps = false, false
	}
	return m
}

// checkCommandNames makes sure that what is recorded can be read back.
func (m *Machine) checkCommandNames() error {
	names := m.Commands()
	for i, name := range names {
		waits := string(name) == commands.Batch{}.String()
		if !isWord(string(name)) || name.Standard() || waits || slices.Contains(names[:i], name) {
			return fmt.Errorf(`rule set %q: command %q is taken, or is not 1 to 64 of a-z, 0-9, "-" and "_"`, m.rules.Name, name)
		}
	}
	return nil
}

// checkPhaseNames refuses a phase that would never be played, or could not be entered.
func (m *Machine) checkPhaseNames() error {
	taken := []room.Phase{room.Waiting, room.Active, room.Dying, room.Failed, room.Cleared}
	for _, phase := range m.rules.Phases {
		if !isWord(string(phase.Name)) || slices.Contains(taken, phase.Name) {
			return fmt.Errorf(`rule set %q: phase %q is taken, or is not 1 to 64 of a-z, 0-9, "-" and "_"`, m.rules.Name, phase.Name)
		}
		taken = append(taken, phase.Name)
	}
	return nil
}

func (m *Machine) schema() *room.Schema {
	r := &m.rules
	s := &room.Schema{
		Terrain: r.Terrain, Outside: r.Outside, Ragged: r.Ragged, Glyphs: r.Glyphs,
		TileFields: r.TileFields, Keys: slices.Clip(r.Keys), Tags: r.Tags, Check: r.Check,
		Fields: append(slices.Clip(r.Fields), dyingLeft.Declare(0, math.MaxInt32)),
		Kinds:  make([]room.KindSpec, len(r.Kinds)),
	}
	for i := range r.Kinds {
		k := &r.Kinds[i]
		s.Kinds[i] = room.KindSpec{
			Name: k.Name, Glyph: k.Glyph, Traits: k.Traits, Groups: k.Groups, Modes: k.Modes, Fields: k.Fields,
			Facing: k.Facing, Player: k.Player, SpawnOnly: k.SpawnOnly, Active: k.Turn != nil && !k.Idle,
		}
	}
	for i := range m.mutators {
		s.Fields, s.Keys = append(s.Fields, m.mutators[i].Fields...), append(s.Keys, m.mutators[i].Keys...)
	}
	return s
}

func (m *Machine) setUp(r *room.GameRoom) {
	f := &Frame{GameRoom: r, machine: m}
	for e := range r.All() {
		f.announce(e)
	}
	if m.rules.Setup != nil {
		m.rules.Setup(f)
	}
	r.Sweep(f.announceEnd)
}
