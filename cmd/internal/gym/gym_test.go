package gym_test

import (
	"bytes"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/gym"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// script returns a PuzzleScript game that is won when the player stands on a mat.
func script(prelude, rules string, levels ...string) string {
	text := prelude + `

OBJECTS
Background .
black

Player P
white

Coin C
yellow

Mat M
green

LEGEND
SOUNDS
COLLISIONLAYERS
Background
Mat
Coin
Player

RULES
` + rules + `

WINCONDITIONS
some Player on Mat

LEVELS
`
	for _, level := range levels {
		text += level + "\n\n"
	}
	return text
}

var (
	chanceInPlay  = script("", "random [ no Coin ] -> [ Coin ]", "P......M\n........\n........")
	chanceAtStart = script("run_rules_on_level_start", "random [ no Coin ] -> [ Coin ]", "P......M\n........\n........")
)

// trapdoor is a user's rule set with a fault: it panics when the player reaches a T.
var trapdoor = state.Rules{
	Name: "trapdoor", Version: 1, TurnBased: true,
	Terrain: []room.TerrainSpec{{Glyph: '.', Name: "floor"}, {Glyph: '#', Name: "wall", Traits: room.Solid}, {Glyph: 'T', Name: "trap"}},
	Outside: '#',
	Kinds:   []state.Kind{{Name: "player", Glyph: '@', Player: true}},
	Play: state.Walking{Arrive: func(f *state.Frame, e room.Entity) {
		if f.Terrain(e.Place().Tile()) == 'T' {
			panic("the floor gave way")
		}
	}}.Play,
}

var options = []engine.Option{engine.WithLanguages(puzzlescript.Language()), engine.WithRules(trapdoor), engine.WithFiles(rooms.Files())}

func builtIn(t *testing.T, name string) string {
	text, err := fs.ReadFile(rooms.Files(), name)
	require.NoError(t, err)
	return string(text)
}

// batch is a gym with its buffers.
type batch struct {
	*gym.Gym
	t            *testing.T
	actions      []gym.Action
	observations []byte
	outcomes     []gym.Outcome
	agent        *rand.Rand
}

// open returns a gym whose environments have been reset.
func open(t *testing.T, text string, o gym.Options) *batch {
	file, err := engine.Parse([]byte(text), options...)
	require.NoError(t, err)
	g, err := gym.New(t.Context(), file, o)
	require.NoError(t, err)
	count, spaces := max(o.Environments, 1), g.Spaces()
	b := &batch{
		Gym: g, t: t, agent: rand.New(rand.NewPCG(1, 2)),
		actions: slices.Repeat([]gym.Action{gym.Reset}, count), outcomes: make([]gym.Outcome, count),
		observations: make([]byte, count*len(spaces.Planes)*spaces.Height*spaces.Width),
	}
	require.NoError(t, b.step())
	return b
}

func (b *batch) step() error { return b.Step(b.actions, b.observations, b.outcomes) }

func (b *batch) action(name string) gym.Action {
	index := slices.Index(b.Spaces().Actions, name)
	require.NotEqual(b.t, -1, index, "%s is not among %v", name, b.Spaces().Actions)
	return gym.Action(index)
}

// play gives every environment the same moves.
func (b *batch) play(names ...string) {
	for _, name := range names {
		copy(b.actions, slices.Repeat([]gym.Action{b.action(name)}, len(b.actions)))
		require.NoError(b.t, b.step())
	}
}

func (b *batch) playAtRandom(steps int) {
	for range steps {
		for i := range b.actions {
			b.actions[i] = gym.Action(b.agent.IntN(len(b.Spaces().Actions)))
		}
		if err := b.step(); err != nil {
			b.t.Fatal(err)
		}
	}
}

// plane returns a plane of one environment as rows of text.
func (b *batch) plane(env int, name string) []string {
	s := b.Spaces()
	plane := b.observations[(env*len(s.Planes)+slices.Index(s.Planes, name))*s.Height*s.Width:][:s.Height*s.Width]
	var rows []string
	for row := range slices.Chunk(plane, s.Width) {
		rows = append(rows, string(bytes.Map(func(r rune) rune { return rune(".X"[r]) }, row)))
	}
	return rows
}

func (b *batch) episode(env int) *engine.Engine {
	eng, err := b.Episode(env)
	require.NoError(b.t, err)
	return eng
}

func eachKindOfFile(t *testing.T, test func(t *testing.T, text string)) {
	for _, name := range []string{"lodestone.txt", "eggerland.game.json", "sokoban.game.json"} {
		t.Run(name, func(t *testing.T) { test(t, builtIn(t, name)) })
	}
	t.Run("chance in play", func(t *testing.T) { test(t, chanceInPlay) })
}

func TestASmallerLevelIsPaddedWithZeros(t *testing.T) {
	b := open(t, script("", "", "PM", "..M\nP.."), gym.Options{Environments: 8})
	wanted := map[room.Stage][][]string{
		1: {{"XX.", "..."}, {"X..", "..."}, {".X.", "..."}},
		2: {{"XXX", "XXX"}, {"...", "X.."}, {"..X", "..."}},
	}
	seen := map[room.Stage][][]string{}
	for env, outcome := range b.outcomes {
		seen[outcome.Level] = [][]string{b.plane(env, "background"), b.plane(env, "player"), b.plane(env, "mat")}
	}
	assert.Equal(t, wanted, seen)
}

func TestATerrainAndAKindOfOneNameHaveTwoNames(t *testing.T) {
	assert.Subset(t, open(t, `{"map": ["@HC"]}`, gym.Options{}).Spaces().Planes, []string{"bridge", "bridge-terrain", "floor"})
}

func TestTheActionsAreThoseThatAPlayerHas(t *testing.T) {
	for prelude, others := range map[string][]string{"noaction": nil, "": {"action"}, "noaction\nrealtime_interval 1": {"tick"}} {
		b := open(t, script(prelude, "", "PM"), gym.Options{})
		assert.ElementsMatch(t, append(others, "up", "down", "left", "right"), b.Spaces().Actions, prelude)
	}
}

func TestAMoveIsPlayedToRest(t *testing.T) {
	b := open(t, script("", "right [ Coin | no Coin ] -> [ | Coin ] again", "PM...\nC...."), gym.Options{})
	b.play("up")
	assert.Equal(t, []string{".....", "....X"}, b.plane(0, "coin"))
}

func TestClearingEarnsOneAndTheNextStepResets(t *testing.T) {
	b := open(t, script("", "", "PM"), gym.Options{MaxSteps: 1})
	start := b.outcomes[0]
	b.play("right")
	assert.Equal(t, gym.Outcome{Reward: 1, Level: 1, Terminated: true}, b.outcomes[0])
	b.play("right")
	assert.Equal(t, start, b.outcomes[0])
	assert.Equal(t, []string{"X."}, b.plane(0, "player"))
	b.play("left")
	assert.True(t, b.outcomes[0].Truncated)
}

func TestATurnThatNeverEndsLosesTheLevel(t *testing.T) {
	blink := "[ Coin no Mat ] -> [ action Coin Mat ] again\n[ stationary Coin Mat ] -> [ Coin ] again"
	b := open(t, script("", blink, "P.C"), gym.Options{})
	b.play("up")
	assert.True(t, b.outcomes[0].Terminated)
	assert.Zero(t, b.outcomes[0].Reward)
}

func TestThreadsDoNotChangeTheEpisodes(t *testing.T) {
	eachKindOfFile(t, func(t *testing.T, text string) {
		one := open(t, text, gym.Options{Environments: 70, MaxSteps: 6, Threads: 1})
		many := open(t, text, gym.Options{Environments: 70, MaxSteps: 6, Threads: 4})
		for range 20 {
			one.playAtRandom(1)
			many.playAtRandom(1)
			require.Equal(t, one.outcomes, many.outcomes)
			require.True(t, bytes.Equal(one.observations, many.observations))
		}
	})
}

func TestChanceDiffersBetweenEnvironmentsAndFollowsTheSeed(t *testing.T) {
	for _, text := range []string{chanceInPlay, chanceAtStart} {
		b := open(t, text, gym.Options{Environments: 3})
		same, other := uint64(7), uint64(8)
		require.NoError(t, b.Seed([]*uint64{&same, &same, &other}))
		require.NoError(t, b.step())
		b.play("up", "up", "up")
		assert.Equal(t, b.plane(0, "coin"), b.plane(1, "coin"))
		assert.NotEqual(t, b.plane(0, "coin"), b.plane(2, "coin"))
	}
}

func TestSteppingAndResettingAllocateNothing(t *testing.T) {
	for _, name := range []string{"lodestone.txt", "sokoban.game.json"} {
		b := open(t, builtIn(t, name), gym.Options{Environments: 2, MaxSteps: 5})
		b.playAtRandom(5000) // Each level has to have been played by both at once.
		assert.Zero(t, testing.AllocsPerRun(1, func() { b.playAtRandom(200) }), name)
	}
}

func TestAnEpisodeIsAReplayOfWhatWasSeen(t *testing.T) {
	test := func(t *testing.T, text string) {
		b := open(t, text, gym.Options{Environments: 8})
		b.playAtRandom(25)
		for env := range b.outcomes {
			eng := b.episode(env)
			var recorded bytes.Buffer
			require.NoError(t, replay.Write(&recorded, eng))
			resumed, err := replay.Resume(&recorded, options...)
			require.NoError(t, err)
			size := len(b.observations) / len(b.outcomes)
			assert.Equal(t, b.observations[env*size:][:size], b.Observe(env, resumed.View()))
		}
	}
	eachKindOfFile(t, test)
	t.Run("chance at the start", func(t *testing.T) { test(t, chanceAtStart) })
}

func TestARestoredPositionPlaysOnAsItDid(t *testing.T) {
	eachKindOfFile(t, func(t *testing.T, text string) {
		b := open(t, text, gym.Options{Environments: 2})
		b.play("down")
		position, err := b.Save(0)
		require.NoError(t, err)
		b.play("right")
		wanted := b.episode(0).Hash()
		for env := range b.outcomes {
			require.NoError(t, b.Restore(env, position))
		}
		b.play("right")
		size := len(b.observations) / 2
		assert.Equal(t, b.observations[:size], b.observations[size:])
		assert.Equal(t, wanted, b.episode(1).Hash())
	})
}

func TestAWrongStepChangesNothing(t *testing.T) {
	b := open(t, script("", "", "P.M"), gym.Options{Environments: 2})
	right := b.action("right")
	for wanted, err := range map[string]error{
		"there is no action 5":    b.Step([]gym.Action{right, 5}, b.observations, b.outcomes),
		"there is no action -3":   b.Step([]gym.Action{right, -3}, b.observations, b.outcomes),
		"there are 1 actions":     b.Step([]gym.Action{right}, b.observations, b.outcomes),
		"and 1 outcomes":          b.Step([]gym.Action{right, right}, b.observations, b.outcomes[1:]),
		"take 24 bytes, not 23":   b.Step([]gym.Action{right, right}, b.observations[1:], b.outcomes),
		"0 seeds for 2":           b.Seed(nil),
		"there is no environment": b.Restore(2, nil),
	} {
		require.ErrorContains(t, err, wanted)
	}
	assert.Zero(t, b.episode(0).Frame())
}

func TestAPanicInTheRulesEndsOnlyThatEpisode(t *testing.T) {
	b := open(t, `{"rules": "trapdoor", "map": [".@T"]}`, gym.Options{Environments: 2})
	b.actions = []gym.Action{b.action("left"), b.action("right")}
	err := b.step()
	require.ErrorContains(t, err, "environment 1")
	require.ErrorContains(t, err, "the floor gave way")
	assert.Equal(t, []string{"X.."}, b.plane(0, "player"))
	b.play("left")
	assert.Equal(t, []string{".X."}, b.plane(1, "player"))
}
