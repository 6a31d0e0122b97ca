package protocol_test

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func playedInGo(t *testing.T, text string) *engine.Engine {
	eng, err := engine.New([]byte(corridor))
	require.NoError(t, err)
	script, err := commands.Parse(text)
	require.NoError(t, err)
	for batch := range script.Batches() {
		_, err := eng.Update(batch)
		require.NoError(t, err)
	}
	return eng
}

func TestRepliesHoldWhatGoGives(t *testing.T) {
	const script = "right*20 up+shoot wait*300 right*8"
	c, eng := newClient(t, corridor), playedInGo(t, script)
	assert.Equal(t, string(eng.StateJSON()), c.step(script).Get("state").Raw)

	var plain, traced strings.Builder
	require.NoError(t, replay.Write(&plain, eng))
	require.NoError(t, replay.Write(&traced, eng, replay.WithTrace()))
	assert.Equal(t, plain.String(), c.ok(`{"op":"record","engine":1}`).Get("replay").Str)
	assert.Equal(t, traced.String(), c.ok(`{"op":"record","engine":1,"trace":true}`).Get("replay").Str)

	snapshot, err := eng.Snapshot().MarshalBinary()
	require.NoError(t, err)
	assert.Equal(t, base64.StdEncoding.EncodeToString(snapshot), c.ok(`{"op":"snapshot","engine":1}`).Get("snapshot").Str)
}

func TestStepGivesEveryFramesEventsAndStopsAtTheEnd(t *testing.T) {
	c := newClient(t, corridor)
	assert.Equal(t, "[]", c.step("").Get("events").Raw)
	reply := c.step("right*99999999")
	assert.Equal(t, "[0,80,80]", span(reply))
	assert.Equal(t, `[["started",1],["heart-taken",32],["chest-opened",32],["jewel-taken",80],["cleared",80]]`,
		reply.Get(`events.#(type!="stepped")#.[type,frame]`).Raw)
	assert.Equal(t, "[]", c.step("right*99999999").Get("events").Raw)
}

func TestMovingThroughTheTimeline(t *testing.T) {
	c := newClient(t, corridor)
	c.step("right*24")
	for _, move := range [][2]string{
		{`"undo"`, "[0,16,24]"},
		{`"redo"`, "[0,24,24]"},
		{`"restart"`, "[0,0,24]"},
		{`"redo"`, "[0,24,24]"},
		{`"rewind","frames":5`, "[0,19,24]"},
		{`"rewind","frames":18446744073709551615`, "[0,0,24]"},
		{`"seek","frame":2.4e1`, "[0,24,24]"},
		{`"amend","frame":1,"input":"wait*3"`, "[0,27,27]"},
		{`"amend","frame":4,"delete":8,"input":null`, "[0,19,19]"},
		{`"seek","frame":10.0`, "[0,10,19]"},
		{`"step","input":"left"`, "[0,11,11]"},
	} {
		assert.Equal(t, move[1], span(c.ok(`{"engine":1,"op":%s}`, move[0])), move[0])
	}
}

func TestRestoreTakesAnotherRoomsSnapshot(t *testing.T) {
	c := newClient(t, corridor)
	hash := c.step("right*9").Get("state.hash").Str
	c.ok(`{"op":"load","room":{"rules":"sokoban","map":["@$."]}}`)
	assert.Equal(t, `[["up","right","down","left","giveup"],["up","right","down","left"]]`, c.ok(`{"op":"describe","engine":2}`).Get("[player_commands,moves]").Raw)
	assert.Equal(t, `[true,true,"$","goal"]`, c.ok(`{"op":"describe","engine":2}`).Get(`[turn_based,kinds.player.player,kinds.box.glyph,terrain.\.]`).Raw)

	reply := c.ok(`{"op":"restore","engine":2,"snapshot":%s}`, c.ok(`{"op":"snapshot","engine":1}`).Get("snapshot").Raw)
	assert.Equal(t, "[9,9,9]", span(reply))
	assert.Equal(t, hash, reply.Get("state.hash").Str)
	description := c.ok(`{"op":"describe","engine":2}`)
	assert.Equal(t, `["Corridor","eggerland",false]`, description.Get("[name,rules,turn_based]").Raw)
	c.ok(`{"op":"load","room":%s}`, description.Get("room").Raw)
	assert.Equal(t, description.Raw, c.ok(`{"op":"describe","engine":3}`).Raw)
}

