package solver_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

// exhaust is the judge: breadth first, a frame at a time, over each direction with each set of buttons, with no hints.
// It returns the fewest frames of a solution, and GaveUp if the room is too big for a quick test.
func (p puzzle) exhaust(t require.TestingT, buttons ...commands.Command) (solver.Status, room.Frame) {
	const mostFramesPlayed = 50_000
	batches := []commands.Batch{{}, {commands.Up}, {commands.Right}, {commands.Down}, {commands.Left}}
	for _, button := range buttons {
		for _, batch := range batches {
			batches = append(batches, append(slices.Clip(batch), button))
		}
	}
	f, start, from := state.NewRunner(p.start.Clone()), new(room.Snapshot), new(room.Snapshot)
	f.Save(start)
	queue, seen := []room.Snapshot{f.Pack(start)}, map[uint64]bool{f.Key(): true}
	for next := 0; next < len(queue); next++ {
		if next*len(batches) > mostFramesPlayed {
			return solver.GaveUp, 0
		}
		f.Restore(&queue[next])
		f.Save(from)
		for _, batch := range batches {
			f.Restore(from)
			if err := p.machine.Update(f, batch); err != nil {
				require.NoError(t, err)
			}
			if f.Phase() == room.Cleared {
				return solver.Solved, f.Frame()
			}
			if key := f.Key(); f.Phase() == room.Active && !seen[key] {
				queue, seen[key] = append(queue, f.Pack(start)), true
			}
		}
	}
	return solver.Unsolvable, 0
}

// drawMap puts each of some glyphs on a tile of its own, and fills the rest from others.
func drawMap(t *rapid.T, width, height int, placed, filling string) []string {
	glyphs := []byte(placed)
	for len(glyphs) < width*height {
		glyphs = append(glyphs, rapid.SampledFrom([]byte(filling)).Draw(t, "glyph"))
	}
	var rows []string
	for row := range slices.Chunk(rapid.Permutation(glyphs).Draw(t, "map"), width) {
		rows = append(rows, string(row))
	}
	return rows
}

func drawMutators(t *rapid.T, mostFrames int) keys {
	names := rapid.SampledFrom([][]string{
		{}, {"mirrored"}, {"invulnerable"}, {"time-limit"}, {"ghost"}, {"time-limit", "mirrored"},
	}).Draw(t, "mutators")
	if !slices.Contains(names, "time-limit") {
		return keys{"mutators": names}
	}
	return keys{"mutators": names, "time_limit": keys{"frames": rapid.IntRange(mostFrames/4, mostFrames).Draw(t, "limit")}}
}

// drawEggerland has short timers, which keep the states few.
func drawEggerland(t *rapid.T, rules, placed string) []byte {
	width, height := rapid.IntRange(len(placed)+1, 5).Draw(t, "width"), rapid.IntRange(1, 2).Draw(t, "height")
	placed += rapid.SampledFrom([]string{"S", "M", "G", "Y", "L", "R", "A", "K", "D", "E", "."}).Draw(t, "thing")
	rows := drawMap(t, width, height, placed, "..~#THhx%!<>^,*EMS")
	more := keys{"timing": keys{"hatch": 20, "respawn": 18, "sink": 20, "burn": 34, "drift": 4}}
	if power := rapid.SampledFrom([]string{"", "", "hammer", "bridge", "arrow"}).Draw(t, "power"); power != "" {
		more["powers"] = []keys{{"kind": power}}
	}
	if rapid.Bool().Draw(t, "has an exit") {
		more["exit"] = keys{"x": rapid.IntRange(-1, width).Draw(t, "exit"), "y": 0}
	}
	return roomFile(rules, rows, more, drawMutators(t, 80))
}

