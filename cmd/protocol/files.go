package protocol

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/tailscale/hujson"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/replay"
)

type languageDescription struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Starter string `json:"starter,omitempty"`
}

func (c call) game() (reply, error) {
	k := c.session.kit
	languages := []languageDescription{}
	for _, language := range k.Catalog.Languages {
		languages = append(languages, languageDescription{language.Name, cmp.Or(language.Title, language.Name), language.Starter})
	}
	listed, err := k.List(c.ctx)
	return with(nil, struct {
		Name      string                `json:"name"`
		Title     string                `json:"title"`
		Rules     []string              `json:"rules"`
		Languages []languageDescription `json:"languages"`
		Rooms     []frontend.Listed     `json:"rooms"`
	}{k.Name, k.Title, k.RuleSets(), languages, listOf(listed)}), err
}

func (c call) read() (reply, error) {
	var file struct {
		Kind  playable.Kind `json:"kind"`
		Text  string        `json:"text"`
		Paths []string      `json:"paths"`
	}
	file.Kind, file.Paths = playable.File{Name: c.name, Data: c.file}.Kind(c.session.kit.Options...), []string{}
	if file.Kind != playable.Snapshot {
		file.Text = string(charset.Decode(c.file))
	}
	if file.Kind == playable.Game {
		file.Paths = listOf(pathsIn(file.Text))
	}
	return with(nil, file), nil
}

// pathsIn returns the paths among a game's rooms. A faulty game may have none: loading it tells why.
func pathsIn(gameText string) []string {
	if _, deep := jsontext.TooDeep(gameText, jsontext.MaxDepth); deep {
		return nil
	}
	standard, err := hujson.Standardize([]byte(gameText + "\n"))
	if err != nil {
		return nil
	}
	var paths []string
	for _, item := range gjson.GetBytes(standard, "rooms").Array() {
		if item.Type == gjson.String {
			paths = append(paths, item.Str)
		}
	}
	return paths
}

func (c call) load() (reply, error) {
	k := c.session.kit
	file := playable.File{Name: cmp.Or(c.name, "room"), Data: c.file, Folder: k.Rooms}
	if c.given["own"] {
		var err error
		file, err = k.Own(c.own)
		if err != nil {
			return nil, err
		}
	}
	file.Level = c.level
	if c.given["files"] {
		file.Folder = c.files
	}
	if c.level == 0 && playable.KindOfStart(c.name, c.file) == playable.Replay {
		return c.resume()
	}
	ctx, detach := untilDetached(c.ctx)
	defer detach()
	eng, err := file.Resume(ctx, k.Options...)
	if err != nil {
		return nil, err
	}
	return c.open(&slot{eng: eng})
}

// untilDetached returns a context that ends with a request's, but only until detach is called. An engine keeps the one
// that it was loaded under, and must outlive the request.
func untilDetached(request context.Context) (ctx context.Context, detach func() bool) {
	ctx, cancel := context.WithCancelCause(context.Background())
	return ctx, context.AfterFunc(request, func() { cancel(context.Cause(request)) })
}

func (c call) resume() (reply, error) {
	ctx, detach := untilDetached(c.ctx)
	defer detach()
	eng, err := replay.Resume(stoppable{c.ctx, bytes.NewReader(c.file)}, append(c.session.kit.Options, engine.WithContext(ctx))...)
	if err != nil && c.name != "" {
		err = fmt.Errorf("%s: %w", c.name, err)
	}
	if err != nil {
		return nil, err
	}
	return c.open(&slot{eng: eng})
}

// stoppable gives a replay a little at a time, and no more once its context has ended. That stops the play that it feeds.
type stoppable struct {
	ctx  context.Context
	text *bytes.Reader
}

func (s stoppable) Read(p []byte) (int, error) {
	const portionBytes = 4096
	if err := context.Cause(s.ctx); err != nil {
		return 0, err
	}
	return s.text.Read(p[:min(len(p), portionBytes)])
}

func (c call) verify() (reply, error) {
	verdict := replay.Verify(c.ctx, bytes.NewReader(c.file), replay.Options{Engine: c.session.kit.Options, Score: true})
	object, err := jsontext.Append(nil, verdict)
	if err != nil {
		return nil, err
	}
	return reply(nil).withMembersOf(report.AddScore(object, verdict.Score)), nil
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
