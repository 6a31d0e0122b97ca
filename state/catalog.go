package state

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Catalog is the rule sets, mutators and rule languages that a file may name. It may hold several versions of each.
type Catalog struct {
	Rules     []Rules
	Mutators  []Mutator
	Languages []Language
	// Default and Strict are those of [room.Declarations].
	Default string
	Strict  bool

	// schemas are those of the rule sets under no mutator, if Compiled has made them.
	schemas map[room.Ref]*room.Schema
}

// Compiled returns the catalog with its rule sets checked and laid out once, and not at each load.
// Do not change them afterwards. One that is declared wrongly still fails only the rooms that name it.
func (c Catalog) Compiled() Catalog {
	c.schemas = map[room.Ref]*room.Schema{}
	for _, rules := range c.Declarations().Rules {
		schema := c.schema(rules, nil)
		err := schema.Compile()
		if err == nil {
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

// Load is [Catalog.Open] for a file that names no other, with no end to the time that it may take.
func (c Catalog) Load(file string, data []byte) (*Machine, *room.GameRoom, error) {
	return c.Open(context.Background(), room.Source{Name: file, Data: data})
}

// Open reads a room or a game, and returns frame 0 and the machine that plays it. It stops with the context's error when that ends.
func (c Catalog) Open(ctx context.Context, source room.Source) (m *Machine, r *room.GameRoom, err error) {
	defer catch(0, &err)
	declared := c.Declarations()
	named := slices.Clone(declared.Rules)
	for _, language := range declared.Languages {
		named = append(named, language.Ref)
	}
	if err := checkRefs("rule set", named); err != nil {
		return nil, nil, err
	}
	if err := checkRefs("mutator", declared.Mutators); err != nil {
		return nil, nil, err
	}
	var machines []*Machine
	var work int64
	var compiled *Machine // That of the level in hand, if the file is in a rule language.
	declared.Languages = c.languages(func(m *Machine) { compiled = m })
	declared.Setup = func(loaded *room.GameRoom) error {
		machine := compiled
		if machine == nil {
			machine = c.machine(loaded.Layout().Rules(), loaded.Layout().Mutators())
		}
		machines = append(machines, machine)
		spent, err := machine.setUp(loaded)
		work += spent
		if work > MaxWork {
			return fmt.Errorf("setting the rooms up is past the %w of %d units of work", commands.ErrLimit, MaxWork)
		}
		return err
	}
	loaded, err := room.Open(ctx, source, declared)
	if err == nil && loaded.Layout().Game() != nil {
		err = joinStages(machines)
	}
	if err != nil {
		return nil, nil, err
	}
	return machines[0], loaded, nil
}

// Declarations returns what the catalog declares, for the loader and for tools such as editors.
func (c Catalog) Declarations() room.Declarations {
	declared := room.Declarations{Schema: c.schema, Default: c.Default, Strict: c.Strict}
	for i := range c.Rules {
		declared.Rules = append(declared.Rules, room.Ref{Name: c.Rules[i].Name, Version: c.Rules[i].Version})
	}
	for i := range c.Mutators {
		declared.Mutators = append(declared.Mutators, room.Ref{Name: c.Mutators[i].Name, Version: c.Mutators[i].Version})
	}
	declared.Languages = c.languages(func(*Machine) {})
	return declared
}

func (c Catalog) machine(rules room.Ref, mutators []room.Ref) *Machine {
	var chosen Rules
	for i := range c.Rules {
		if c.Rules[i].Name == rules.Name && c.Rules[i].Version == rules.Version {
			chosen = c.Rules[i]
		}
	}
	var chain []Mutator
	for _, ref := range mutators {
		for i := range c.Mutators {
			if c.Mutators[i].Name == ref.Name && c.Mutators[i].Version == ref.Version {
				chain = append(chain, c.Mutators[i])
			}
		}
	}
	return newMachine(chosen, chain)
}

func (m *Machine) schema() *room.Schema {
	r := &m.rules
	s := &room.Schema{
		Terrain: r.Terrain, Outside: r.Outside, Ragged: r.Ragged, Glyphs: r.Glyphs,
		TileFields: r.TileFields, Keys: slices.Clip(r.Keys), Tags: r.Tags, Seats: r.Seats, Board: r.Board, Check: r.Check,
		Fields: append(slices.Clip(r.Fields), dyingLeft.Declare(0, math.MaxInt32)),
		Kinds:  make([]room.KindSpec, len(r.Kinds)),
	}
	for i := range r.Kinds {
		k := &r.Kinds[i]
		s.Kinds[i] = room.KindSpec{
			Name: k.Name, Glyph: k.Glyph, Traits: k.Traits, Groups: k.Groups, Modes: k.Modes, Fields: k.Fields,
			Facing: k.Facing, Player: k.Player, SpawnOnly: k.SpawnOnly, Active: k.Turn != nil && !k.Idle, Depth: k.Depth,
		}
	}
	for i := range m.mutators {
		s.Fields = append(s.Fields, m.mutators[i].Fields...)
		s.Keys = append(s.Keys, m.mutators[i].Keys...)
	}
	return s
}