// agree checks the solver against the judge, and that the rooms were not all of one sort.
func agree(t *testing.T, check func(*rapid.T) solver.Status) {
	t.Parallel()
	counts := map[solver.Status]int{}
	rapid.Check(t, func(t *rapid.T) { counts[check(t)]++ })
	t.Log(counts)
	assert.Positive(t, counts[solver.Solved])
	assert.Positive(t, counts[solver.Unsolvable])
}

// unguided has the proof alone, since the guide would find the solutions that a wrong proof leaves out.
func unguided() state.Rules {
	rules := eggerland.Rules()
	rules.Search.Guide = nil
	return rules
}

// Random rooms seldom turn on one of these.
func TestTheProofAllowsForEachMeans(t *testing.T) {
	power := func(kind string) keys { return keys{"powers": []keys{{"kind": kind}}} }
	for name, file := range map[string][]byte{
		"hammer":          roomFile("eggerland", []string{"@#C"}, power("hammer")),
		"bridge on water": roomFile("eggerland", []string{"@~C"}, power("bridge")),
		"bridge on lava":  roomFile("eggerland", []string{"@xC"}, power("bridge")),
		"arrow":           roomFile("eggerland", []string{"@<C"}, power("arrow")),
		"raft":            roomFile("eggerland", []string{"@hS~C"}, keys{"timing": keys{"hatch": 24, "sink": 40}}),
		"shots":           roomFile("eggerland", []string{"@hSC"}, keys{"timing": keys{"hatch": 8, "respawn": 24}}),
		"shield":          roomFile("eggerland", []string{"##M", "@E.", "C.H"}),
		"invulnerable":    roomFile("eggerland", []string{"#M#", "@.C"}, keys{"mutators": []string{"invulnerable"}}),
		"jewel":           roomFile("eggerland", []string{"@CS"}, keys{"exit": keys{"x": 3, "y": 0}}),
	} {
		assert.Equal(t, solver.Solved, load(t, file, unguided()).status(t), name)
	}
}

func TestEggerlandAgreesWithExhaustiveSearch(t *testing.T) {
	agree(t, func(t *rapid.T) solver.Status {
		file := drawEggerland(t, "eggerland", "@C")
		want, _ := load(t, file).exhaust(t, commands.Shoot, commands.Power)
		if want != solver.GaveUp {
			require.Equal(t, want, load(t, file).status(t), "%s", file)
			require.Equal(t, want, load(t, file, unguided()).status(t), "%s", file)
		}
		return want
	})
}

func TestAnExtensionAgreesWithExhaustiveSearch(t *testing.T) {
	agree(t, func(t *rapid.T) solver.Status {
		file := drawEggerland(t, "woodland", "@CaT")
		p := load(t, file, woodland())
		want, _ := p.exhaust(t, commands.Shoot, commands.Power, "chop")
		if want != solver.GaveUp {
			require.Equal(t, want, p.status(t), "%s", file)
		}
		return want
	})
}

func TestSokobanAgreesWithExhaustiveSearch(t *testing.T) {
	agree(t, func(t *rapid.T) solver.Status {
		placed := rapid.SampledFrom([]string{"@$.", "@$.*", "@$$..", "+$*", "@**", "@$.**"}).Draw(t, "pieces")
		rows, mutators := drawMap(t, 5, 4, placed, "     #"), drawMutators(t, 24)
		file := roomFile("sokoban", rows, mutators)
		p := load(t, file)
		want, fewest := p.exhaust(t, commands.Power)
		if want == solver.GaveUp {
			return want
		}
		result := p.solve(t, plenty, solver.Options{})
		require.Equal(t, want, result.Status, "%s", file)
		if !slices.Contains(mutators["mutators"].([]string), "ghost") {
			require.Equal(t, fewest, room.Frame(result.Moves), "%s", file)
			require.Equal(t, want == solver.Solved, result.Shortest, "%s", file)
			best := p.solve(t, plenty, solver.Options{Optimal: true})
			require.Equal(t, want, best.Status, "%s", file)
			require.Equal(t, fewest, best.Input.Frames(), "%s", file)
		}
		return want
	})
}
