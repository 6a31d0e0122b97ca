package state_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// bodiesYard has pushable bodies of the kinds x, y and z, a hero to whom each h belongs, nettles, and a key to pick up.
func bodiesYard(play func(*state.Frame)) state.Rules {
	const movable = room.Solid | room.Pushable
	rules := yard()
	rules.Seats, rules.TurnBased, rules.Play = 3, true, play
	rules.Kinds[heroAt].Traits = movable
	for _, glyph := range "xyzh" {
		rules.Kinds = append(rules.Kinds, state.Kind{Name: room.Kind(glyph), Glyph: byte(glyph), Traits: movable})
	}
	rules.Kinds = append(rules.Kinds,
		state.Kind{Name: "nettle", Glyph: 'n', Traits: room.Obstacle},
		state.Kind{Name: "key", Glyph: 'k', Arrive: func(f *state.Frame, key room.Entity) { f.End(key) }},
		state.Kind{Name: "door", Glyph: 'D', Arrive: func(f *state.Frame, _ room.Entity) { f.Leave(f.Player()) }})
	rules.Setup = func(f *state.Frame) {
		for e := range f.All() {
			if e.Kind() == hero {
				state.Bodies{}.Join(f, e, "h")
			} else if e.Kind() != "h" && e.Has(room.Pushable) {
				state.Bodies{}.Join(f, e, e.Kind())
			}
		}
	}
	return rules
}

// startRows takes a map whose rows are separated by spaces.
func startRows(t *testing.T, rows string, rules state.Rules) game {
	t.Helper()
	list, err := json.Marshal(strings.Fields(rows))
	require.NoError(t, err)
	return startFile(t, state.Catalog{Rules: []state.Rules{rules}}, fmt.Sprintf(`{"rules": "yard", "map": %s}`, list))
}

func (g game) rows() string { return strings.Join(g.Board(), " ") }

func TestAPushMovesWholeBodiesOrNothing(t *testing.T) {
	for _, c := range []struct{ rule, before, after string }{
		{"a body moves as one", "@x. .x.", ".@x ..x"},
		{"a wall before any piece holds it", "@x. .x#", "@x. .x#"},
		{"it pushes others in turn", "@x.. .xy. ..y.", ".@x. ..xy ...y"},
		{"and they all stay if the last must", "@x.. .xy. ..y#", "@x.. .xy. ..y#"},
		{"bodies that interlock move together", "@xxx. .xyx. .xxx.", ".@xxx ..xyx ..xxx"},
		{"what is not pushable holds", "@xp.", "@xp."},
		{"an obstacle stops a piece", "@xn.", "@xn."},
		{"but not the player", "@n", ".@"},
		{"a wall stops the pusher", "@#", "@#"},
		{"its own body does not give way", "@x.. hxh. hhh.", "@x.. hxh. hhh."},
		{"pieces that touch at a corner are two bodies", "@x.. ..x.", ".@x. ..x."},
	} {
		g := startRows(t, c.before, bodiesYard(state.Walking{Push: state.Bodies{}.Push}.Play))
		g.play("right")
		assert.Equal(t, c.after, g.rows(), c.rule)
	}
}

func TestMoveTakesTheMoversWholeBody(t *testing.T) {
	rules := bodiesYard(func(f *state.Frame) { state.Bodies{}.Move(f, f.Player(), f.Direction()) })
	rules.Kinds[heroAt].Traits = room.Solid
	g := startRows(t, "@k.. hx..", rules)
	assert.Equal(t, []string{"1:started", "1:stepped", "1:stepped", "1:pushed"}, g.play("right"))
	assert.Zero(t, g.Count("key"), "the player has arrived on it")
	g.play("right*3 wait up")
	assert.Equal(t, "..@. ..hx", g.rows())
}

func fallingYard(b state.Bodies) state.Rules {
	rules := bodiesYard(func(f *state.Frame) { b.Fall(f, room.Down) })
	rules.Busy = func(v room.View) bool { return b.Falling(v, room.Down) }
	return rules
}

func TestBodiesFallUntilSomethingHoldsThem(t *testing.T) {
	for _, c := range []struct{ rule, before, after string }{
		{"a body falls as one", "xx. ... ..@", "... ... xx@"},
		{"one piece on a ledge holds it", "xx. #.. ..@", "xx. #.. ..@"},
		{"a stack falls together", "x. y. .. .@", ".. .. x. y@"},
		{"a body that is held holds those on it", ".x. yy. #.@", ".x. yy. #.@"},
		{"bodies that only hold each other fall", "xxx. xyx. xxx. ...@", ".... xxx. xyx. xxx@"},
		{"what is not pushable hangs, and holds", "x. p. .@", "x. p. .@"},
		{"an obstacle holds a piece", "x. n. .@", "x. n. .@"},
		{"a falling player arrives on things", "@ k .", ". . @"},
	} {
		g := startRows(t, c.before, fallingYard(state.Bodies{}))
		require.NoError(t, g.machine.PlayMove(g.Runner, commands.Batch{commands.Up}, nil))
		assert.Equal(t, c.after, g.rows(), c.rule)
	}
}

