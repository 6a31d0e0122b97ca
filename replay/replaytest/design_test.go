package replaytest_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// The levels of sheds. The first needs the rule that pushes, and the second the one that eats hay too.
const (
	pushLevel = "P.*.O\n"
	hayLevel  = "P.H.*O\n######\n######\n"
	bendLevel = "P#..\n..*O\n"

	pushRule = "[ > Player | Crate ] -> [ > Player | > Crate ] sfx0\n"
	hayRule  = "[ > Player | Hay ] -> [ > Player | ] message The crate is near.\n"
)

func shedsWith(levels ...string) string { return sheds + strings.Join(levels, "\n") }

var threeSheds = shedsWith(pushLevel, hayLevel, bendLevel)

// save does what "analyze --save" does.
func (f folder) save(name string, positions int64) {
	f.saveWith(name, analysis.Options{Positions: positions, Jobs: 1})
}

func (f folder) saveWith(name string, options analysis.Options) {
	file, err := engine.Parse([]byte(f.read(name)), engine.WithLanguages(puzzlescript.Language()), engine.WithFiles(os.DirFS(f.dir)))
	require.NoError(f.t, err)
	design, err := replaytest.OpenDesign(f.t.Context(), f.path(name), file)
	require.NoError(f.t, err)
	for level := room.Stage(1); level <= file.Levels(); level++ {
		eng, err := engine.Start(file, level)
		require.NoError(f.t, err)
		_, err = design.Analyze(f.t.Context(), analysis.Leg{Level: level, Start: eng}, options)
		require.NoError(f.t, err)
	}
	_, err = design.Save()
	require.NoError(f.t, err)
}

func newDesignFolder(t *testing.T) folder {
	f := folder{t, t.TempDir()}
	f.write("a.txt", threeSheds)
	f.save("a.txt", 0)
	return f
}

// edit replaces the first match in a file, and makes sure that there is one.
func (f folder) edit(name, old, next string) {
	require.Contains(f.t, f.read(name), old)
	f.write(name, strings.Replace(f.read(name), old, next, 1))
}

func (f folder) statuses(options replaytest.Options) string {
	var statuses []string
	for _, result := range f.results(withPuzzleScript(options)) {
		statuses = append(statuses, string(result.Status))
	}
	return strings.Join(statuses, " ")
}

var fingerprintLine = regexp.MustCompile(`(?m)^  fingerprint .*\n`)

func TestADesignFileHasASolutionAndClaimsForEachLevel(t *testing.T) {
	f := newDesignFolder(t)
	assert.Equal(t, `puzzleroom design 1

level 1
  solution right*3
  shortest 3
  needs [ > player | crate ] -> [ > player | > crate ]

level 2
  solution right*4
  shortest 4
  needs [ > player | crate ] -> [ > player | > crate ]
  needs [ > player | hay ] -> [ > player | ]

level 3
  solution down right*2
  shortest 3
  needs [ > player | crate ] -> [ > player | > crate ]
`, fingerprintLine.ReplaceAllString(f.read("a.design"), ""))
	results := f.results(withPuzzleScript(replaytest.Options{}))
	assert.Equal(t, "a level 1: ok, a level 2: ok, a level 3: ok", summary(results))
	assert.Equal(t, "cleared in 4 moves, the fewest; needs 2 mechanics", results[1].Now)
}

