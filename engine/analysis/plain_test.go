package analysis_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	exit room.Terrain = 'x'
	hole room.Terrain = 'o'
	// Planks become holes once they have been left.
	planks room.Terrain = '='
)

// mine is a user's rule set, which tells the searches nothing. The miner takes every gem and then goes to an exit.
// A rock that is pushed into a hole fills it, and then falls for a frame.
func mine() state.Rules {
	const falling room.BoolField = "falling"
	arrive := func(f *state.Frame, e room.Entity) {
		switch tile := e.Place().Tile(); {
		case f.Terrain(tile) == hole && e.Kind() == "rock":
			f.Emit("filled", e)
			f.SetTerrain(tile, '.')
			f.SetBool(f.Own(), falling, true)
			f.End(e)
		case f.Terrain(tile) == exit && e.Kind() == "miner" && f.Count("gem") == 0:
			f.Clear()
		}
	}
	crumble := func(f *state.Frame, e room.Entity, d room.Direction) {
		if left := e.Place().Toward(d.Reverse(), 2).Tile(); e.Kind() == "miner" && f.Terrain(left) == planks {
			f.SetTerrain(left, hole)
			f.EmitAt("crumbled", left)
		}
	}
	finish := func(f *state.Frame) {
		if f.Busy() {
			f.SetBool(f.Own(), falling, false)
		}
	}
	return state.Rules{
		Name: "mine", Version: 1, TurnBased: true, Outside: '#',
		Terrain: []room.TerrainSpec{
			{Glyph: '.', Name: "floor"}, {Glyph: '#', Name: "wall", Traits: room.Solid},
			{Glyph: exit, Name: "exit"}, {Glyph: hole, Name: "hole"}, {Glyph: planks, Name: "planks"},
		},
		Fields: []room.Field{falling.Declare()},
		Kinds: []state.Kind{
			{Name: "miner", Glyph: '@', Player: true, Facing: room.Down},
			{Name: "rock", Glyph: 'r', Traits: room.Solid | room.Pushable},
			{Name: "gem", Glyph: 'g', Arrive: func(f *state.Frame, gem room.Entity) {
				f.Emit("took", gem)
				f.End(gem)
			}},
		},
		Busy: func(v room.View) bool { return v.Own().Bool(falling) },
		Play: state.Walking{Moved: crumble, Arrive: arrive, Finish: finish}.Play,
	}
}

// deadlyMine kills a miner who steps into a hole.
func deadlyMine() state.Rules {
	rules := mine()
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		play(f)
		if f.Terrain(f.Player().Place().Tile()) == hole {
			f.Kill("fell", 3)
		}
	}
	return rules
}

// plainGraph is the judge. It knows only the engine's Fork and Update, and names a position by a text.
type plainGraph struct {
	start string
	edges map[string][]plainEdge
}

type plainEdge struct {
	to    string
	fired []string
}

const cleared = "cleared"

func explorePlainly(t require.TestingT, start *engine.Engine, name func(room.View) string) plainGraph {
	g := plainGraph{start: name(start.View()), edges: map[string][]plainEdge{name(start.View()): nil}}
	for queue := []*engine.Engine{start}; len(queue) > 0; queue = queue[1:] {
		from := name(queue[0].View())
		for _, key := range []commands.Command{commands.Up, commands.Down, commands.Left, commands.Right} {
			next, edge := queue[0].Fork(), plainEdge{}
			for batch := (commands.Batch{key}); batch != nil || next.Phase() == room.Active && next.Busy(); batch = nil {
				result, err := next.Update(batch)
				require.NoError(t, err)
				for _, e := range result.Events {
					edge.fired = append(edge.fired, "event:"+string(e.Type), fmt.Sprintf("event:%s:%s", e.Type, e.Kind))
				}
			}
			edge.to = string(next.Phase())
			if next.Phase() == room.Active {
				edge.to = name(next.View())
				if _, met := g.edges[edge.to]; !met {
					g.edges[edge.to], queue = nil, append(queue, next)
				}
			}
			g.edges[from] = append(g.edges[from], edge)
		}
	}
	return g
}

// distances returns the fewest moves to all that can be reached without a mechanic, and the ways to get there in as few.
func (g plainGraph) distances(without string) (moves map[string]int, ways map[string]int64) {
	moves, ways = map[string]int{g.start: 0}, map[string]int64{g.start: 1}
	for queue := []string{g.start}; len(queue) > 0; queue = queue[1:] {
		for _, e := range g.edges[queue[0]] {
			if slices.Contains(e.fired, without) {
				continue
			}
			if _, met := moves[e.to]; !met {
				moves[e.to], queue = moves[queue[0]]+1, append(queue, e.to)
			}
			if moves[e.to] == moves[queue[0]]+1 {
				ways[e.to] += ways[queue[0]]
			}
		}
	}
	return moves, ways
}