func TestAllowsHoldsAWholeBody(t *testing.T) {
	ladder := func(_ room.View, piece room.Entity, _ room.Direction) bool {
		return piece.Tile() != room.Tile{X: 1, Y: 1}
	}
	g := startRows(t, "xx. ... ..@", fallingYard(state.Bodies{Allows: ladder}))
	g.play("up*3")
	assert.Equal(t, "... xx. ..@", g.rows())
}

func TestABodyStopsWholeAtTheEdgeOfAnOpenMap(t *testing.T) {
	rules := fallingYard(state.Bodies{})
	rules.Outside = '.'
	g := startRows(t, "@ h", rules)
	g.play("up*5")
	var rows []int32
	for piece := range (state.Bodies{}).Pieces(g.View, g.Player()) {
		rows = append(rows, piece.Tile().Y)
	}
	assert.Equal(t, []int32{1, 2}, rows)
	assert.False(t, g.machine.Busy(g.View))
}

func TestJoinLinksASnakeFromHeadToTail(t *testing.T) {
	g := startRows(t, "hh. h.@ hhh", bodiesYard(nil))
	var tiles []room.Tile
	for piece := range (state.Bodies{}).Pieces(g.View, g.Player()) {
		tiles = append(tiles, piece.Tile())
	}
	assert.Equal(t, "[{2 1} {2 2} {1 2} {0 2} {0 1} {0 0} {1 0}]", fmt.Sprint(tiles))
}

func TestALargeBodyMovesAsASmallOneDoes(t *testing.T) {
	bar := strings.Repeat("x", 300)
	g := startRows(t, "@"+bar+". ."+bar+".", bodiesYard(state.Walking{Push: state.Bodies{}.Push}.Play))
	g.play("right*2")
	assert.Equal(t, ".@"+bar+" .."+bar, g.rows())
}

func TestSmallBodiesAllocateNothing(t *testing.T) {
	bodies := state.Bodies{}
	g := startRows(t, ".xx.. @hy..", bodiesYard(func(f *state.Frame) {
		bodies.Move(f, f.Player(), f.Direction())
		bodies.Push(f, f.Player(), room.Up)
		bodies.Fall(f, room.Down)
	}))
	g.play("right")
	left, right := commands.Batch{commands.Left}, commands.Batch{commands.Right}
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 50 {
			require.NoError(t, g.machine.Update(g.Runner, left))
			require.NoError(t, g.machine.Update(g.Runner, right))
		}
	}))
}

func TestPlayersLeaveWithTheirBodiesAndTheOthersKeepTheirSeats(t *testing.T) {
	g := startRows(t, "h@D ... .@D ... .@D", bodiesYard(state.Walking{}.Play))
	var first room.Snapshot
	g.Save(&first)
	assert.Equal(t, []string{"1:started", "1:stepped", "1:left"}, g.play("right"))
	assert.Empty(t, g.play("left"), "the first seat is empty")
	g.play("left:2 right:3")
	assert.Equal(t, "..D ... @.D ... ..D", g.rows())
	assert.Equal(t, commands.Seat(2), g.Player().Seat())

	packed := g.Pack(&first)
	assert.Equal(t, commands.Seat(2), packed.Room().Player().Seat())
	assert.Equal(t, g.Hash(), throughFile(t, g.View).Hash())

	assert.Equal(t, []string{"5:stepped", "6:stepped", "6:left", "6:cleared"}, g.play("right:2*2"))
	assert.Equal(t, hero, g.Events()[2].Kind)
	assert.Empty(t, slices.Collect(g.Players()))
	assert.Equal(t, g.Hash(), throughFile(t, g.View).Hash())
}

func throughFile(t *testing.T, v room.View) *room.GameRoom {
	t.Helper()
	file, err := v.AppendBinary(nil)
	require.NoError(t, err)
	r, err := v.Layout().ReadSnapshot(t.Context(), file)
	require.NoError(t, err)
	return r
}

func TestOnlyAPlayerCanLeave(t *testing.T) {
	g := startRows(t, "x@", bodiesYard(func(f *state.Frame) {
		crate, _ := f.Entity(1)
		f.Leave(crate)
	}))
	assert.ErrorContains(t, g.machine.Update(g.Runner, commands.Batch{commands.Up}), "only a player can leave")
}

func TestPlayersPastTheFirstHaveTheirSeatsAsLooks(t *testing.T) {
	g := startRows(t, "@@@", bodiesYard(nil))
	scene, err := g.machine.Scene(g.View)
	require.NoError(t, err)
	assert.Equal(t, map[room.ID]string{2: "2", 3: "3"}, scene.Looks)
}
