package room

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
)

// compiledSource is a game in a rule language, before its rooms are built.
type compiledSource struct {
	Outline
	source *sourceFile
	schema func(level Stage) *Schema
}

// parse reads the file as JSON, unless a rule language knows it. It compiles a source of either form.
func (ld *loader) parse() (jsonDocument, error) {
	if source := ld.recognize(); source != nil {
		// The faults of bare text have no JSON to be noted in, so this document stays without any.
		document := parseDocument(ld.ctx, []byte(`{"source":""}`))
		return document, ld.compile(source, document)
	}
	document := parseDocument(ld.ctx, ld.source.Data)
	if !document.IsSource() {
		return document, nil
	}
	var languages []Ref
	for _, language := range ld.declared.Languages {
		languages = append(languages, language.Ref)
	}
	source := document.ReadSource(languages)
	if source == nil {
		return document, ld.failure(document)
	}
	return document, ld.compile(source, document)
}

func (ld *loader) recognize() *sourceFile {
	if len(ld.declared.Languages) == 0 || bytes.HasPrefix(ld.source.Data, []byte("{")) {
		return nil
	}
	text := string(charset.Decode(ld.source.Data))
	for _, language := range ld.declared.Languages {
		if language.Recognize != nil && language.Recognize(text) {
			return newSourceFile(language.Ref, text)
		}
	}
	return nil
}

func (ld *loader) compile(source *sourceFile, document jsonDocument) error {
	at := slices.IndexFunc(ld.declared.Languages, func(l Language) bool { return l.Ref == source.Language })
	outline, schema, err := ld.declared.Languages[at].Compile(source.Text)
	switch {
	case err != nil:
	case len(outline.Levels) == 0:
		err = errors.New("the game has no levels")
	case len(outline.Levels) > maxStages:
		err = fmt.Errorf("the game is past the %w of %d levels", commands.ErrLimit, maxStages)
	default:
		ld.compiled = &compiledSource{outline, source, schema}
		return ld.chooseLevel(source, len(outline.Levels))
	}
	failed, isPlaced := errors.AsType[*LoadError](err)
	if !isPlaced {
		failed = &LoadError{Faults: []Fault{{Line: 1, Column: 1, Err: err}}}
	}
	if !source.InJSON() {
		return &LoadError{File: ld.source.Name, Faults: failed.Faults}
	}
	for _, f := range failed.Faults {
		source.Fail(fmt.Errorf("line %d, column %d: %w", f.Line, f.Column, f.Err))
	}
	return ld.failure(document)
}

// chooseLevel joins the caller's choice with the file's. A file that names a level is one room.
func (ld *loader) chooseLevel(source *sourceFile, levels int) error {
	if source.Level != 0 {
		if ld.source.Level != 0 && ld.source.Level != 1 {
			return noSuchLevel(ld.source, 1)
		}
		ld.source.Level = Stage(source.Level)
	}
	if ld.source.Level < 0 || int(ld.source.Level) > levels {
		return noSuchLevel(ld.source, levels)
	}
	source.Level = int32(ld.source.Level)
	return nil
}

// loadLevels is loadItems for a source.
func (ld *loader) loadLevels() (*gameDescription, []*GameRoom, error) {
	c := ld.compiled
	file := &gameDescription{fileNotes: fileNotes{Name: c.Name, Author: c.Author}, Source: c.source}
	var rooms []*GameRoom
	for i, level := range c.Levels {
		stage := Stage(i + 1)
		if ld.source.Level != 0 && ld.source.Level != stage {
			continue
		}
		r, err := ld.loadLevel(stage)
		if err != nil {
			return nil, nil, err
		}
		rooms = append(rooms, r)
		file.Messages = append(file.Messages, level.Messages)
	}
	file.Messages = append(file.Messages, c.Ending)
	return file, rooms, nil
}

func (ld *loader) loadLevel(stage Stage) (*GameRoom, error) {
	c, level := ld.compiled, &ld.compiled.Levels[stage-1]
	notes := fileNotes{Name: fmt.Sprintf("Level %d", stage)}
	if ld.source.Level != 0 && c.Name != "" {
		notes = fileNotes{Name: fmt.Sprintf("%s, level %d", c.Name, stage), Author: c.Author}
	}
	// Each level is a room whose rule set is its own.
	ld.schema = nil
	ld.declared.Rules = []Ref{c.source.Language}
	ld.declared.Schema = func(Ref, []Ref) *Schema { return c.schema(stage) }
	document := c.source.Room(ld.ctx, notes, level.Map, level.Digest)
	r, err := ld.loadRoom(document)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: level %d: %w", ld.source.Name, stage, err)
	case ld.ctx.Err() != nil:
		return nil, ld.failure(document)
	case document.FaultCount() > 0:
		return nil, fmt.Errorf("%s: level %d: %w", ld.source.Name, stage, document.Faults()[0].Err)
	case r != nil:
		r.layout.warnings = c.Warnings
		if ld.source.Level == 0 {
			r.scratch = nil // A game keeps only the room's contents.
		}
	}
	return r, nil
}
