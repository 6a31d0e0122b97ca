package room

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
)

// The limits that the rooms of one game share, beside MaxEntities.
const (
	// maxGameTiles is two of the largest maps.
	maxGameTiles = 2 * MaxMapTiles * MaxMapTiles
	// maxBoardBytes is for the boards, with their spares.
	maxBoardBytes = 32 << 20
)

// Builder makes one room, or the rooms of one game, from their descriptions. The zero value is ready.
// Most programs call engine.New instead, which also lets the rules set each room up.
type Builder struct {
	// Strict makes it a fault to read a field as another type than its own, or to ask for a field, kind, group
	// or key that neither the room's schema nor any of Others declares. Otherwise such a slip reads as zero.
	Strict bool
	Others []*Schema

	// names are those that a strict room of the schema namesFor may ask for.
	names    *declaredNames
	namesFor *Schema
	// These count all the rooms so far.
	tiles, entities int
	boardWords      int64
	stages          []*Snapshot
}

// ID returns the id that a room will have, for much less than it costs to build. Its errors are those of [Builder.Room],
// but the rule set's own checks do not run.
func (b *Builder) ID(ctx context.Context, s *Schema, d *Description) (string, error) {
	report := &Report{ctx: ctx}
	p := b.plan(s, d, report)
	if err := report.err(); err != nil {
		return "", err
	}
	return p.id(), nil
}

// Room builds a room under a compiled schema. Its error is [Flaws], or the context's.
func (b *Builder) Room(ctx context.Context, s *Schema, d *Description) (*GameRoom, error) {
	report := &Report{ctx: ctx}
	p := b.plan(s, d, report)
	if p == nil {
		return nil, report.err()
	}
	if b.Strict && b.namesFor != s {
		b.names, b.namesFor = namesOf(s, b.Others), s
	}
	layout := newLayout(p)
	layout.strict = b.names
	r := fill(ctx, layout)
	if r == nil {
		return nil, ctx.Err()
	}
	layout.beyond = r.findBeyond()
	report.view = r.View
	report.checkPlayers()
	if s.Check != nil {
		s.Check(r.View, report)
	}
	if err := report.err(); err != nil {
		return nil, err
	}
	return r, nil
}

// plan returns nil if the report has a flaw that leaves nothing to build.
func (b *Builder) plan(s *Schema, d *Description, report *Report) *plan {
	if s.compiled == nil {
		report.failAll(errors.New("the schema has not been compiled"))
		return nil
	}
	p := newPlan(s.compiled, d, report)
	if p == nil {
		return nil
	}
	if err := b.count(p); err != nil {
		report.failAll(err)
		return nil
	}
	return p
}

// count adds a room toward the limits of a game, before it is built.
func (b *Builder) count(p *plan) error {
	b.tiles += int(p.Width * p.Height)
	b.entities += len(p.placements)
	if b.tiles > maxGameTiles || b.entities > MaxEntities {
		return fmt.Errorf("the game's rooms are past the %w of %d tiles or %d entities in all", commands.ErrLimit, maxGameTiles, MaxEntities)
	}
	b.boardWords += int64(len(p.tables.board.salts)) * int64((p.Width*p.Height+wordBits-1)/wordBits)
	if b.boardWords > maxBoardBytes/8 {
		return fmt.Errorf("the boards, with a bit for each object on each tile, are past the %w of %d bytes (32 MiB) in all", commands.ErrLimit, maxBoardBytes)
	}
	return nil
}

// fill returns a room with its terrain and entities in place, or nil if the context ends first.
func fill(ctx context.Context, l *Layout) *GameRoom {
	const pollEvery = 1024
	r := newBlankRoom(l)
	r.setRandom(l.file.Seed)
	for y, row := range l.file.terrainRows {
		if ctx.Err() != nil {
			return nil
		}
		for x, terrain := range row {
			if terrain != l.tables.floor {
				r.SetTerrain(Tile{X: int32(x), Y: y}, terrain)
			}
		}
	}
	for i, p := range l.file.placements {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return nil
		}
		r.insert(record{kind: p.kind, facing: p.facing, place: p.tile.Cell(), tag: p.tag}, l.file.valuesOf(p))
	}
	return r
}

// AddStage takes over a room that it built and that has been set up, as the next stage of a game.
func (b *Builder) AddStage(r *GameRoom) {
	b.stages = append(b.stages, &Snapshot{contents: new(r.contents)})
}

// Game joins the stages, and returns the game's frame 0.
func (b *Builder) Game(d *GameDescription) (*GameRoom, error) {
	if len(b.stages) == 0 || len(d.Messages) != len(b.stages)+1 {
		return nil, errors.New("a game needs a stage, and a list of messages before each stage and after the last")
	}
	g := &Game{file: d, starts: b.stages}
	for i, start := range g.starts {
		c := start.contents
		c.layout.game = g
		c.layout.stage = Stage(i + 1)
		for _, f := range c.appendGameFacts(nil) {
			if c.layout.tables.fields.index(f.name) >= 0 {
				return nil, fmt.Errorf("rule set %q cannot be played in a game, which has a field %q of its own", c.layout.Rules().Name, f.name)
			}
		}
		c.sum += c.gameSum()
	}
	first := g.starts[0].Room()
	first.setStanding(standing{lives: d.Lives})
	Drive(first).EndTry() // Its set-up may have ended it.
	return first, nil
}
