package protocol_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func TestInputLeadsToThePresentOrToTheEnd(t *testing.T) {
	c := newClient(t, corridor)
	assert.Equal(t, `""`, c.ok(`{"op":"input","engine":1}`).Get("input").Raw)
	c.step("right*16 up+shoot wait*5")
	c.ok(`{"op":"seek","engine":1,"frame":10}`)
	assert.Equal(t, "right*10", c.ok(`{"op":"input","engine":1}`).Get("input").Str)
	assert.Equal(t, "right*16 up+shoot wait*5", c.ok(`{"op":"input","engine":1,"future":true}`).Get("input").Str)
}

func TestEventsAreThoseThatStepGave(t *testing.T) {
	c := newClient(t, corridor)
	played := c.step("right*8 wait*2030 right*72").Get("events")
	c.ok(`{"op":"rewind","engine":1,"frames":99}`)
	before := c.timeline()
	assert.Equal(t, played.Raw, c.ok(`{"op":"events","engine":1,"from":0,"to":2110}`).Get("events").Raw)
	assert.Equal(t, played.Get("#(frame==2062)#").Raw, c.ok(`{"op":"events","engine":1,"from":2062}`).Get("events").Raw)
	assert.Equal(t, "heart-taken", played.Get("#(frame==2062).type").Str)
	assert.Equal(t, "[]", c.ok(`{"op":"events","engine":1,"from":500}`).Get("events").Raw)
	assert.Equal(t, before, c.timeline())
}

func TestScoreCountsMovesAndNotBumps(t *testing.T) {
	c := newClient(t, `{"rules":"sokoban","map":["#@ $ .#"]}`)
	assert.Equal(t, "[false,0]", c.step("left").Get("[moved,score.moves]").Raw)
	assert.Equal(t, "[true,2,3,1]", c.step("right*2").Get("[moved,score.moves,score.active_frames,score.counters.pushes]").Raw)
	assert.Equal(t, "[1,0,32]", c.ok(`{"op":"undo","engine":1}`).Get("[score.moves,score.counters.pushes,camera.x]").Raw)
}

func TestAJumpToAFrameThatCannotBeDrawnChangesNothing(t *testing.T) {
	c := mutated(t, state.Mutator{HUD: func(v room.View, gauges []state.Gauge) []state.Gauge {
		if v.Frame() == 8 {
			panic("in the HUD")
		}
		return gauges
	}})
	c.step("right*32")
	c.ok(`{"op":"rewind","engine":1,"frames":3}`)
	c.ok(`{"op":"undo","engine":1}`)
	c.ok(`{"op":"undo","engine":1}`)
	for _, jump := range []string{`"undo"`, `"seek","frame":8`, `"rewind","frames":8`} {
		assert.Contains(t, c.send(`{"engine":1,"op":%s}`, jump).Get("error").Str, "in the HUD")
		assert.Equal(t, "[0,16,32]", span(c.ok(`{"op":"state","engine":1}`)))
	}
	for _, want := range []string{"[0,24,32]", "[0,29,32]", "[0,32,32]"} {
		assert.Equal(t, want, span(c.ok(`{"op":"redo","engine":1}`)))
	}
}

func allocatedBytes(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestGoingBackCostsNoMoreAfterLongPlay(t *testing.T) {
	cost := func(pairs int) uint64 {
		c := newClient(t, corridor)
		c.step(strings.Repeat("up down ", pairs) + "right*16")
		return allocatedBytes(func() {
			for _, op := range []string{`"rewind","frames":1`, `"undo"`, `"redo"`, `"undo"`, `"step","input":"right*8"`} {
				c.Answer(t.Context(), fmt.Appendf(nil, `{"engine":1,"op":%s}`, op))
			}
		})
	}
	assert.Less(t, cost(100_000), 2*cost(100))
}

func TestALongAmendCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := mutated(t, state.Mutator{Turn: func(f *state.Frame) {
		if f.Frame() == 1000 {
			cancel()
		}
		if f.Frame() == 100_000 {
			panic("it played on")
		}
	}})
	c.step("right")
	assert.Contains(t, string(c.Answer(ctx, []byte(`{"op":"amend","engine":1,"frame":2,"input":"wait*99999990"}`))), context.Canceled.Error())
	assert.Equal(t, "[0,1,1]", span(c.ok(`{"op":"state","engine":1}`)))
}

func TestResumingAndRecordingCanBeCancelled(t *testing.T) {
	c := newClient(t, corridor)
	c.step("up wait*99999")
	text := c.ok(`{"op":"record","engine":1}`).Get("replay").Raw
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, request := range []string{`{"op":"record","engine":1}`, `{"op":"resume","replay":` + text + `}`, `{"op":"load","room":` + text + `}`} {
		assert.Contains(t, string(c.Answer(ctx, []byte(request))), context.Canceled.Error(), "%.20s", request)
	}
}

func TestSolveGoesOnFromThePresentAndChangesNothing(t *testing.T) {
	c := newClient(t, `{"rules":"sokoban","map":["#######","#@ $ .#","#######"]}`)
	c.step("right")
	before := c.timeline()
	assert.Equal(t, `["solved","right*2",2]`, c.ok(`{"op":"solve","engine":1}`).Get("[status,input,frames]").Raw)
	assert.Equal(t, before, c.timeline())

	c = newClient(t, `{"rules":"sokoban","map":["######","#$@ .#","######"]}`)
	assert.Equal(t, `["unsolvable",""]`, c.ok(`{"op":"solve","engine":1}`).Get("[status,input]").Raw)
	c = newClient(t, `{"map":["@.....H","..#.#..","H.....C"]}`)
	assert.Equal(t, `["gave-up","states",""]`, c.ok(`{"op":"solve","engine":1,"max_states":2}`).Get("[status,reason,input]").Raw)
}
