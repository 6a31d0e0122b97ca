package state

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
)

// File is a room or a game that has been parsed, or compiled, once. Any level of it can then be opened at that level's own cost.
// It never changes, so any number of goroutines may use it at once.
//
// Its methods take a level that counts from 1. Level 0 is the whole file, which for one room is that room.
type File struct {
	catalog Catalog
	parsed  *roomfile.File
	// declared has the rules of each level, unless they come from program.
	declared []declaredRules
	program  *Program
	// tiles replace those of the program's level in a file from Redraw.
	tiles []string
}

// Name returns the name that the file has in errors.
func (f *File) Name() string { return f.parsed.Name }

// Catalog returns the catalog that the file was parsed with.
func (f *File) Catalog() Catalog { return f.catalog }

// Game returns the title, lives and messages of a game, or nil for one room. Do not change them.
func (f *File) Game() *room.GameDescription { return f.parsed.Game }

// IsGame reports whether the whole file is a game, even of one stage.
func (f *File) IsGame() bool { return f.parsed.Game != nil }

// IsList reports whether the file is a game whose levels have no files of their own, as in a source or a Sokoban collection.
func (f *File) IsList() bool { return f.IsGame() && !f.parsed.IsGameFile() }

// Levels returns the number of the last level.
func (f *File) Levels() room.Stage { return room.Stage(len(f.parsed.Levels)) }

// Paths returns, for each level of a game file, the path of its room file within the game's folder,
// or "" if the level stands in the game file itself.
func (f *File) Paths() []string { return slices.Clone(f.parsed.Paths) }

// Warnings returns the slips that do not keep the file from loading.
func (f *File) Warnings() []room.Fault { return slices.Clone(f.parsed.Warnings) }

// Room returns the description of a level as a stage of its game, or nil if the file has no such level or it cannot be read.
// Do not change what its slices hold.
func (f *File) Room(level room.Stage) *room.Description {
	index, err := f.indexOf(level)
	if err != nil {
		return nil
	}
	return f.parsed.Describe(index, false)
}

// WithStrictReads returns the file with [Catalog.Strict] set.
func (f *File) WithStrictReads() *File {
	strict := *f
	strict.catalog.Strict = true
	return &strict
}

// indexOf takes level 0 for one room, but not for a game.
func (f *File) indexOf(level room.Stage) (int, error) {
	switch {
	case level == 0 && !f.IsGame():
		return 0, nil
	case level < 1 || level > f.Levels():
		return 0, roomfile.NoSuchLevel(f.Name(), level, len(f.parsed.Levels))
	}
	return int(level) - 1, nil
}

// ID returns the id of a level or of the whole file, for much less than it costs to open. The rules' own checks do not run.
func (f *File) ID(ctx context.Context, level room.Stage) (id string, err error) {
	defer catch(0, &err)
	var builder room.Builder
	var ids []string
	err = f.eachRoom(ctx, level, func(r roomToBuild) error {
		id, err := builder.ID(ctx, r.schema, r.description)
		ids = append(ids, id)
		return err
	})
	switch {
	case err != nil:
		return "", err
	case level == 0 && f.IsGame():
		return f.parsed.Game.ID(ids), nil
	}
	return ids[0], nil
}

// Open builds a level or the whole file and sets it up. It returns frame 0, and the machine that plays it.
// A fault in a file gives a [*room.LoadError], and a context that ends its error.
func (f *File) Open(ctx context.Context, level room.Stage) (m *Machine, r *room.GameRoom, err error) {
	defer catch(0, &err)
	builder, wholeGame := f.newBuilder(), level == 0 && f.IsGame()
	var machines []*Machine
	var work int64
	err = f.eachRoom(ctx, level, func(next roomToBuild) error {
		built, err := builder.Room(ctx, next.schema, next.description)
		if err != nil || next.doomed {
			return err
		}
		spent, err := next.machine.setUp(built)
		work += spent
		if work > MaxWork {
			return fmt.Errorf("setting the rooms up is past the %w of %d units of work", commands.ErrLimit, MaxWork)
		}
		machines, r = append(machines, next.machine), built
		if wholeGame {
			builder.AddStage(built)
		}
		return err
	})
	if err == nil && wholeGame {
		r, err = builder.Game(f.parsed.Game)
		err = errors.Join(err, joinStages(machines))
	}
	if err != nil {
		return nil, nil, err
	}
	return machines[0], r, nil
}

func (f *File) newBuilder() *room.Builder {
	builder := &room.Builder{Strict: f.catalog.Strict}
	if builder.Strict && f.program == nil {
		for _, rules := range f.catalog.RuleRefs() {
			builder.Others = append(builder.Others, f.catalog.Schema(rules, f.catalog.MutatorRefs()))
		}
	}
	return builder
}

// roomToBuild is one level with its rules.
type roomToBuild struct {
	description *room.Description
	schema      *room.Schema
	// machine is new, since setting the room up completes it.
	machine *Machine
	// doomed says that the file has a fault already, so the room is built only to find more.
	doomed bool
}

// eachRoom visits the rooms that a level stands for. It gathers the [room.Flaws] that the visits return, with the faults
// from parsing, into one error. Any other error ends it at once.
func (f *File) eachRoom(ctx context.Context, level room.Stage, visit func(roomToBuild) error) error {
	first, end, err := f.span(level)
	if err != nil {
		return err
	}
	faults := f.parsed.NewFaults(ctx)
	for index := first; index < end && !faults.Full(); index++ {
		var flaws room.Flaws
		if d := f.parsed.Describe(index, level != 0 || !f.IsGame()); d != nil {
			next, err := f.withRules(index, d)
			if err == nil {
				next.doomed = faults.Any() || f.parsed.Levels[index].IsFaulty()
				err = visit(next)
			}
			if err != nil && !errors.As(err, &flaws) && ctx.Err() == nil {
				return f.inLevel(index, err)
			}
		}
		faults.Add(index, flaws)
	}
	return faults.Err()
}

// span returns the indexes of the rooms that a level stands for.
func (f *File) span(level room.Stage) (first, end int, err error) {
	switch {
	case level != 0:
		first, err = f.indexOf(level)
		return first, first + 1, err
	case f.Levels() > room.MaxStages:
		return 0, 0, fmt.Errorf("%s: the game is past the %w of %d rooms", f.Name(), commands.ErrLimit, room.MaxStages)
	}
	return 0, len(f.parsed.Levels), nil
}

func (f *File) withRules(index int, d *room.Description) (roomToBuild, error) {
	if f.program == nil {
		declared := f.declared[index]
		return roomToBuild{description: d, schema: declared.schema, machine: f.catalog.machine(d.Rules, d.Mutators)}, declared.err
	}
	machine := f.program.machineOf(f.parsed.Levels[index].Number, d.Rules)
	schema := machine.schema()
	return roomToBuild{description: d, schema: schema, machine: machine}, compileSchema(schema, d.Rules, nil)
}

// inLevel names the level in an error of its rules, if they are that level's own.
func (f *File) inLevel(index int, err error) error {
	if f.program == nil {
		return err
	}
	return fmt.Errorf("%s: level %d: %w", f.Name(), f.parsed.Levels[index].Number, err)
}