func TestWhatAnEditDoesToADesign(t *testing.T) {
	replacing := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(threeSheds) }
	for name, c := range map[string]struct {
		source string
		// The statuses of a check, of an update, and of a check after that.
		checked, updated, after string
		input                   string
	}{
		"moved levels": {source: shedsWith(bendLevel, pushLevel, hayLevel), checked: "ok ok ok", updated: "ok ok ok", after: "ok ok ok"},
		"moved rules":  {source: replacing(pushRule, "\n(Eat.)\n"+hayRule, hayRule, "[ Hay ] -> sfx0\n"+pushRule), checked: "ok ok ok", updated: "ok ok ok", after: "ok ok ok"},
		"looks and sounds": {
			source:  replacing("brown", "pink", "1234507", "7654307", "> Crate ] sfx0", ">  CRATE] message Oof (a comment)", "message The crate is near.", "sfx0", "LEVELS\n", "LEVELS\nmessage Hello\n\n"),
			checked: "ok ok ok", updated: "ok ok ok", after: "ok ok ok",
		},
		"a harmless tile": {source: replacing("P#..", "P#.#"), checked: "ok ok ok", updated: "ok ok ok", after: "ok ok ok"},
		"a new level":     {source: shedsWith("P*O\n", pushLevel, hayLevel, bendLevel), checked: "missing ok ok ok", updated: "updated ok ok ok", after: "ok ok ok ok"},
		"a new level that is unsolvable": {
			source: shedsWith(pushLevel, "*PO\n", hayLevel, bendLevel), checked: "ok missing ok ok", updated: "ok missing ok ok", after: "ok missing ok ok",
		},
		"a level gone": {source: shedsWith(pushLevel, bendLevel), checked: "ok ok stale", updated: "ok ok updated", after: "ok ok"},
		"a rule gone":  {source: replacing("[ > Player | Hay ]", "[ > Player | Hay no Target ]"), checked: "ok stale ok", updated: "ok updated ok", after: "ok ok ok"},
		"a wall":       {source: replacing("P.*.O", "P#*.O"), checked: "unsolvable ok ok", updated: "refused ok ok", after: "unsolvable ok ok"},
		"a shortcut":   {source: replacing("P.*.O", ".P*.O"), checked: "shortcut ok ok", updated: "updated ok ok", after: "ok ok ok", input: "right*2"},
		"a way round": {
			source: replacing("*O\n######", "*O\n#...##"), checked: "ok bypassed ok", updated: "ok updated ok", after: "ok ok ok", input: "right down right*2 up right",
		},
		"another route": {
			source: replacing("P#..\n..*O", "..*O\nP#.."), checked: "ok ok rerouted", updated: "ok ok updated", after: "ok ok ok", input: "up right*2",
		},
		"a new level beside an edited one": {
			source: shedsWith(pushLevel, hayLevel, "O*P\n", "P#.#\n..*O\n"), checked: "ok ok missing ok", updated: "ok ok updated ok", after: "ok ok ok ok",
		},
		"a typo": {source: replacing("> Crate", "> Crat"), checked: "invalid", updated: "invalid", after: "invalid"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newDesignFolder(t)
			saved := f.read("a.design")
			require.NotEqual(t, threeSheds, c.source)
			f.write("a.txt", c.source)
			require.Equal(t, c.checked, f.statuses(replaytest.Options{}))
			assert.Equal(t, saved, f.read("a.design"), "a check writes nothing")
			var inputs string
			for _, result := range f.results(withPuzzleScript(replaytest.Options{})) {
				inputs += result.Input
			}
			assert.Equal(t, c.input, inputs)
			assert.Equal(t, c.updated, f.statuses(replaytest.Options{Update: true}))
			assert.Equal(t, c.after, f.statuses(replaytest.Options{}))
		})
	}
}

func TestSavingAndUpdatingKeepWhatPeopleEdited(t *testing.T) {
	for _, again := range []func(folder){
		func(f folder) { f.save("a.txt", 0) },
		func(f folder) { require.NoError(t, f.check(withPuzzleScript(replaytest.Options{Update: true}))) },
	} {
		f := newDesignFolder(t)
		f.edit("a.design", "level 2\n  solution right*4\n  shortest 4\n", "# Teaches hay.\nlevel 2\n  solution left right*4  # Mine.\n")
		f.edit("a.design", "  needs [ > player | hay ] -> [ > player | ]\n", "")
		f.edit("a.txt", "> Player | Crate ]", "> Player | Crate no Hay ]") // So that every entry is written anew.
		f.edit("a.txt", pushLevel+"\n"+hayLevel, hayLevel+"\n"+pushLevel)
		again(f)
		assert.Contains(t, f.read("a.design"), `puzzleroom design 1

# Teaches hay.
level 1
  solution left right*4  # Mine.
  needs [ > player | crate no hay ] -> [ > player | > crate ]
  fingerprint `)
		assert.Equal(t, "ok ok ok", f.statuses(replaytest.Options{}))
	}
}

func TestSavingKeepsTheEntryOfALevelThatItCouldNotSolve(t *testing.T) {
	f := newDesignFolder(t)
	before := fingerprintLine.ReplaceAllString(f.read("a.design"), "")
	f.edit("a.txt", "P.*.O", "P#*.O")
	f.save("a.txt", 1)
	assert.Equal(t, before, fingerprintLine.ReplaceAllString(f.read("a.design"), ""))
}

func TestOnlyForceAcceptsAnUnsolvableLevel(t *testing.T) {
	f := newDesignFolder(t)
	f.edit("a.txt", "P.*.O", "P#*.O")
	assert.Equal(t, "updated ok ok", f.statuses(replaytest.Options{Update: true, Force: true}))
	assert.Equal(t, "missing ok ok", f.statuses(replaytest.Options{}))

	f.edit("a.design", "solution unknown", "solution none")
	assert.Equal(t, "ok ok ok", f.statuses(replaytest.Options{}))
	f.edit("a.txt", "P#*.O", "P.*.O")
	assert.Equal(t, "shortcut ok ok", f.statuses(replaytest.Options{}))
	assert.Equal(t, "updated ok ok", f.statuses(replaytest.Options{Update: true}))
	assert.Equal(t, newDesignFolder(t).read("a.design"), f.read("a.design"))
}

