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
	"github.com/puzzleroom/puzzleroom/room"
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
		case d.IntN(3) > 0 || right && len(name) == 2 && d.IntN(4) > 0:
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
			left, right := d.cell(kind == "late", false), d.cell(kind == "late", true)
			if d.IntN(3) == 0 {
				right = left
			}
			sides[0] += " " + before + " " + left
			sides[1] += " " + before + " " + right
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

// FuzzTurns plays made-up games in three ways, which agree only if the runtime's shortcuts are sound: in a room that is
// now and then taken back in time; in a fresh copy of it for each frame, where no rule sleeps; and with one more rule,
// which never matches, but could put two objects on a layer and so makes every rule go match by match.
func FuzzTurns(f *testing.F) {
	for seed := range uint64(150) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		d := dreamer{rand.New(rand.NewPCG(seed, 0))}
		s := d.sketch()
		source := s.source()
		quick, err := tryLevel(source, 1)
		if errors.As(err, new(*room.LoadError)) {
			t.SkipNow()
		}
		requirePlayed(t, err, source)
		s.rules += "[ no background ] -> [ c random cd ]"
		plain, err := tryLevel(s.source(), 1)
		requirePlayed(t, err, source)
		warm := state.NewRunner(quick.View().Clone())
		for range 20 {
			if d.IntN(6) == 0 {
				require.NoError(t, plain.Seek(plain.Frame()/2))
				require.NoError(t, quick.Seek(quick.Frame()/2))
				var earlier room.Snapshot
				quick.View().Save(&earlier)
				warm.Restore(&earlier)
			}
			compareTurn(t, warm, quick, plain, commands.Batch{commands.Command(d.pick("up,down,left,right,right,action,tick,restart"))}, source)
		}
	})
}

func requirePlayed(t *testing.T, err error, source string) {
	t.Helper()
	if errors.Is(err, commands.ErrLimit) {
		t.SkipNow()
	}
	require.NoError(t, err, source)
}

func compareTurn(t *testing.T, warm *state.Runner, quick, plain *engine.Engine, key commands.Batch, source string) {
	t.Helper()
	fresh := state.NewRunner(quick.View().Clone())
	freshErr := quick.Machine().Update(fresh, key)
	requirePlayed(t, freshErr, source)
	if fresh.Work() > 5000 {
		t.Skip("rules that never settle would take up all the time")
	}
	got, err := quick.Update(key)
	require.NoError(t, err, source)
	require.Equal(t, fresh.Rehash(), quick.Hash(), source)
	require.True(t, slices.Equal(fresh.Events(), got.Events), source)
	require.NoError(t, quick.Machine().Update(warm, key))
	require.Equal(t, fresh.Work(), warm.Work(), source)

	want, err := plain.Update(key)
	requirePlayed(t, err, source)
	require.Equal(t, plain.Hash(), quick.Hash(), source)
	require.True(t, slices.Equal(want.Events, got.Events), source)
}
