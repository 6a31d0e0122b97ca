package solver_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// gameFile takes each room as its rule set, a colon, and its rows with / between them.
func gameFile(lives int, rooms ...string) []byte {
	var items []json.RawMessage
	for _, r := range rooms {
		rules, rows, _ := strings.Cut(r, ":")
		items = append(items, roomFile(rules, strings.Split(rows, "/")))
	}
	file := keys{"rooms": items}
	if lives > 0 {
		file["lives"] = lives
	}
	text, err := json.Marshal(file)
	if err != nil {
		panic(err)
	}
	return text
}

// keep is a game of turns in which a key, once picked up, is carried on, and the flag wants it if the room has a lock.
// Its proof is right for each room on its own: it heads straight for the flag where there is no lock.
func keep() state.Rules {
	const hasKey room.BoolField = "has_key"
	rules := maze()
	rules.Name, rules.Commands, rules.Play, rules.Seats = "keep", nil, state.Walking{}.Play, 2
	rules.Fields = []room.Field{hasKey.Declare()}
	rules.Kinds = []state.Kind{
		{Name: "walker", Glyph: '@', Player: true},
		{Name: "crate", Glyph: '$', Traits: room.Solid | room.Pushable},
		{Name: "lock", Glyph: 'L'},
		{Name: "key", Glyph: 'k', Arrive: func(f *state.Frame, _ room.Entity) { f.SetBool(f.Own(), hasKey, true) }},
		{Name: "flag", Glyph: 'F', Arrive: func(f *state.Frame, _ room.Entity) {
			if f.Count("lock") == 0 || f.Own().Bool(hasKey) {
				f.Clear()
			}
		}},
	}
	rules.Carry = func(cleared room.View, next *state.Frame) {
		next.SetBool(next.Own(), hasKey, cleared.Own().Bool(hasKey))
	}
	rules.Search = state.Search{ProvedFor: room.Ref{Name: "keep", Version: 1}, Shortest: true, Proof: func(start room.View) state.Plan {
		if start.Count("lock") > 0 {
			return state.Plan{}
		}
		return state.Plan{Key: func(v room.View) uint64 { return uint64(v.Player().Place().X)<<16 + uint64(v.Player().Place().Y) }}
	}}
	return rules
}

func TestAGameIsSolvedStageByStage(t *testing.T) {
	p := load(t, gameFile(0, "sokoban:@$.", "eggerland:C@", "sokoban:. $@"))
	result := p.solve(t, plenty, solver.Options{})
	assert.Equal(t, "right wait left*16 wait left*2", result.Input.String())
	assert.Equal(t, room.Stage(3), result.Stage)

	hint, err := solver.Solve(t.Context(), p.after(t, "right wait left").eng, solver.Options{OneStage: true})
	require.NoError(t, err)
	assert.Equal(t, solver.Solved, hint.Status)
	assert.Equal(t, room.Frame(15), hint.Input.Frames())
}

func TestTheStageThatCannotBeClearedIsNamed(t *testing.T) {
	for why, file := range map[string][]byte{
		"in stage 2, the chest at 2,0 cannot be reached": gameFile(0, "sokoban:@$.", "eggerland:@#C", "sokoban:@$."),
		"every way through stage 3 fails":                gameFile(0, "keep:@F", "keep:@F#k", "keep:@FL"),
	} {
		result := load(t, file, keep()).solve(t, plenty, solver.Options{})
		assert.Equal(t, solver.Unsolvable, result.Status, why)
		assert.Equal(t, why, result.Why)
	}
}

func TestAnEarlierStageIsClearedAgainForWhatItCarries(t *testing.T) {
	result := load(t, gameFile(0, "keep:k.@F", "keep:@F", "keep:@FL"), keep()).solve(t, plenty, solver.Options{})
	assert.Equal(t, "left*2 right*3 wait right wait right", result.Input.String())
}

