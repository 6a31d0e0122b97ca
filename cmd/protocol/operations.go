package protocol

import (
	"context"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
)

// operation is one op: what it does, the keys that it needs, those of which it needs exactly one, and those that it may have.
type operation struct {
	do                func(call) (reply, error)
	needs, oneOf, may []string
}

var operations = map[string]operation{
	"game":   {do: call.game},
	"read":   {do: call.read, oneOf: []string{"room", "data"}, may: []string{"name"}},
	"load":   loadOperation(),
	"resume": {do: call.resume, oneOf: []string{"replay", "data"}, may: []string{"name"}},
	"verify": {do: call.verify, oneOf: []string{"replay", "data"}, may: []string{"name", "rooms", "require_cleared", "max_frames", "timeout_ms"}},
	"record": {do: call.record, needs: []string{"engine"}, may: []string{"trace"}},

	"publish": {do: call.publish, needs: []string{"page"}, may: []string{"room", "data", "own", "name", "files", "title"}},
	"outline": {do: call.outline, oneOf: []string{"room", "data", "own"}, may: []string{"name", "level", "files"}},

	"fork":     {do: call.fork, needs: []string{"engine"}},
	"drop":     {do: call.drop, oneOf: []string{"engine", "gym", "position"}},
	"state":    {do: call.state, needs: []string{"engine"}},
	"describe": {do: call.describe, oneOf: []string{"engine", "rules"}},
	"step":     {do: call.step, needs: []string{"engine", "input"}, may: []string{"settle"}},

	"solve":   {do: call.solve, needs: []string{"engine"}, may: []string{"timeout_ms", "max_states", "one_stage", "without"}},
	"analyze": {do: call.analyze, needs: []string{"engine"}, may: []string{"timeout_ms", "positions", "played", "edits", "known", "only"}},
	"explain": {do: call.explain, needs: []string{"engine"}, may: []string{"from", "to"}},

	"seek":     {do: call.seek, needs: []string{"engine", "frame"}},
	"rewind":   {do: call.rewind, needs: []string{"engine", "frames"}},
	"undo":     {do: call.undo, needs: []string{"engine"}},
	"redo":     {do: call.redo, needs: []string{"engine"}},
	"restart":  {do: call.restart, needs: []string{"engine"}},
	"amend":    {do: call.amend, needs: []string{"engine", "frame"}, may: []string{"delete", "input"}},
	"input":    {do: call.timelineInput, needs: []string{"engine"}, may: []string{"future"}},
	"events":   {do: call.events, needs: []string{"engine", "from"}, may: []string{"to"}},
	"snapshot": {do: call.snapshot, needs: []string{"engine"}},
	"restore":  {do: call.restore, needs: []string{"engine", "snapshot"}},

	"gym": {
		do: call.openGym, oneOf: []string{"room", "data", "own"},
		may: []string{"name", "files", "levels", "envs", "max_steps", "threads"},
	},
	"gym_seed":    {do: onGym(call.seedGym), needs: []string{"gym", "seeds"}},
	"gym_save":    {do: onGym(call.savePosition), needs: []string{"gym"}, may: []string{"env"}},
	"gym_restore": {do: onGym(call.restorePosition), needs: []string{"gym", "position"}, may: []string{"env"}},
	"gym_episode": {do: onGym(call.openEpisode), needs: []string{"gym"}, may: []string{"env"}},
	"gym_picture": {do: onGym(call.gymPicture), needs: []string{"gym"}, may: []string{"env"}},

	"art":     {do: call.useArt, needs: []string{"art"}},
	"sounds":  {do: call.sounds},
	"picture": {do: call.picture, needs: []string{"engine"}, may: []string{"scale"}},
	"sprite": {
		do: call.sprite, oneOf: []string{"terrain", "mark", "kind"},
		may: []string{"engine", "mode", "look", "facing", "pose", "size"},
	},
}

// loadOperation has the keys that name a file of levels, which an item of verify's "rooms" has too.
func loadOperation() operation {
	return operation{do: call.load, oneOf: []string{"room", "data", "own"}, may: []string{"name", "level", "files"}}
}

// call is one request being answered. If it names an engine, that one's slot is locked.
type call struct {
	*request
	*slot
	ctx     context.Context
	session *Session
	// prepared is the session's game as it was when the request came.
	prepared *frontend.Game
}

func (c call) state() (reply, error) { return present(c.eng) }

func (c call) fork() (reply, error) { return c.open(c.slot.fork()) }

func (c call) drop() (reply, error) {
	switch {
	case c.given["gym"]:
		return nil, c.session.gyms.remove(c.gym)
	case c.given["position"]:
		return nil, c.session.positions.remove(c.position)
	}
	return nil, c.session.engines.remove(c.engine)
}

// open issues the handle last, since writing the state may fail.
func (c call) open(opened *slot) (reply, error) {
	r, err := present(opened.eng)
	if err != nil {
		return nil, err
	}
	return append(only("engine", c.session.engines.add(opened)), r...), nil
}