func TestDescribeListsTheGlyphsThatLoad(t *testing.T) {
	c := newClient(t, corridor)
	c.ok(`{"op":"load","room":{"rules":"sokoban","map":["@$."]}}`)
	described := map[string]gjson.Result{
		"eggerland": c.ok(`{"op":"describe","engine":1}`).Get("glyphs"),
		"sokoban":   c.ok(`{"op":"describe","engine":2}`).Get("glyphs"),
	}
	for rules, glyphs := range described {
		for char := ' '; char <= '~'; char++ {
			_, err := engine.New(fmt.Appendf(nil, `{"rules":%q,"map":[%q]}`, rules, string(char)))
			unknown := err != nil && strings.Contains(err.Error(), "unknown glyph")
			assert.Equal(t, !unknown, glyphs.Map()[string(char)].Exists(), "%s: %q", rules, char)
		}
	}
	assert.JSONEq(t, `{"terrain":"floor","kind":"heart","field":"shots","value":2}`, described["eggerland"].Get("h").Raw)
	assert.JSONEq(t, `{"terrain":"goal","kind":"box"}`, described["sokoban"].Map()["*"].Raw)
}

func TestResumeAndVerify(t *testing.T) {
	c := newClient(t, corridor)
	hash := c.step("right*80").Get("state.hash").Raw
	good := c.ok(`{"op":"record","engine":1}`).Get("replay").Raw
	assert.Equal(t, `[2,0,80]`, c.ok(`{"op":"resume","replay":%s}`, good).Get("[engine,first,last]").Raw)
	assert.Equal(t, `["ok",80,"cleared",`+hash+`]`, c.ok(`{"op":"verify","replay":%s}`, good).Get("[status,frames,phase,hash]").Raw)

	bad := strings.Replace(good, "right*80", "right*8 left*72", 1)
	assert.Equal(t, `["desync",9]`, c.ok(`{"op":"verify","replay":%s}`, bad).Get("[status,frame]").Raw)
	assert.Equal(t, "invalid", c.ok(`{"op":"verify","replay":""}`).Get("status").Str)
	c.refuses(`{"op":"resume","replay":`+bad+`}`, "desync at frame 9")
}

func TestForksAreApartAndHandlesAreNotReused(t *testing.T) {
	c := newClient(t, corridor)
	assert.Equal(t, "2", c.ok(`{"op":"fork","engine":1}`).Get("engine").Raw)
	c.step("right")
	assert.Equal(t, "[0,0,0]", span(c.ok(`{"op":"state","engine":2}`)))
	assert.JSONEq(t, `{"ok":true}`, c.ok(`{"op":"drop","engine":2}`).Raw)
	assert.Equal(t, "3", c.ok(`{"op":"fork","engine":1}`).Get("engine").Raw)
	c.refuses(`{"op":"drop","engine":2}`, "engine 2 was dropped")
	_, err := c.Step(2, nil)
	assert.EqualError(t, err, "engine 2 was dropped")
}

// mutated returns a client whose room runs under a mutator that only its session knows.
func mutated(t *testing.T, m state.Mutator) client {
	m.Name, m.Version = "own", 1
	return newClient(t, `{"map":["@.H..C"],"mutators":["own"]}`, engine.WithMutators(m))
}

func TestOwnMutatorsReachResumeAndVerify(t *testing.T) {
	c := mutated(t, state.Mutator{})
	c.step("right")
	text := c.ok(`{"op":"record","engine":1}`).Get("replay").Raw
	assert.Equal(t, "[0,1,1]", span(c.ok(`{"op":"resume","replay":%s}`, text)))
	assert.Equal(t, "ok", c.ok(`{"op":"verify","replay":%s}`, text).Get("status").Str)
}

