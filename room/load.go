package room

import (
	"context"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room/internal/roomfile"
)

// Declarations tell the loader which rule sets and mutators there are.
type Declarations struct {
	Rules, Mutators []Ref
	// Schema returns the schema of one of those rule sets under some of those mutators.
	Schema func(rules Ref, mutators []Ref) *Schema
	// Strict makes it a fault to read a field as another type than its own, or to ask for a field, kind, group
	// or key that none of them declares. Otherwise such a slip reads as zero.
	Strict bool
}

// Load reads a room file, which file names in errors. A fault in the file gives a [*LoadError].
// Most programs call engine.New instead, which also runs the rule set's set-up.
func Load(file string, data []byte, declared Declarations) (*GameRoom, error) {
	return LoadContext(context.Background(), file, data, declared)
}

// LoadContext is [Load], but stops with the context's error when that ends.
func LoadContext(ctx context.Context, file string, data []byte, declared Declarations) (*GameRoom, error) {
	if len(data) > MaxFileBytes {
		err := fmt.Errorf("the file is past the %w of %d bytes (64 MiB)", commands.ErrLimit, MaxFileBytes)
		return nil, &LoadError{File: file, Faults: []Fault{{Line: 1, Column: 1, Path: "$", Err: err}}}
	}
	reader, known := roomfile.Open(ctx, data, declared.Rules, declared.Mutators)
	if !known {
		return nil, failure(ctx, file, reader)
	}
	s := declared.Schema(reader.Rules, reader.Mutators)
	compiled, err := s.tables()
	if err != nil {
		return nil, fmt.Errorf("rule set %q%s is declared wrongly: %w", reader.Rules.Name, under(reader.Mutators), err)
	}
	if !reader.ReadRest(compiled) {
		return nil, failure(ctx, file, reader)
	}
	layout := newLayout(reader.File)
	if declared.Strict {
		layout.strict = namesOf(s, declared)
	}
	r := build(ctx, layout)
	if r != nil {
		layout.beyond = r.findBeyond()
		check(&Report{reader, r.View}, s)
	}
	if err := failure(ctx, file, reader); err != nil {
		return nil, err
	}
	return r, nil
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
			if terrain != l.tables.Floor {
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
	if t := &report.view.Layout().tables; t.PlayerKind != 0 {
		report.One(t.Kinds[t.PlayerKind].Name)
	}
	if s.Check != nil {
		s.Check(report.view, report)
	}
}
