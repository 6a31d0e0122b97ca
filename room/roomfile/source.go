package roomfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

const sourceKey = "source"

// ParseSource is [Parse] for the bare text of a game in a rule language.
func ParseSource(input Input, language room.Ref) *File {
	return &File{Name: input.Name, Source: newSource(language, input.Text.Content), Warnings: Warnings(input.Text)}
}

// newSource makes every line of the text end alike, so that a file is stored the same from any system.
func newSource(language room.Ref, text string) *room.Source {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return &room.Source{Language: language, Text: strings.ReplaceAll(text, "\r", "\n")}
}

// readSource reads a JSON object around a source. After a fault the file has no source.
func (p *parser) readSource(keys jsonsrc.Object) {
	value := keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number > room.GameFormat {
		value.Fail("%w format %d; this version reads sources of format %d", room.ErrUnsupported, number, room.GameFormat)
		return
	}
	name, written := keys.Need("rules"), keys.Need(sourceKey)
	if !name.Exists() {
		return
	}
	language, _ := readRef(p.file.json, "rule language", "", name, keys.Take("rules_version"), p.known.Languages)
	text, _ := written.Prose() // Its language knows which parts bear on play.
	source := newSource(language, text)
	source.Seed, _ = keys.Take("seed").Uint64()
	if level, ok := keys.Take("level").Int(1, room.MaxStages); ok {
		source.Level = room.Stage(level)
	}
	keys.Take("$schema").Prose()
	keys.RefuseRest(func() []string {
		return []string{"$schema", "format", "rules", "rules_version", "seed", "level", sourceKey}
	})
	if p.file.json.FaultCount() == 0 {
		p.file.Source, p.file.sourceOffset = source, written.Offset()
	}
}

// SetOutline gives a source the levels that its language has compiled. A source that names one level is that room alone.
func (f *File) SetOutline(outline room.Outline) error {
	// So far the file has a warning only if it had bad bytes. A language warns of them where they bear on play.
	lost := slices.IndexFunc(outline.Warnings, func(w room.Fault) bool { return errors.Is(w.Err, charset.ErrNotUTF8) })
	switch {
	case lost >= 0 && len(f.Warnings) > 0:
		f.Warnings = nil // It may name a title, and this names the line that matters.
		return f.Refuse(&room.LoadError{Faults: outline.Warnings[lost : lost+1]})
	case len(outline.Levels) == 0:
		return f.Refuse(errors.New("the game has no levels"))
	case len(outline.Levels) > room.MaxStages:
		return f.Refuse(fmt.Errorf("the game is past the %w of %d levels", commands.ErrLimit, room.MaxStages))
	case int(f.Source.Level) > len(outline.Levels):
		return NoSuchLevel(f.Name, f.Source.Level, len(outline.Levels))
	}
	f.Warnings = slices.Concat(f.Warnings, outline.Warnings)
	f.Game = &room.GameDescription{Notes: room.Notes{Name: outline.Name, Author: outline.Author}, Source: f.Source}
	for i, level := range outline.Levels {
		d := &room.Description{Rules: f.Source.Language, Seed: f.Source.Seed, Source: f.Source}
		d.Name = fmt.Sprintf("Level %d", i+1)
		SetLevel(d, level)
		f.Levels = append(f.Levels, Level{Room: d, Number: room.Stage(i + 1)})
		f.Game.Messages = append(f.Game.Messages, level.Messages)
	}
	f.Game.Messages = append(f.Game.Messages, outline.Ending)
	if chosen := f.Source.Level; chosen != 0 {
		f.Levels = []Level{{Room: f.Describe(int(chosen)-1, true), Number: chosen}}
		f.Game = nil
	}
	return nil
}

// SetLevel gives a description the map and the digest of a compiled level.
func SetLevel(d *room.Description, level room.Level) {
	d.Map, d.Digest = level.Map, level.Digest
	if len(level.Tiles) > 0 {
		d.Width, d.Height = int32(utf8.RuneCountInString(level.Tiles[0])), int32(len(level.Tiles))
	}
}

// standAlone makes a stage of a source a room of its own, which has the game's title and is stored with its number.
func (f *File) standAlone(d *room.Description, level room.Stage) {
	d.Source = new(*f.Source)
	d.Source.Level = level
	if f.Game != nil && f.Game.Name != "" {
		d.Notes = room.Notes{Name: fmt.Sprintf("%s, level %d", f.Game.Name, level), Author: f.Game.Author}
	}
}

// Refuse returns a language's error about the source as a [*room.LoadError] of this file.
func (f *File) Refuse(err error) error {
	faults := []room.Fault{{Line: 1, Column: 1, Err: err}}
	if placed, ok := errors.AsType[*room.LoadError](err); ok {
		faults = placed.Faults
	}
	if f.json != nil {
		var notes []jsonsrc.Note
		for _, fault := range faults[:min(len(faults), room.MaxFaults)] {
			inText := fmt.Errorf("line %d, column %d: %w", fault.Line, fault.Column, fault.Err)
			notes = append(notes, jsonsrc.Note{Offset: f.sourceOffset, Err: inText})
		}
		faults = f.json.Locate(notes)
	}
	return &room.LoadError{File: f.Name, Faults: slices.Concat(f.Warnings, faults)}
}

// NoSuchLevel returns the error for a level that a file does not have.
func NoSuchLevel(name string, level room.Stage, levels int) error {
	return fmt.Errorf("%s: there is no level %d; the levels are 1 to %d", name, level, levels)
}
