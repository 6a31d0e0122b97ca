package eggerland_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// withCrowd walls a map off, and puts rows of framers, Medusas and Mobys below it. Their ids come after the map's.
func withCrowd(rows []string, crowdRows int) []string {
	width := len(rows[0])
	rows = append(slices.Clip(rows), strings.Repeat("#", width))
	for range crowdRows {
		rows = append(rows, slices.Repeat([]string{strings.Repeat("E", width)}, 3)...)
		rows = append(rows, strings.Repeat("M", width), strings.Repeat("Y", width))
	}
	return rows
}

// noting is a mutator that lets Lolo live, and notes each hit on him. Now and then it throws him back.
func noting(log *[]string) state.Mutator {
	return state.Mutator{Name: "noting", Version: 1, Hit: func(f *state.Frame, hit state.Hit) (state.Hit, bool) {
		if hit.Target != f.Player() {
			return hit, true
		}
		*log = append(*log, fmt.Sprint(f.Frame(), " hit by ", hit.Cause, hit.Source.Position()))
		if f.Frame()%29 == 0 {
			f.MoveTo(hit.Target, room.Cell{X: 4, Y: 4})
		}
		return hit, false
	}}
}

func storyOf(t *testing.T, rows []string, script commands.Script) (log []string) {
	t.Helper()
	file, err := json.Marshal(map[string]any{"map": rows, "mutators": []string{"noting"}, "timing": map[string]int{"chase": 3}})
	require.NoError(t, err)
	eng, err := engine.New(file, engine.WithMutators(noting(&log)), engine.WithoutHistory())
	require.NoError(t, err)
	for batch := range script.Batches() {
		result, err := eng.Update(batch)
		require.NoError(t, err)
		for _, event := range result.Events {
			log = append(log, fmt.Sprint(event.Frame, " ", event.Type, " ", event.Kind, event.Position))
		}
	}
	return log
}

func TestACrowdOutOfSightChangesNothing(t *testing.T) {
	const width, height = 12, 4
	random := rand.New(rand.NewPCG(1, 2))
	var all strings.Builder
	for range 100 {
		glyphs := []byte("@CMMDDDYYGGEEA#,,T" + strings.Repeat(".", width*height-18))
		random.Shuffle(len(glyphs), func(i, j int) { glyphs[i], glyphs[j] = glyphs[j], glyphs[i] })
		var rows []string
		for row := range slices.Chunk(glyphs, width) {
			rows = append(rows, string(row))
		}
		var script commands.Script
		for range 30 {
			way := []commands.Command{commands.Up, commands.Right, commands.Down, commands.Left}[random.IntN(4)]
			script = script.Append(commands.Batch{way}, commands.Frame(1+random.IntN(20)))
		}
		alone := storyOf(t, withCrowd(rows, 0), script)
		// The smaller crowds are often quicker to ask one by one.
		for _, crowdRows := range []int{1, 2, 10} {
			require.Equal(t, alone, storyOf(t, withCrowd(rows, crowdRows), script), rows)
		}
		all.WriteString(strings.Join(alone, "\n"))
	}
	for _, seen := range []string{"hit by medusa", "hit by don-medusa", "hit by fireball", "pulled", "jewel-taken"} {
		assert.Contains(t, all.String(), seen)
	}
}

func crowdedEngine(t testing.TB, glyph string, crowdRows int) *engine.Engine {
	rows := []string{"@H.#C" + strings.Repeat("#", 195), strings.Repeat("#", 200)}
	rows = append(rows, slices.Repeat([]string{strings.Repeat(glyph+".", 100)}, crowdRows)...)
	file, err := json.Marshal(map[string]any{"map": rows})
	require.NoError(t, err)
	eng, err := engine.New(file, engine.WithoutHistory())
	require.NoError(t, err)
	return eng
}

func TestLookingAlongSightLinesAllocatesNothing(t *testing.T) {
	for _, glyph := range []string{"M", "Y"} {
		eng := crowdedEngine(t, glyph, 1)
		assert.Zero(t, testing.AllocsPerRun(10, func() { _, _ = eng.Update(commands.Batch{commands.Left}) }), glyph)
	}
}

func BenchmarkAFrameAmongWatchers(b *testing.B) {
	for _, glyph := range []string{"M", "Y"} {
		for _, crowdRows := range []int{0, 1, 100} {
			b.Run(fmt.Sprint(100*crowdRows, glyph), func(b *testing.B) {
				eng := crowdedEngine(b, glyph, crowdRows)
				for b.Loop() {
					_, _ = eng.Update(commands.Batch{commands.Left})
				}
			})
		}
	}
}
