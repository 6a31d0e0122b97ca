package roomfile

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

// places says where the parts of a level's description stand in JSON, as offsets.
type places struct {
	json *jsonsrc.Source
	// notes are the faults that were found while the level was read.
	notes []jsonsrc.Note
	// lacksEntity says that an entity could not be read.
	lacksEntity bool

	object int
	keys   []keyPlaces
	// path is "" unless the level has a file of its own, which the game names at pathOffset.
	path       string
	pathOffset int
}

// keyPlaces has the offsets of a key's value, and of its rows or objects.
type keyPlaces struct {
	name  room.KeyName
	value int
	items []int
}

// offsetOf falls back on the map for a place that the file does not have.
func (p *places) offsetOf(flaw room.Flaw) int {
	if flaw.Key == "" {
		return p.object
	}
	for _, key := range p.keys {
		switch {
		case key.name != flaw.Key:
		case flaw.Item < 0 || flaw.Item >= len(key.items):
			return key.value
		case flaw.Column < 0:
			return key.items[flaw.Item]
		default:
			return p.json.CharOffset(key.items[flaw.Item], flaw.Column)
		}
	}
	return p.keys[0].value
}

// inGame turns the faults of a level's own file into faults at its path in the game file.
func (p *places) inGame(notes []jsonsrc.Note) []jsonsrc.Note {
	if p.path == "" {
		return notes
	}
	var moved []jsonsrc.Note
	for _, f := range withWarningsFirst(Warnings(p.json.Text()), p.json.Locate(notes)) {
		err := &room.LoadError{File: fmt.Sprintf("%.200q", p.path), Faults: []room.Fault{f}}
		moved = append(moved, jsonsrc.Note{Offset: p.pathOffset, Err: err})
	}
	return moved
}

// withWarningsFirst puts a file's bad bytes before its faults, if it has any, since they are the likely cause.
func withWarningsFirst(badBytes, faults []room.Fault) []room.Fault {
	if len(faults) == 0 {
		return nil
	}
	return append(badBytes, faults...)
}

// Faults gathers what is wrong with the levels that are being loaded, so that it can all be told at once.
type Faults struct {
	ctx  context.Context
	file *File
	// notes are the faults of JSON, and others those of any other file.
	notes  []jsonsrc.Note
	others []error
	full   bool
}

// NewFaults starts with the file's faults outside its levels.
func (f *File) NewFaults(ctx context.Context) *Faults {
	faults := &Faults{ctx: ctx, file: f}
	faults.addNotes(f.notes)
	return faults
}

// Add notes all that is wrong with a level, counting from 0: what was found as it was read, and the flaws found since.
func (f *Faults) Add(index int, flaws room.Flaws) {
	const mostOthers = 20
	level := &f.file.Levels[index]
	if p := level.places; p != nil {
		notes := p.notes[:len(p.notes):len(p.notes)]
		for _, flaw := range flaws {
			if !flaw.Lack || !p.lacksEntity {
				notes = append(notes, jsonsrc.Note{Offset: p.offsetOf(flaw), Err: flaw.Err})
			}
		}
		f.addNotes(p.inGame(notes))
		return
	}
	err := level.Err
	if err == nil && len(flaws) > 0 {
		err = flaws[0].Err
		f.full = errors.Is(err, commands.ErrLimit)
	}
	if err != nil {
		f.others = append(f.others, fmt.Errorf("%s: level %d: %w", f.file.Name, level.Number, err))
		f.full = f.full || len(f.others) == mostOthers
	}
}

func (f *Faults) addNotes(notes []jsonsrc.Note) {
	for _, note := range notes {
		if !f.full {
			f.notes = append(f.notes, note)
			f.full = len(f.notes) == room.MaxFaults || errors.Is(note.Err, commands.ErrLimit)
		}
	}
}

// Any reports whether anything is wrong so far.
func (f *Faults) Any() bool { return len(f.notes)+len(f.others) > 0 }

// Full reports whether looking for more faults is pointless, as no more would be kept or the context has ended.
func (f *Faults) Full() bool { return f.full || f.ctx.Err() != nil }

// Err returns nil if nothing is wrong. The faults of a JSON file are a [*room.LoadError].
func (f *Faults) Err() error {
	switch json := f.file.json; {
	case f.ctx.Err() != nil:
		return fmt.Errorf("%s: stopped while loading: %w", f.file.Name, f.ctx.Err())
	case len(f.notes) > 0:
		return &room.LoadError{File: f.file.Name, Faults: withWarningsFirst(Warnings(json.Text()), json.Locate(f.notes))}
	}
	return errors.Join(f.others...)
}
