package puzzlescript_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/invariants"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// A sketch is a game of one level, with the same few objects: t and u lie under the player, a and b beside it, and c and d over it.
// Its level's rows are joined by "/".
type sketch struct{ prelude, sounds, rules, goals, level string }

func (s sketch) source() string {
	var objects strings.Builder
	for name := range strings.FieldsSeq("background player a b c d t u") {
		objects.WriteString(name + "\nred\n\n")
	}
	return fmt.Sprintf(`%s

OBJECTS

%s
LEGEND
. = background
p = player
1 = a and t
2 = player and c
tu = t or u
ab = a or b
cd = c or d

SOUNDS
%s

COLLISIONLAYERS
background
t, u
player, a, b
c, d

RULES
%s

WINCONDITIONS
%s

LEVELS
%s
`, s.prelude, &objects, s.sounds, strings.ReplaceAll(s.rules, "; ", "\n"), s.goals, strings.ReplaceAll(s.level, "/", "\n"))
}

func (s sketch) play(t testing.TB, input string) *engine.Engine {
	t.Helper()
	e := openLevel(t, s.source(), 1)
	script, err := e.Machine().Vocabulary().Parse(input)
	require.NoError(t, err)
	require.NoError(t, e.Play(script))
	return e
}

// tops shows the first letter of each tile's top object.
func tops(v room.View) string {
	var rows []string
	for y := range v.Layout().Bounds().Height {
		var row []byte
		for x := range v.Layout().Bounds().Width {
			stack := slices.Collect(v.Stack(room.Tile{X: x, Y: y}))
			row = append(row, strings.Replace(v.Layout().Objects()[stack[len(stack)-1]], "background", ".", 1)[0])
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

type turnCase struct {
	name string
	sketch
	input, want string
}

func turnCases() []turnCase {
	const push = "[ > player | a ] -> [ > player | > a ]"
	const count = "right [ c | no c ] -> [ | c ]"
	row := strings.Repeat(".", 250)
	return []turnCase{
		{"a push", sketch{rules: push, level: "pa.."}, "right*3", "..pa"},
		{"no wrapping at an edge", sketch{rules: "down [ a | ] -> [ a | c ]; right [ b | ] -> [ b | d ]", level: "p.b/a.."}, "tick", "p.b/a.."},
		{"a wait does nothing", sketch{rules: "[ a ] -> [ b ]", level: "pa"}, "wait", "pa"},
		{"the left column moves first", sketch{rules: "[ a ] -> [ right a ]; [ b ] -> [ down b ]", level: "pb/a."}, "tick", "pb/.a"},
		{"a chain moves whole", sketch{rules: "[ ab ] -> [ right ab ]", level: "abab.p"}, "tick", ".ababp"},
		{"rules that run across match by rows", sketch{rules: "right [ c ] [ a | ] -> [ ] [ b | ]", level: "ca./a.p"}, "tick", ".b./a.p"},
		{"others match by columns", sketch{rules: "down [ c ] [ a | ] -> [ ] [ b | ]", level: "ca/a./p."}, "tick", ".a/b./p."},
		{"a match is checked again", sketch{rules: "right [ a | a ] -> [ b | b ]", level: "aaap"}, "tick", "bbap"},
		{"the shortest gap comes first", sketch{rules: "right [ c | ... | a ] -> [ | ... | b ]", level: "c.a.ap"}, "tick", "..b.ap"},
		{"two ellipses", sketch{rules: "right [ a | ... | b | ... | c ] -> [ | ... | | ... | d ]", level: "a.bc/b.ac/p..."}, "tick", "...d/b.ac/p..."},
		{"brackets may share a tile", sketch{rules: "[ c ] [ a ] [ a ] -> [ ] [ b ] [ a ]", level: "cap"}, "tick", ".ap"},
		{"a group stops after 200 passes", sketch{rules: count, level: "c" + row + "p"}, "tick", row[:200] + "c" + row[:50] + "p"},
		{
			"a loop stops after 201 rounds, and skips the rest",
			sketch{rules: "startloop; right [ c | ] -> [ | d ]; [ d ] -> [ c ]; endloop; [ a ] -> [ b ]", level: "c" + row + "pa"},
			"tick", row[:201] + "c" + row[:49] + "pa",
		},
		{"late rules see the moves", sketch{rules: "late [ player t ] -> [ player c ]", level: "pt."}, "right*2", ".cp"},
		{"a stuck rigid body holds still", sketch{rules: "rigid [ > player ] [ a ] -> [ > player ] [ > a ]", level: "p../a../ab."}, "right", ".p./a../ab."},
		{"a free one moves", sketch{rules: "rigid [ > player ] [ a ] -> [ > player ] [ > a ]", level: "p../a../a.b"}, "right", ".p./.a./.ab"},
		{"again runs until nothing changes", sketch{rules: "[ a ] -> [ right a ] again", level: "a...p"}, "tick", "...ap"},
		{"cancel", sketch{rules: "[ a ] -> [ b ]; late [ player t ] -> cancel", level: "pta"}, "right", "pta"},
		{"cancel beats restart", sketch{rules: "late [ player t ] -> restart; late [ player t ] -> cancel", level: "p.t"}, "right*2", ".pt"},
		{"restart goes to the checkpoint", sketch{rules: "late [ player t ] -> [ player ] checkpoint", level: "pt.."}, "right*3 restart", ".p.."},
		{"a rule may restart", sketch{prelude: "norestart", rules: "late [ player t ] -> restart", level: "p..t"}, "right restart right*2", "p..t"},
		{"noaction", sketch{prelude: "noaction", rules: "[ a ] -> [ b ]", level: "pa"}, "action", "pa"},
		{"action", sketch{rules: "[ action player | a ] -> [ player | b ]", level: "pa"}, "action", "pb"},
		{"the player must move", sketch{prelude: "require_player_movement", rules: "[ a ] -> [ b ]", level: "pa"}, "left", "pa"},
		{"rules run at a restart too", sketch{prelude: "run_rules_on_level_start", rules: "[ a ] -> [ right a ] again", level: "a..p."}, "right restart", "..ap."},
		{"a movement outlives its object", sketch{rules: "[ a ] -> [ right a ]; [ b ] -> [ right b ]; right [ a | ] -> [ a | no b ]", level: "ab.p"}, "tick", "..ap"},
	}
}

func TestTurns(t *testing.T) {
	for _, c := range turnCases() {
		assert.Equal(t, c.want, tops(c.play(t, c.input).View()), c.name)
	}
}

func TestWinning(t *testing.T) {
	for goal, want := range map[string]bool{
		"all t on a": true, "all a on t": false, "some a on t": true, "some b on t": false, "no b": true, "no a on t": false,
		"some 1": true, "some 2": false, "all c on t": true, "some a\nsome c": false, "": false,
	} {
		s := sketch{prelude: "run_rules_on_level_start", goals: goal, level: "p1ab"}
		s.rules = "[ b ] -> [ ]"
		assert.NotEqual(t, room.Cleared, s.play(t, "").Phase(), "%q at the start", goal)
		assert.Equal(t, want, s.play(t, "tick").Phase() == room.Cleared, goal)
	}
	assert.Equal(t, room.Cleared, sketch{rules: "[ action player ] -> win message Done", level: "p"}.play(t, "action").Phase())
}

func TestEachAgainIsAFrame(t *testing.T) {
	e := sketch{rules: "[ a ] -> [ right a ] again", level: "a..p."}.play(t, "")
	for _, want := range []string{".a.p.", "..ap.", "..ap."} {
		key := commands.Batch{commands.Right}
		if !e.Busy() {
			key = commands.Batch{puzzlescript.Tick}
		}
		_, err := e.Update(key)
		require.NoError(t, err)
		assert.Equal(t, want, tops(e.View()))
	}
	assert.False(t, e.Busy())
}

func TestChanceIsOneDrawForEachChoice(t *testing.T) {
	s := sketch{rules: "random [ t ] -> [ c ]; [ u ] -> [ random ab ]", level: "tttttup"}
	dice := s.play(t, "").View().Clone()
	want := []byte("ttttt?p")
	want[dice.Random(5)] = 'c'
	want[5] = "ab"[dice.Random(2)]
	assert.Equal(t, string(want), tops(s.play(t, "tick").View()))
}

func TestALateMovementIsState(t *testing.T) {
	s := sketch{rules: "late [ a t ] -> [ randomdir a ]", level: ".../.1./..p"}
	e := s.play(t, "tick")
	fork := e.Fork()
	require.Equal(t, ".../.a./..p", tops(fork.View()))
	require.NoError(t, fork.Play(commands.Script{}.Append(commands.Batch{puzzlescript.Tick}, 1)))
	assert.NotEqual(t, ".../.a./..p", tops(fork.View()))
	assert.Equal(t, s.play(t, "tick*2").Hash(), fork.Hash())
}

func TestSoundsAndMessagesAreEvents(t *testing.T) {
	e := sketch{
		sounds: "a move right 11\nplayer cantmove 12\nc create 13\nt destroy 14\nsfx3 15\nrestart 16",
		rules:  "[ > player | a ] -> [ > player | > a ]; late [ a t ] -> [ a c ] sfx3 message Well done",
		level:  ".pat",
	}.play(t, "left right")
	for _, step := range []struct {
		key  commands.Command
		want []string
	}{
		{commands.Right, []string{"sound 11", "sound 13", "sound 14", "sound 15", "message Well done"}},
		{commands.Right, []string{"sound 12"}},
		{puzzlescript.Restart, []string{"sound 16"}},
	} {
		result, err := e.Update(commands.Batch{step.key})
		require.NoError(t, err)
		var got []string
		for _, event := range result.Events {
			got = append(got, string(event.Type)+" "+event.Text)
		}
		assert.Equal(t, step.want, got)
	}
}

func TestStateHasTheBoard(t *testing.T) {
	assert.Contains(t, string(sketch{level: "1./p1"}.play(t, "").StateJSON()),
		`"board":{"stacks":[["background","t","a"],["background"],["background","player"]],"rows":[[0,1],[2,0]]}`)
}

func TestATurnAllocatesNothing(t *testing.T) {
	if invariants.Enabled {
		t.Skip("the checks allocate")
	}
	for _, c := range turnCases() {
		e := openLevel(t, c.source(), 1, engine.WithoutHistory())
		keys := keysOf(t, e, c.input+" restart")
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for _, key := range keys {
				_, _ = e.Update(key)
			}
		}), c.name)
	}
}

func TestEndlessAndEnormousRulesMeetALimit(t *testing.T) {
	field := func(side int) string {
		return strings.Repeat(strings.Repeat("a", side)+"/", side) + "p" + strings.Repeat("a", side-1)
	}
	for _, s := range []sketch{
		{rules: "[ a ] [ a ] [ a ] [ c ] -> [ a u ] [ a ] [ a t ] [ c ]", level: field(40) + "/" + strings.Repeat("c", 40)},
		{rules: "[ a | ... | a | ... | a ] -> [ a | ... | b | ... | a ]", level: field(200)},
		{rules: "random [ a ] [ a ] [ a ] [ a ] -> [ b ] [ a ] [ a ] [ a ]", level: field(40)},
		{rules: "[ a no t ] -> [ b t ] again; [ a t ] -> [ a no t ] again; [ b ] -> [ a ]", level: "pa"},
	} {
		e := openLevel(t, s.source(), 1, engine.WithoutHistory())
		err := e.Play(commands.Script{}.Append(commands.Batch{puzzlescript.Tick}, 1))
		assert.ErrorIs(t, err, commands.ErrLimit, s.rules)
	}
}
