package protocol

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

// operation is one op: what it does, the keys that it needs, and those that it may have.
type operation struct {
	do         func(call) (reply, error)
	needs, may []string
}

var operations = map[string]operation{
	"load":     {do: call.load, needs: []string{"room"}},
	"resume":   {do: call.resume, needs: []string{"replay"}},
	"verify":   {do: call.verify, needs: []string{"replay"}},
	"fork":     {do: call.fork, needs: []string{"engine"}},
	"drop":     {do: call.drop, needs: []string{"engine"}},
	"state":    {do: call.state, needs: []string{"engine"}},
	"describe": {do: call.describe, needs: []string{"engine"}},
	"step":     {do: call.step, needs: []string{"engine", "input"}},
	"seek":     {do: call.seek, needs: []string{"engine", "frame"}},
	"rewind":   {do: call.rewind, needs: []string{"engine", "frames"}},
	"undo":     {do: call.undo, needs: []string{"engine"}},
	"redo":     {do: call.redo, needs: []string{"engine"}},
	"restart":  {do: call.restart, needs: []string{"engine"}},
	"amend":    {do: call.amend, needs: []string{"engine", "frame"}, may: []string{"delete", "input"}},
	"snapshot": {do: call.takeSnapshot, needs: []string{"engine"}},
	"restore":  {do: call.restore, needs: []string{"engine", "snapshot"}},
	"record":   {do: call.record, needs: []string{"engine"}, may: []string{"trace"}},
}

// call is one request being answered. If it names an engine, that one's slot is locked.
type call struct {
	request
	*slot
	ctx     context.Context
	session *Session
}

func (c call) load() (reply, error) { return c.open(engine.New([]byte(c.room), c.session.options...)) }

func (c call) resume() (reply, error) {
	return c.open(replay.Resume(strings.NewReader(c.replay), c.session.options...))
}

func (c call) fork() (reply, error) { return c.open(c.eng.Fork(), nil) }

// open issues the handle last, since a game's Look and HUD hooks may panic while the state is written.
func (c call) open(eng *engine.Engine, err error) (reply, error) {
	if err != nil {
		return nil, err
	}
	state := reply(nil).withState(eng)
	return append(reply(nil).with("engine", c.session.add(eng)), state...), nil
}

func (c call) drop() (reply, error) { return nil, c.session.remove(c.engine) }

func (c call) state() (reply, error) { return reply(nil).withState(c.eng), nil }

func (c call) verify() (reply, error) {
	verdict := replay.Verify(c.ctx, strings.NewReader(c.replay), replay.Options{Engine: c.session.options})
	return reply(nil).withMembers(verdict), nil
}

// change moves a fork, and keeps it only once the reply is whole, so that no error or panic changes anything.
func (c call) change(move func(*engine.Engine) error) (reply, error) {
	fork := c.eng.Fork()
	if err := move(fork); err != nil {
		return nil, err
	}
	r := reply(nil).withState(fork)
	c.eng = fork
	return r, nil
}

func (c call) seek() (reply, error) {
	return c.change(func(eng *engine.Engine) error { return eng.Seek(c.frame) })
}

func (c call) rewind() (reply, error) {
	return c.change(func(eng *engine.Engine) error { eng.Rewind(c.frames); return nil })
}

func (c call) undo() (reply, error) {
	return c.change(func(eng *engine.Engine) error { eng.Undo(); return nil })
}

func (c call) redo() (reply, error) {
	return c.change(func(eng *engine.Engine) error { eng.Redo(); return nil })
}

func (c call) restart() (reply, error) {
	return c.change(func(eng *engine.Engine) error { eng.Restart(); return nil })
}

func (c call) amend() (reply, error) {
	var script commands.Script
	scanner := c.scanInput()
	for scanner.Scan() {
		script = script.Append(scanner.Run().Batch, scanner.Run().Frames)
	}
	if err := scanner.Err(); err != nil {
		return nil, err
	}
	return c.change(func(eng *engine.Engine) error { return eng.Amend(c.frame, c.deleteFrames, script) })
}

func (c call) takeSnapshot() (reply, error) {
	data, err := c.eng.Snapshot().MarshalBinary()
	return reply(nil).with("snapshot", data), err
}

func (c call) restore() (reply, error) {
	data, err := base64.StdEncoding.DecodeString(c.snapshot)
	if err != nil {
		return nil, fmt.Errorf(`"snapshot" must be base64, not %.60q: %w`, c.snapshot, err)
	}
	var snapshot engine.Snapshot
	if err := snapshot.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	return c.change(func(eng *engine.Engine) error { return eng.Restore(snapshot) })
}

func (c call) record() (reply, error) {
	var options []replay.WriteOption
	if c.trace {
		options = append(options, replay.WithTrace())
	}
	var text replayText
	if err := replay.Write(&text, c.eng, options...); err != nil {
		return nil, err
	}
	return reply(nil).with("replay", string(text)), nil
}

// replayText gathers a replay, up to the limit.
type replayText []byte

func (t *replayText) Write(p []byte) (int, error) {
	if len(*t)+len(p) > MaxRequestBytes {
		return 0, fmt.Errorf("the replay is past the %w of %d bytes (64 MiB) for one reply", commands.ErrLimit, MaxRequestBytes)
	}
	*t = append(*t, p...)
	return len(p), nil
}
