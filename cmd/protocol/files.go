package protocol

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

type languageDescription struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Starter string `json:"starter,omitempty"`
}

func (c call) game() (reply, error) {
	prepared := c.prepared
	languages := []languageDescription{}
	for _, language := range prepared.Catalog.Languages {
		languages = append(languages, languageDescription{language.Name, cmp.Or(language.Title, language.Name), language.Starter})
	}
	listed, err := prepared.List(c.ctx)
	return with(nil, struct {
		Name      string                `json:"name"`
		Title     string                `json:"title"`
		Rules     []string              `json:"rules"`
		Languages []languageDescription `json:"languages"`
		Rooms     []frontend.Listed     `json:"rooms"`
	}{prepared.Name, prepared.Title, prepared.RuleSets(), languages, listOf(listed)}), err
}

func (c call) read() (reply, error) {
	var file struct {
		Kind    playable.Kind `json:"kind"`
		Text    string        `json:"text"`
		Paths   []string      `json:"paths"`
		Warning string        `json:"warning,omitempty"`
	}
	given := playable.File{Name: c.name, Data: c.file}
	file.Kind, file.Paths = given.Kind(c.prepared.Options...), []string{}
	if file.Kind != playable.Snapshot {
		text := xmltext.Read(c.file)
		file.Text = text.Content
		if err := text.Err(); err != nil {
			file.Warning = err.Error()
		}
	}
	if file.Kind == playable.Game {
		file.Paths = listOf(slices.DeleteFunc(given.Paths(c.ctx, c.prepared.Options...), func(path string) bool { return path == "" }))
	}
	return with(nil, file), nil
}

// fileOf returns the file that a request with the keys of load names.
func (c call) fileOf(r *request) (file playable.File, err error) {
	file = playable.File{Name: cmp.Or(r.name, "room"), Data: r.file, Folder: c.prepared.Rooms}
	if r.given["own"] {
		file, err = c.prepared.Own(r.own)
	}
	file.Level = r.level
	if r.given["files"] {
		file.Folder = r.files
	}
	return file, err
}

func (c call) load() (reply, error) {
	file, err := c.fileOf(c.request)
	if err != nil {
		return nil, err
	}
	var eng *engine.Engine
	parsed, err := c.parse(file)
	switch other, isOther := errors.AsType[*playable.WrongKindError](err); {
	case err == nil:
		eng, err = playable.Start(c.ctx, parsed, c.level, c.prepared.Options...)
	case isOther && other.Kind == playable.Replay && c.level == 0:
		return c.resume()
	case isOther:
		eng, err = file.Resume(c.ctx, c.prepared.Options...)
	}
	if err != nil {
		return nil, err
	}
	opened := newSlot(eng)
	opened.source, opened.sourceLevel = parsed, room.Stage(c.level)
	return c.open(opened)
}

func (c call) resume() (reply, error) {
	eng, err := replay.Resume(bytes.NewReader(c.file), append(c.prepared.Options, engine.WithContext(c.ctx))...)
	if err != nil && c.name != "" {
		err = fmt.Errorf("%s: %w", c.name, err)
	}
	if err != nil {
		return nil, err
	}
	return c.open(newSlot(eng))
}

func (c call) record() (reply, error) {
	var options []replay.WriteOption
	if c.trace {
		options = append(options, replay.WithTrace())
	}
	text := replayText{ctx: c.ctx}
	if err := replay.Write(&text, c.eng, options...); err != nil {
		return nil, err
	}
	return only("replay", string(text.bytes)), nil
}

// replayText gathers a replay, up to the limit and until its context ends.
type replayText struct {
	ctx   context.Context
	bytes []byte
}

func (t *replayText) Write(p []byte) (int, error) {
	if len(t.bytes)+len(p) > MaxRequestBytes {
		return 0, fmt.Errorf("the replay is past the %w of %d bytes (64 MiB) for one reply", commands.ErrLimit, MaxRequestBytes)
	}
	t.bytes = append(t.bytes, p...)
	return len(p), context.Cause(t.ctx)
}
