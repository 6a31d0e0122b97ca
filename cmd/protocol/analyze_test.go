package protocol_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/cmd/game"
)

// shed is cleared by one push to the right. A push up or down, or a push to the left, loses it.
const shed = `{"rules":"sokoban","map":["   ", "@$.", "   "]}`

func TestAnalyzeStartsFromThePresentFrameAndChangesNothing(t *testing.T) {
	c := newClient(t, shed)
	assert.Equal(t, `["solved","right",1,true,1,true,"up right down"]`,
		c.ok(`{"op":"analyze","engine":1}`).Get("[status,input,moves,shortest,shortest_solutions,complete,trap]").Raw)
	c.step("up")
	before := c.timeline()
	reply := c.ok(`{"op":"analyze","engine":1}`)
	assert.Equal(t, `["down right",2]`, reply.Get("[input,moves]").Raw)
	assert.Equal(t, "needed", reply.Get(`mechanics.#(name=="event:pushed").need`).Str)
	assert.Equal(t, before, c.timeline())
}

func TestAnalyzeFindsTheMoveThatLostAPlay(t *testing.T) {
	c := newClient(t, shed)
	c.step("up right down left")
	assert.Equal(t, `["unsolvable"]`, c.ok(`{"op":"analyze","engine":1}`).Get("[status,lost_at]").Raw)
	for _, only := range []string{"null", "[]"} {
		assert.Equal(t, `["right",3]`, c.ok(`{"op":"analyze","engine":1,"played":true,"only":%s}`, only).Get("[input,lost_at]").Raw)
	}
}

func TestAnalyzeClaimsNothingPastItsBound(t *testing.T) {
	c := newClient(t, shed)
	assert.Equal(t, `[false]`, c.ok(`{"op":"analyze","engine":1,"positions":2}`).Get("[complete,dead_ends,trap]").Raw)
	assert.Equal(t, `[1,[]]`, c.ok(`{"op":"analyze","engine":1,"only":[]}`).Get("[moves,mechanics,dead_ends]").Raw)
	assert.Equal(t, `["event:pushed"]`, c.ok(`{"op":"analyze","engine":1,"only":["event:pushed"]}`).Get("mechanics.#.name").Raw)
	c.refuses(`{"op":"analyze","engine":1,"only":["rule:3"]}`, `"only": `)
	c.refuses(`{"op":"analyze","engine":1,"known":["hammer"]}`, `"known": `)
	c.refuses(`{"op":"analyze","engine":1,"positions":0}`, `"positions" must be`)
}

func TestAnalyzeTriesEditsOfThePresentLevel(t *testing.T) {
	const twoLevels = `{"rooms":[` + shed + `,{"rules":"sokoban","map":["@$#."]}]}`
	const repairs = `edits.#(status=="solved")#.[x,y,was,glyph,moves]`
	c := connect(t, game.Game{})
	c.ok(`{"op":"load","room":%s}`, twoLevels)
	c.step("right wait")
	c.ok(`{"op":"load","room":%s,"level":2}`, twoLevels)
	c.ok(`{"op":"fork","engine":2}`)
	for engine := 1; engine <= 3; engine++ {
		assert.Equal(t, `[[2,0,"#"," ",2]]`, c.ok(`{"op":"analyze","engine":%d,"edits":true}`, engine).Get(repairs).Raw, engine)
	}
	c.ok(`{"op":"restore","engine":1,"snapshot":%s}`, c.ok(`{"op":"snapshot","engine":2}`).Get("snapshot").Raw)
	c.refuses(`{"op":"analyze","engine":1,"edits":true}`, "not from a replay or a snapshot")
}

func TestExplainGivesEachMovesMechanics(t *testing.T) {
	const outline = "moves.#.[input,from,to,mechanics.#.name]"
	c := newClient(t, `{"rules":"sokoban","map":["@ $ ."]}`)
	assert.Equal(t, `[true]`, c.ok(`{"op":"explain","engine":1}`).Get("moves.#.opening").Raw)
	c.step("right wait right wait")
	assert.Equal(t, `[["right",3,3,["event:pushed:box","event:stepped:player"]]]`, c.ok(`{"op":"explain","engine":1}`).Get(outline).Raw)
	assert.Equal(t, `[["",0,0,[]],["right",1,1,["event:stepped:player"]],["right",3,3,["event:pushed:box","event:stepped:player"]]]`, c.ok(`{"op":"explain","engine":1,"from":0}`).Get(outline).Raw)
	assert.Equal(t, `[["right",1,1,["event:stepped:player"]]]`, c.ok(`{"op":"explain","engine":1,"from":1,"to":2}`).Get(outline).Raw)
	c.refuses(`{"op":"explain","engine":1,"from":3,"to":9}`, "timeline")
}
