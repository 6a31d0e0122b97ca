package rollback_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/ice"
	"example.com/ice/rollback"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// The rooms have many rugs, so that they often end, and often only seem to.
const game = `{"rooms": [
	{"rules": "ice", "map": ["@~~xx", "k.cxx", "@~.xx"]},
	{"rules": "ice", "map": ["x@x", "x~x", "x@x"]}]}`

const ticks, worstLag = 120, 12

type side struct {
	rollback.Peer
	sounds []state.Event
}

func newSide(t *testing.T) *side {
	eng, err := engine.New([]byte(game), engine.WithRules(ice.Rules()))
	require.NoError(t, err)
	s := &side{Peer: rollback.Peer{Engine: eng}}
	s.Sound = func(e state.Event) { s.sounds = append(s.sounds, e) }
	s.Hush = func(e state.Event) {
		i := slices.Index(s.sounds, e)
		require.GreaterOrEqual(t, i, 0, "%v was never heard", e)
		s.sounds = slices.Delete(s.sounds, i, i+1)
	}
	return s
}

func recorded(t *testing.T, eng *engine.Engine) string {
	var file bytes.Buffer
	require.NoError(t, replay.Write(&file, eng))
	return file.String()
}

type packet struct {
	from  commands.Seat
	frame room.Frame
	batch commands.Batch
}

func randomBatch(random *rand.Rand, seat commands.Seat) commands.Batch {
	ways := []commands.Command{commands.Up, commands.Right, commands.Down, commands.Left}
	if i := random.IntN(6); i < len(ways) {
		return commands.Batch{ways[i].For(seat)}
	}
	return nil
}

// playMatch returns how often late input undid the game's end. Packets may overtake each other.
func playMatch(t *testing.T, random *rand.Rand) (undoneEnds int) {
	sides, lagFree := [2]*side{newSide(t), newSide(t)}, newSide(t)
	var arriving [ticks + worstLag][]packet
	for tick := range arriving {
		if tick < ticks {
			var both commands.Batch
			for i, s := range sides {
				seat := commands.Seat(i + 1)
				batch := randomBatch(random, seat)
				frame, err := s.Tick(seat, batch)
				require.NoError(t, err)
				arrival := tick + random.IntN(worstLag)
				arriving[arrival] = append(arriving[arrival], packet{seat, frame, batch})
				both = append(both, batch...)
			}
			result, err := lagFree.Engine.Update(both)
			require.NoError(t, err)
			lagFree.sounds = append(lagFree.sounds, result.Events...)
		}
		for _, p := range arriving[tick] {
			to := sides[2-p.from]
			wasOver := to.Engine.Phase().Over()
			require.NoError(t, to.Receive(p.from, p.frame, p.batch))
			if wasOver && !to.Engine.Phase().Over() {
				undoneEnds++
			}
		}
	}
	for _, s := range sides {
		require.Equal(t, recorded(t, lagFree.Engine), recorded(t, s.Engine))
		require.ElementsMatch(t, lagFree.sounds, s.sounds)
	}
	return undoneEnds
}

func TestLaggedMatchesEndAsLagFreeOnesDo(t *testing.T) {
	undoneEnds := 0
	for seed := range uint64(100) {
		undoneEnds += playMatch(t, rand.New(rand.NewPCG(seed, 0)))
	}
	require.Greater(t, undoneEnds, 10)
}
