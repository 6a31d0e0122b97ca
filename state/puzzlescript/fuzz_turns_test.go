package puzzlescript_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

// A dreamer makes up games, most of which compile.
type dreamer struct{ *rand.Rand }

func (d dreamer) pick(choices string) string {
	all := strings.Split(choices, ",")
	return all[d.IntN(len(all))]
}

func (d dreamer) cell(late, right bool) string {
	var words []string
	for _, layer := range []string{"t,u,tu", "player,a,b,ab", "c,d,cd"} {
		name := d.pick(layer)
		switch {
		case d.IntN(3) > 0:
		case right && len(name) == 2:
			words = append(words, d.pick("no,random"), name)
		case late:
			words = append(words, d.pick(",,,no"), name)
		case right:
			words = append(words, d.pick(",,,no,>,^,action,stationary,randomdir"), name)
		default:
			words = append(words, d.pick(",,,,no,>,<,moving,stationary"), name)
		}
	}
	return strings.Join(words, " ")
}

func (d dreamer) rule() string {
	kind := d.pick(",,,late,late,rigid,random,right,up")
	var sides [2]string
	for range 1 + d.IntN(5)/4 {
		for cell := range 1 + d.IntN(3) {
			before := "["
			if cell > 0 {
				before = d.pick("|,|,|,|,| ... |")
			}
			for side := range sides {
				sides[side] += " " + before + " " + d.cell(kind == "late", side == 1)
			}
		}
		sides[0], sides[1] = sides[0]+" ]", sides[1]+" ]"
	}
	return kind + sides[0] + " ->" + sides[1] + " " + d.pick(",,,,,,,,again,again,cancel,checkpoint,restart,sfx0")
}

func (d dreamer) sketch() sketch {
	s := sketch{prelude: d.pick(",,run_rules_on_level_start,require_player_movement"), sounds: "a move 1\nab cantmove 2\nc create 3\nsfx0 4"}
	for range 1 + d.IntN(5) {
		s.rules += d.rule() + "\n"
	}
	width := 1 + d.IntN(12)
	for range 1 + d.IntN(8) {
		for range width {
			s.level += d.pick(".,.,.,.,.,.,p,a,b,c,d,t,u,1,2")
		}
		s.level += "/"
	}
	return s
}

// FuzzTurns plays made-up games in a room that is now and then taken back in time, and in a fresh copy of it for each frame.
// The copy's runner remembers nothing, so the two agree only if no rule sleeps through its chance.
func FuzzTurns(f *testing.F) {
	for seed := range uint64(60) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		d := dreamer{rand.New(rand.NewPCG(seed, 0))}
		source := d.sketch().source()
		e, err := tryLevel(source, 1)
		if err != nil {
			require.False(t, errors.As(err, new(*state.PanicError)) && !errors.Is(err, commands.ErrLimit), "%v\n%s", err, source)
			return
		}
		for range 20 {
			if d.IntN(6) == 0 {
				require.NoError(t, e.Seek(e.Frame()/2))
			}
			compareWithFresh(t, e, commands.Batch{commands.Command(d.pick("up,down,left,right,right,action,tick,restart"))}, source)
		}
	})
}

func compareWithFresh(t *testing.T, e *engine.Engine, key commands.Batch, source string) {
	t.Helper()
	fresh := state.NewFrame(e.View().Clone())
	freshErr := e.Machine().Update(fresh, key)
	result, err := e.Update(key)
	if freshErr != nil {
		require.ErrorIs(t, freshErr, commands.ErrLimit, source)
		require.ErrorIs(t, err, commands.ErrLimit, source)
		t.SkipNow()
	}
	require.NoError(t, err, source)
	require.Equal(t, fresh.Rehash(), e.Hash(), source)
	require.True(t, slices.Equal(fresh.Events(), result.Events), source)
}
