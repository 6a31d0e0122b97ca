package state

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
)

// Catalog is the rule sets, mutators and rule languages that a file may name. It may hold several versions of each.
type Catalog struct {
	Rules     []Rules
	Mutators  []Mutator
	Languages []Language
	// Default names the rule set of a room that names none. If it is "", that is "eggerland".
	Default string
	// Strict is that of [room.Builder], for the names of all the catalog's rule sets and mutators.
	Strict bool

	// schemas are those of the rule sets under no mutator, if Compiled has made them.
	schemas map[room.Ref]*room.Schema
}

// Compiled returns the catalog with its rule sets checked and laid out once, and not at each load.
// Do not change them afterwards. One that is declared wrongly still fails only the rooms that name it.
func (c Catalog) Compiled() Catalog {
	c.schemas = map[room.Ref]*room.Schema{}
	for _, rules := range c.RuleRefs() {
		schema := c.Schema(rules, nil)
		err := schema.Compile()
		if err == nil {
			c.schemas[rules] = schema
		}
	}
	return c
}

// DefaultRules returns the name of the rule set of a room that names none.
func (c Catalog) DefaultRules() string { return cmp.Or(c.Default, "eggerland") }

// RuleRefs returns the name and version of each rule set.
func (c Catalog) RuleRefs() []room.Ref {
	return refsOf(c.Rules, func(r *Rules) room.Ref { return room.Ref{Name: r.Name, Version: r.Version} })
}

// MutatorRefs returns the name and version of each mutator.
func (c Catalog) MutatorRefs() []room.Ref {
	return refsOf(c.Mutators, func(m *Mutator) room.Ref { return room.Ref{Name: m.Name, Version: m.Version} })
}

// LanguageRefs returns the name and version of each rule language.
func (c Catalog) LanguageRefs() []room.Ref { return refsOf(c.Languages, (*Language).ref) }

func refsOf[T any](list []T, refOf func(*T) room.Ref) []room.Ref {
	refs := make([]room.Ref, len(list))
	for i := range list {
		refs[i] = refOf(&list[i])
	}
	return refs
}

// Schema returns what one of the rule sets declares under some of the mutators. Do not change it.
func (c Catalog) Schema(rules room.Ref, mutators []room.Ref) *room.Schema {
	if compiled := c.schemas[rules]; compiled != nil && len(mutators) == 0 {
		return compiled
	}
	return c.machine(rules, mutators).schema()
}

// Recognize returns the first rule language that a text is meant to be in. JSON is in none.
func (c Catalog) Recognize(text string) (Language, bool) {
	for _, language := range c.Languages {
		if language.Recognize != nil && !strings.HasPrefix(text, "{") && language.Recognize(text) {
			return language, true
		}
	}
	return Language{}, false
}

// Load returns frame 0 of a room or a game that names no other file, and the machine that plays it.
func (c Catalog) Load(ctx context.Context, name string, data []byte) (*Machine, *room.GameRoom, error) {
	input, err := roomfile.Decode(name, data)
	if err != nil {
		return nil, nil, err
	}
	file, err := c.Parse(ctx, input)
	if err != nil {
		return nil, nil, err
	}
	return file.Open(ctx, 0)
}

// Parse reads a room file, a game file, or a source in one of the rule languages. It fails only if the file has no level
// at all: the faults of a level come when that is opened. It stops with the context's error when that ends.
func (c Catalog) Parse(ctx context.Context, input roomfile.Input) (file *File, err error) {
	defer catch(0, &err)
	if language, ok := c.Recognize(input.Text.Content); ok {
		return c.Prepare(ctx, roomfile.ParseSource(input, language.ref()))
	}
	parsed, err := roomfile.Parse(ctx, input, c.known())
	if err != nil {
		return nil, cmp.Or(c.check(), err)
	}
	return c.Prepare(ctx, parsed)
}

func (c Catalog) known() roomfile.Known {
	known := roomfile.Known{Default: c.DefaultRules(), Languages: c.LanguageRefs()}
	for _, ref := range c.RuleRefs() {
		known.Rules = append(known.Rules, roomfile.Declared{Ref: ref, Schema: c.Schema(ref, nil)})
	}
	for i, ref := range c.MutatorRefs() {
		known.Mutators = append(known.Mutators, roomfile.Declared{Ref: ref, Schema: &room.Schema{Keys: c.Mutators[i].Keys}})
	}
	return known
}

// Prepare takes over a file that has been parsed already, such as by a reader of another format, and finds the rules of its levels.
// A source is compiled here.
func (c Catalog) Prepare(ctx context.Context, parsed *roomfile.File) (file *File, err error) {
	defer catch(0, &err)
	if err := c.check(); err != nil {
		return nil, err
	}
	file = &File{catalog: c, parsed: parsed}
	if parsed.Source == nil {
		file.declared = c.declareLevels(parsed.Levels)
		return file, nil
	}
	if err := file.compile(ctx); err != nil {
		return nil, err
	}
	return file, nil
}

// declaredRules is the compiled schema of a rule set under some mutators, or why there is none.
type declaredRules struct {
	schema *room.Schema
	err    error
}

// declareLevels compiles a schema only where the rules change, since the rooms of a game most often share theirs.
func (c Catalog) declareLevels(levels []roomfile.Level) []declaredRules {
	declared := make([]declaredRules, len(levels))
	last := -1
	for i, level := range levels {
		switch d := level.Room; {
		case d == nil:
		case last >= 0 && d.Rules == levels[last].Room.Rules && slices.Equal(d.Mutators, levels[last].Room.Mutators):
			declared[i] = declared[last]
		default:
			declared[i], last = c.declare(d.Rules, d.Mutators), i
		}
	}
	return declared
}

func (c Catalog) declare(rules room.Ref, mutators []room.Ref) declaredRules {
	if !slices.Contains(c.RuleRefs(), rules) {
		return declaredRules{err: fmt.Errorf("%w rule set %.60q, version %d", room.ErrUnsupported, rules.Name, rules.Version)}
	}
	schema := c.Schema(rules, mutators)
	return declaredRules{schema, compileSchema(schema, rules, mutators)}
}

// compileSchema names the mutators in its error, since their declarations join the rule set's and the fault may be theirs.
func compileSchema(schema *room.Schema, rules room.Ref, mutators []room.Ref) error {
	err := schema.Compile()
	if err == nil {
		return nil
	}
	under, separator := "", " under the mutators "
	for _, m := range mutators {
		under, separator = under+separator+m.Name, ", "
	}
	return fmt.Errorf("rule set %q%s is declared wrongly: %w", rules.Name, under, err)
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