func TestPanicsChangeNothing(t *testing.T) {
	c := mutated(t, state.Mutator{
		Turn: func(f *state.Frame) {
			if f.Batch().Has(commands.Power) {
				panic("in a turn")
			}
		},
		HUD: func(v room.View, gauges []state.Gauge) []state.Gauge {
			if v.Frame() == 35 {
				panic("in the HUD")
			}
			return gauges
		},
	})
	c.step("right*32")
	for _, present := range []int{32, 24, 16} {
		c.refuses(`{"op":"step","engine":1,"input":"power"}`, "in a turn")
		c.refuses(`{"op":"step","engine":1,"input":"left*300 power"}`, "in a turn")
		c.refuses(fmt.Sprintf(`{"op":"step","engine":1,"input":"left*%d"}`, 35-present), "in the HUD")
		c.refuses(fmt.Sprintf(`{"op":"amend","engine":1,"frame":1,"input":"wait*%d"}`, 35-present), "in the HUD")
		c.refuses(`{"op":"amend","engine":1,"frame":2,"input":"power"}`, "in a turn")
		before := c.timeline()
		_, err := c.Step(1, commands.Batch{commands.Power})
		require.ErrorContains(t, err, "in a turn")
		assert.Equal(t, before, c.timeline())
		c.ok(`{"op":"undo","engine":1}`)
	}
}

func TestEndlessEventsMeetALimit(t *testing.T) {
	c := mutated(t, state.Mutator{Turn: func(f *state.Frame) {
		for range 1000 {
			f.EmitAt("ticked", room.Tile{})
		}
	}})
	c.refuses(`{"op":"step","engine":1,"input":"up wait*99999999"}`, "limit of 1000000 events")
}

func TestALongStepCanBeCancelled(t *testing.T) {
	c := newClient(t, corridor)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	assert.Contains(t, string(c.Answer(ctx, []byte(`{"op":"step","engine":1,"input":"wait*99999999"}`))), context.Canceled.Error())
	assert.Equal(t, "[0,0,0]", span(c.ok(`{"op":"state","engine":1}`)))
}

func TestDirectStepPlaysAsARequestDoes(t *testing.T) {
	direct, scripted := newClient(t, corridor), newClient(t, corridor)
	for _, batch := range []commands.Batch{nil, {commands.Up}, {commands.Down, commands.Shoot}, {commands.GiveUp}} {
		outcome, err := direct.Step(1, batch)
		require.NoError(t, err)
		got := fmt.Sprintf(`[%d,"%s","%s"]`, outcome.Frame, outcome.Hash, outcome.Phase)
		assert.Equal(t, scripted.step(batch.String()).Get("state.[frame,hash,phase]").Raw, got)
	}
	_, err := direct.Step(1, commands.Batch{"fly"})
	require.ErrorContains(t, err, "fly")
	assert.Equal(t, scripted.timeline(), direct.timeline())
}

func TestDirectStepAllocatesOnlyForHistory(t *testing.T) {
	c := newClient(t, corridor)
	assert.Less(t, testing.AllocsPerRun(1, func() {
		for range 1000 {
			_, _ = c.Step(1, commands.Batch{commands.Up})
		}
	}), 100.0)
}

func TestThreadsTakeTurnsOnOneEngine(t *testing.T) {
	c := newClient(t, corridor)
	var threads sync.WaitGroup
	for range 8 {
		threads.Go(func() {
			for range 25 {
				_, _ = c.Step(1, commands.Batch{commands.Up})
				for _, request := range []string{`"step","input":"up"`, `"fork"`, `"redo"`} {
					c.Answer(t.Context(), []byte(`{"engine":1,"op":`+request+`}`))
				}
			}
		})
	}
	threads.Wait()
	assert.Equal(t, "[202,400]", c.ok(`{"op":"fork","engine":1}`).Get("[engine,last]").Raw)
}

func BenchmarkStepRequest(b *testing.B) {
	c, request := newClient(b, corridor), []byte(`{"op":"step","engine":1,"input":"up"}`)
	for b.Loop() {
		c.Answer(b.Context(), request)
	}
}

func BenchmarkDirectStep(b *testing.B) {
	c := newClient(b, corridor)
	for b.Loop() {
		_, _ = c.Step(1, commands.Batch{commands.Up})
	}
}