func (g plainGraph) deadEnds() []string {
	winnable := map[string]bool{cleared: true}
	for before := 0; before != len(winnable); {
		before = len(winnable)
		for from, edges := range g.edges {
			if slices.ContainsFunc(edges, func(e plainEdge) bool { return winnable[e.to] }) {
				winnable[from] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Collect(maps.Keys(g.edges)), func(position string) bool { return winnable[position] })
}

func (g plainGraph) need(mechanic string) analysis.Need {
	_, ways := g.distances("")
	_, waysWithout := g.distances(mechanic)
	fires := func(e plainEdge) bool { return slices.Contains(e.fired, mechanic) }
	switch {
	case !slices.ContainsFunc(slices.Concat(slices.Collect(maps.Values(g.edges))...), fires):
		return analysis.Unused
	case ways[cleared] == 0:
		return analysis.Unknown
	case waysWithout[cleared] == 0:
		return analysis.Needed
	}
	return analysis.Optional
}

// agree checks a whole analysis against the judge, and then that one which is cut short claims nothing false.
func agree(t *rapid.T, eng *engine.Engine, name func(room.View) string) analysis.Report {
	g := explorePlainly(t, eng, name)
	moves, ways := g.distances("")
	deadEnds := g.deadEnds()
	whole := analyze(t, eng, analysis.Options{Jobs: rapid.IntRange(1, 3).Draw(t, "jobs")})
	require.True(t, whole.Complete)
	require.Equal(t, ways[cleared] > 0, whole.Shortest)
	require.Len(t, g.edges, int(whole.Positions))
	require.Len(t, deadEnds, int(whole.DeadEnds))
	require.Equal(t, whole.Shortest && len(deadEnds) > 0, whole.Trap != nil)
	if whole.Trap != nil {
		require.Contains(t, deadEnds, name(after(t, eng, whole.Trap).View()))
		nearest := slices.MinFunc(deadEnds, func(a, b string) int { return moves[a] - moves[b] })
		require.Equal(t, moves[nearest], int(whole.Trap.Frames()))
	}

	part := analyze(t, eng, analysis.Options{Positions: rapid.Int64Range(1, whole.Positions).Draw(t, "positions")})
	require.Equal(t, part.Positions == whole.Positions, part.Complete)
	for _, r := range []analysis.Report{whole, part} {
		require.Equal(t, ways[cleared] > 0, r.Status == solver.Solved)
		require.Equal(t, r.Status == solver.Solved, after(t, eng, r.Input).Phase() == room.Cleared)
		if r.Shortest {
			require.Equal(t, moves[cleared], r.Moves)
			require.Equal(t, ways[cleared], r.ShortestSolutions)
		}
		for _, finding := range r.Mechanics {
			if r.Complete || finding.Need != analysis.Unknown {
				require.Equal(t, g.need(finding.Mechanic.String()), finding.Need, finding.Mechanic)
			}
			attempt, err := analysis.Try(t.Context(), eng, finding.Input)
			require.NoError(t, err)
			require.Equal(t, finding.Need == analysis.Optional, attempt.Clears)
			require.NotContains(t, attempt.Mechanics, finding.Mechanic)
		}
	}
	return whole
}

// checkRooms also makes sure that the rooms were not all of one sort.
func checkRooms(t *testing.T, check func(*rapid.T) analysis.Report, sorts ...string) {
	t.Parallel()
	met := map[string]bool{}
	rapid.Check(t, func(t *rapid.T) {
		r := check(t)
		met[string(r.Status)] = true
		met["trap"] = met["trap"] || r.Trap != nil
		for _, finding := range r.Mechanics {
			met[string(finding.Need)] = true
		}
	})
	for _, sort := range append(sorts, "solved", "unsolvable", "trap", "needed") {
		assert.True(t, met[sort], sort)
	}
}

// drawMap puts each of some glyphs on a tile of its own, and fills the rest from others.
func drawMap(t *rapid.T, width, height int, placed, filling string) string {
	glyphs := []byte(placed)
	for len(glyphs) < width*height {
		glyphs = append(glyphs, rapid.SampledFrom([]byte(filling)).Draw(t, "glyph"))
	}
	var rows []string
	for row := range slices.Chunk(rapid.Permutation(glyphs).Draw(t, "map"), width) {
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

// placesOf names each entity by its kind and place, in id order.
func placesOf(v room.View) (places []string) {
	for e := range v.All() {
		places = append(places, fmt.Sprint(e.Kind(), e.Place()))
	}
	return places
}

func TestSokobanAgreesWithAPlainSearch(t *testing.T) {
	checkRooms(t, func(t *rapid.T) analysis.Report {
		placed := rapid.SampledFrom([]string{"@$.", "@$.*", "@$$..", "+$"}).Draw(t, "pieces")
		eng := roomOf(t, "sokoban", drawMap(t, 4, 4, placed, "      #"))
		return agree(t, eng, func(v room.View) string { return fmt.Sprint(slices.Sorted(slices.Values(placesOf(v)))) })
	}, "unused")
}

func TestAUsersRulesAgreeWithAPlainSearch(t *testing.T) {
	checkRooms(t, func(t *rapid.T) analysis.Report {
		placed := rapid.SampledFrom([]string{"@xro", "@xg=", "@xgro="}).Draw(t, "pieces")
		eng := roomOf(t, "mine", drawMap(t, 4, 3, placed, ".....#o"), deadlyMine())
		return agree(t, eng, func(v room.View) string { return fmt.Sprint(placesOf(v), v.Map()) })
	}, "optional")
}

// Once this miner has the gem, he must turn before he can step in a new direction.
func TestAFacingCountsOnceTheRulesReadIt(t *testing.T) {
	rules := deadlyMine()
	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if !f.Busy() && f.Count("gem") == 0 && f.Direction() != f.Player().Facing() {
			f.Face(f.Player(), f.Direction())
			return
		}
		play(f)
	}
	checkRooms(t, func(t *rapid.T) analysis.Report {
		eng := roomOf(t, "mine", drawMap(t, 3, 3, "@xg=", "...#"), rules)
		whole := analyze(t, eng, analysis.Options{})
		reachesGem := needs(whole)["event:took"] != ""
		return agree(t, eng, func(v room.View) string {
			if !reachesGem {
				return fmt.Sprint(placesOf(v), v.Map())
			}
			return fmt.Sprint(placesOf(v), v.Map(), v.Player().Facing())
		})
	})
}