func TestOnlyForceDropsAClaimThatCannotBeProved(t *testing.T) {
	f := newDesignFolder(t)
	f.edit("a.design", "  shortest 4\n", "  shortest 4\n  positions 2\n")
	assert.Equal(t, "ok unproved ok", f.statuses(replaytest.Options{}))
	assert.Equal(t, "ok refused ok", f.statuses(replaytest.Options{Update: true}))
	assert.Contains(t, f.read("a.design"), "shortest 4")
	assert.Equal(t, "ok updated ok", f.statuses(replaytest.Options{Update: true, Force: true}))
	assert.Equal(t, "ok ok ok", f.statuses(replaytest.Options{}))

	// A larger bound proves it again, and is kept for the check.
	f.save("a.txt", 500)
	assert.Regexp(t, `(?s)shortest 4\n.*positions 500\n`, f.read("a.design"))
	assert.Equal(t, "ok ok ok", f.statuses(replaytest.Options{}))
}

func TestSavingRaisesTheBoundsThatAnOldClaimNeeds(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("a.room.json", `{"rules": "sokoban", "map": ["@    ", " $ $ ", "     ", "  .. "]}`)
	f.save("a.room.json", 0)
	require.NotContains(t, f.read("a.design"), "memory")
	f.edit("a.design", "  fingerprint", "  positions 2\n  memory 1\n  fingerprint")
	require.Equal(t, "unproved", f.statuses(replaytest.Options{}))

	f.saveWith("a.room.json", analysis.Options{Positions: 200_000, BudgetBytes: 100 << 20})
	assert.Contains(t, f.read("a.design"), "  positions 200000\n  memory 100\n")
	assert.Equal(t, "ok", f.statuses(replaytest.Options{}))
}

func TestADesignFileThatAPersonWrote(t *testing.T) {
	aboveRule, _, _ := strings.Cut(sheds, hayRule)
	ruleLine := 1 + strings.Count(aboveRule, "\n")
	f := folder{t, t.TempDir()}
	f.write("a.txt", shedsWith(hayLevel))
	f.write("a.DESIGN", fmt.Sprintf("puzzleroom design 1\nLevel 1\nsolution right right\nright, right\nneeds rule:%d\nneeds %s", ruleLine, pushRule))
	assert.Equal(t, "ok", f.statuses(replaytest.Options{}))
	f.save("a.txt", 0)
	assert.Contains(t, f.read("a.DESIGN"), "  shortest 4\n  needs [ > player | hay ] -> [ > player | ]\n  needs [ > player | crate ] -> [ > player | > crate ]\n  fingerprint")

	f.edit("a.DESIGN", "right, right", "right, rihgt")
	assert.ErrorContains(t, f.result(withPuzzleScript(replaytest.Options{})).Err, f.path("a.DESIGN")+":5:12: ")
}

func TestAnEntryMayBeTypedForAnInsertedLevel(t *testing.T) {
	f := newDesignFolder(t)
	f.write("a.txt", shedsWith("P*O\n", pushLevel, hayLevel, bendLevel))
	f.edit("a.design", "level 1\n", "level 1\n  solution right\n\nlevel 1\n")
	assert.Equal(t, "ok ok ok ok", f.statuses(replaytest.Options{}))
}

func TestASolutionMustBeOneThatAPlayerCanGive(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("a.txt", strings.Replace(shedsWith("PH*O\n"), hayRule, "[ stationary Player | Hay ] -> [ Player | ]\n", 1))
	f.edit("a.txt", "title Sheds", "noaction")
	f.write("a.design", "puzzleroom design 1\nlevel 1\nsolution tick right*2\n")
	assert.Equal(t, "unsolvable", f.statuses(replaytest.Options{}))
}

func TestRulesInGoAreClaimedByTheirEvents(t *testing.T) {
	f := folder{t, t.TempDir()}
	f.write("a.game.json", `{"rooms": ["b.room.json"]}`)
	f.write("b.room.json", `{"rules": "sokoban", "map": ["@ $."]}`)
	f.save("a.game.json", 0)
	assert.Contains(t, f.read("a.design"), "  needs event:pushed:box\n")
	assert.NotContains(t, f.read("a.design"), "  needs event:pushed\n")
	f.edit("a.design", "right*2", "rR")
	assert.Equal(t, "ok", f.statuses(replaytest.Options{}), "the game's rooms need no test of their own")

	f.remove("a.game.json")
	assert.Equal(t, "stale missing", f.statuses(replaytest.Options{}))
}

func TestSavingReplacesNeitherAnotherFileNorANewEdit(t *testing.T) {
	f := newDesignFolder(t)
	file, err := engine.Parse([]byte(shedsWith(pushLevel)), withPuzzleScript(replaytest.Options{}).Engine...)
	require.NoError(t, err)
	design, err := replaytest.OpenDesign(t.Context(), f.path("a.txt"), file)
	require.NoError(t, err)
	f.edit("a.design", "level 1", "level 1 # Typed during the analysis.")
	_, err = design.Save()
	require.ErrorContains(t, err, "not replaced")

	f.write("a.design", "My sketches.")
	_, err = replaytest.OpenDesign(t.Context(), f.path("a.txt"), file)
	require.ErrorContains(t, err, "it is not a design file")
	assert.Equal(t, "invalid", f.statuses(replaytest.Options{Update: true, Force: true}))
}