func TestAStageTooLargeToRuleOutDoesNotHoldTheGameUp(t *testing.T) {
	const yard = "keep:@.......FL/.$..$..$../........../..$..$..$./........../.........."
	p := load(t, gameFile(0, "keep:k.@F", yard), keep())
	assert.Equal(t, solver.Solved, p.status(t))
	doomed := load(t, gameFile(0, "keep:@F", yard), keep()).solve(t, 400_000, solver.Options{})
	assert.Equal(t, solver.GaveUp, doomed.Status)
	assert.Equal(t, solver.OutOfStates, doomed.Reason)
}

func TestASlowStageIsGivenMorePatience(t *testing.T) {
	const waited room.IntField = "waited"
	rules := keep()
	rules.Search = state.Search{}
	rules.Fields = append(rules.Fields, waited.Declare(0, 1<<20))
	rules.Play = func(f *state.Frame) {
		if int(f.AddInt(f.Own(), waited, 1)) > 40_000*f.Count("lock") {
			f.Clear()
		}
	}
	assert.Equal(t, solver.Solved, load(t, gameFile(0, "keep:@", "keep:@L"), rules).status(t))
}

func TestALostTryIsNotStartedOver(t *testing.T) {
	for _, lives := range []int{0, 1, 2} {
		lost := load(t, gameFile(lives, "sokoban:@$. /  $.", "sokoban:@$.")).after(t, "right*2")
		assert.Equal(t, solver.Unsolvable, lost.status(t))
	}

	// Where the player has died already, the new try is the game's own doing.
	dying := load(t, gameFile(2, "eggerland:@C")).after(t, "giveup")
	assert.Equal(t, "wait*121 right*16", dying.solve(t, plenty, solver.Options{}).Input.String())
}

func TestTheFewestFramesOfAGame(t *testing.T) {
	game := gameFile(0, "sokoban:@ $.", "sokoban:. $@")
	assert.Equal(t, room.Frame(5), load(t, game).solve(t, plenty, solver.Options{Optimal: true}).Input.Frames())
	for why, p := range map[string]puzzle{
		"carries state": load(t, gameFile(0, "keep:@F", "keep:@F"), keep()),
		"eggerland":     load(t, gameFile(0, "sokoban:@$.", "eggerland:@C")),
	} {
		_, err := solver.Solve(t.Context(), p.eng, solver.Options{Optimal: true})
		require.ErrorIs(t, err, solver.ErrNotOptimal)
		assert.ErrorContains(t, err, why)
	}
}

func TestEachSeatIsTried(t *testing.T) {
	rules := keep()
	rules.Search = state.Search{}
	assert.Equal(t, "left:2*2", load(t, roomFile("keep", []string{"@#F.@"}), rules).solve(t, plenty, solver.Options{}).Input.String())
	assert.Equal(t, solver.Unsolvable, load(t, roomFile("keep", []string{"@#F#@"}), rules).status(t))

	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if f.Batch().Has("up") {
			play(f)
		}
	}
	assert.Equal(t, "up+left:2", load(t, roomFile("keep", []string{"@#F@"}), rules).solve(t, plenty, solver.Options{}).Input.String())
}

func TestPlayersCanPressTogetherInAGameOfTurns(t *testing.T) {
	rules := keep()
	rules.Search, rules.TurnBased = state.Search{}, true
	p := load(t, roomFile("keep", []string{"@.F#@."}), rules)
	result := p.solve(t, plenty, solver.Options{})
	assert.Equal(t, "right*2", result.Input.String())
	assert.True(t, result.Shortest)

	play := rules.Play
	rules.Play = func(f *state.Frame) {
		if f.Batch().Has("up") {
			play(f)
		}
	}
	result = load(t, roomFile("keep", []string{"@#F@"}), rules).solve(t, plenty, solver.Options{})
	assert.Equal(t, "up+left:2", result.Input.String())
	assert.False(t, result.Shortest)
}

// Breadth first, each place of one player would be tried with each of the other: over a million states.
func TestTwoPlayersInAWideRoomNeedNoGuide(t *testing.T) {
	rules := keep()
	rules.Search = state.Search{}
	rows := slices.Repeat([]string{strings.Repeat(".", 20)}, 20)
	rows[0], rows[19] = "@@"+rows[0][2:], rows[19][1:]+"F"
	assert.Equal(t, solver.Solved, load(t, roomFile("keep", rows), rules).solve(t, 100_000, solver.Options{}).Status)
}
