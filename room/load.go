package room

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
)

// Declarations tell the loader which rule sets and mutators there are.
type Declarations struct {
	Rules, Mutators []Ref
	// Default names the rule set of a room that names none. If it is "", that is "eggerland".
	Default string
	// Schema returns the schema of one of those rule sets under some of those mutators.
	Schema    func(rules Ref, mutators []Ref) *Schema
	Languages []Language
	// Strict makes it a fault to read a field as another type than its own, or to ask for a field, kind, group
	// or key that none of them declares. Otherwise such a slip reads as zero.
	Strict bool
	// Setup, unless it is nil, completes each room once it is built and checked.
	Setup func(*GameRoom) error
}

// Source is a room file, a game file, or a game in a rule language.
type Source struct {
	// Name names it in errors.
	Name string
	Data []byte
	// Level, unless it is 0, takes one room out of a game, to be played on its own.
	Level Stage
	// Read, which may be nil, gives a file that a game names. The path has slashes, and stays within the game's folder.
	Read func(path string) ([]byte, error)
	// Admit, which may be nil, is told the id of what is to be played before any room is built. Its error ends the loading.
	Admit func(id string) error
}

// Load is [Open] for a file that names no other, with no end to the time that it may take.
func Load(file string, data []byte, declared Declarations) (*GameRoom, error) {
	return Open(context.Background(), Source{Name: file, Data: data}, declared)
}

// Open returns frame 0 of a room or a game. A fault in a file gives a [*LoadError], and a context that ends its error.
// Most programs call engine.New instead.
func Open(ctx context.Context, source Source, declared Declarations) (*GameRoom, error) {
	if len(source.Data) > MaxFileBytes {
		err := fmt.Errorf("the file is past the %w of %d bytes (64 MiB)", commands.ErrLimit, MaxFileBytes)
		return nil, &LoadError{File: source.Name, Faults: []Fault{{Line: 1, Column: 1, Path: "$", Err: err}}}
	}
	ld := loader{ctx: ctx, source: source, declared: declared, bytes: len(source.Data)}
	document, err := ld.parse()
	if err != nil {
		return nil, err
	}
	if source.Admit != nil {
		if err := ld.admit(document); err != nil {
			return nil, err
		}
	}
	if document.IsGame() {
		return ld.loadGame(document)
	}
	r, err := ld.loadRoom(document)
	if err == nil {
		err = ld.failure(document)
	}
	if err == nil && source.Level != 0 && source.Level != 1 {
		err = noSuchLevel(source, 1)
	}
	if err != nil {
		return nil, err
	}
	return r, nil
}

type loader struct {
	ctx      context.Context
	source   Source
	declared Declarations
	// compiled is nil unless the file is in a rule language.
	compiled *compiledSource
	// These are the declarations of the room in hand, which the next room of a game will most often share.
	rules    Ref
	mutators []Ref
	schema   *Schema
	strict   *declaredNames
	// unbuilt, unless it is nil, gathers the rooms as they are read, and none is built.
	unbuilt *[]*description
	// These count all the rooms so far.
	bytes, tiles, entities int
	boardWords             int64
}

// loadRoom notes faults in the document, and then returns no room. Its error is not the file's fault.
func (ld *loader) loadRoom(document jsonDocument) (*GameRoom, error) {
	reader, known := document.Open(ld.declared.Rules, ld.declared.Mutators, ld.declared.Default)
	if !known {
		return nil, nil
	}
	if err := ld.declare(reader.Rules, reader.Mutators); err != nil {
		return nil, fmt.Errorf("rule set %q%s is declared wrongly: %w", reader.Rules.Name, under(reader.Mutators), err)
	}
	reader.RulesFor = ld.declared.rulesFor
	if !reader.ReadRest(ld.schema.compiled) {
		return nil, nil
	}
	if err := ld.spend(reader.description); err != nil {
		document.Fail(err)
		return nil, nil
	}
	if ld.unbuilt != nil {
		*ld.unbuilt = append(*ld.unbuilt, reader.description)
		return nil, nil
	}
	layout := newLayout(reader.description)
	layout.strict = ld.strict
	r := build(ld.ctx, layout)
	if r == nil {
		return nil, nil
	}
	layout.beyond = r.findBeyond()
	check(&Report{reader, r.View}, ld.schema)
	switch {
	case document.FaultCount() > 0:
		return nil, nil
	case ld.declared.Setup == nil:
		return r, nil
	}
	return r, ld.declared.Setup(r)
}

// declare takes up the declarations of a rule set under some mutators.
func (ld *loader) declare(rules Ref, mutators []Ref) error {
	if ld.schema != nil && ld.rules == rules && slices.Equal(ld.mutators, mutators) {
		return nil
	}
	ld.rules, ld.mutators = rules, mutators
	ld.schema = ld.declared.Schema(rules, mutators)
	if ld.declared.Strict {
		ld.strict = namesOf(ld.schema, ld.declared)
	}
	if ld.schema.compiled != nil {
		return nil
	}
	ld.schema = new(*ld.schema) // The caller's may be shared.
	return ld.schema.Compile()
}

// under names the mutators, since their declarations join the rule set's and the fault may be theirs.
func under(mutators []Ref) string {
	text, separator := "", " under the mutators "
	for _, m := range mutators {
		text, separator = text+separator+m.Name, ", "
	}
	return text
}

// build returns the room as its file has it, or nil if the context ends first.
func build(ctx context.Context, l *Layout) *GameRoom {
	const pollEvery = 1024
	r := newBlankRoom(l)
	r.setRandom(l.file.Seed)
	for y, row := range l.file.TerrainRows {
		if ctx.Err() != nil {
			return nil
		}
		for x, terrain := range row {
			if terrain != l.tables.floor {
				r.SetTerrain(Tile{X: int32(x), Y: y}, terrain)
			}
		}
	}
	for i, p := range l.file.Placements {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil
		}
		r.insert(record{kind: p.Kind, facing: p.Facing, place: p.Tile.Cell(), tag: p.Tag}, l.file.ValuesOf(p))
	}
	return r
}

func check(report *Report, s *Schema) {
	report.checkPlayers()
	if s.Check != nil {
		s.Check(report.view, report)
	}
}
