package commands_test

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/commands"
)

func TestParseGivesRuns(t *testing.T) {
	script, err := commands.Parse("right*24 up+shoot wait*30")
	require.NoError(t, err)
	assert.Equal(t, commands.Script{
		{Batch: commands.Batch{commands.Right}, Frames: 24},
		{Batch: commands.Batch{commands.Up, commands.Shoot}, Frames: 1},
		{Frames: 30},
	}, script)
	assert.Equal(t, commands.Frame(55), script.Frames())
}

func TestNotation(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "",
		" ,\n# only a comment":                  "",
		"up down left right shoot power giveup": "up down left right shoot power giveup",
		"UP Wait GiveUp JUMP":                   "up wait giveup jump",
		"up,down,, left\tright\u00a0shoot":      "up down left right shoot",
		"up#down\nleft":                         "up left",
		"up up*2 up*1 wait wait":                "up*4 wait*2",
		"up*007":                                "up*7",
		"up+shoot shoot+up":                     "up+shoot shoot+up",
		"left+right+left*2":                     "left+right+left*2",
		"up\n\uFEFFdown":                        "up down",
	} {
		script, err := commands.Parse(text, "jump")
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, script.String(), "%q", text)
	}
}

func TestFaultQuotesItsTokenAndSuggestsAMend(t *testing.T) {
	const (
		badCount = ", the count after * must be a whole number from 1"
		choices  = "; expected one of up, down, left, right, shoot, power, giveup, wait"
		spaces   = "; write a token without spaces, as in up+shoot*3"
	)
	for text, want := range map[string]string{
		"rihgt":    `1:1: unknown command "rihgt"; did you mean "right"?`,
		"up+SHOT":  `1:1: unknown command "SHOT"; did you mean "shoot"?`,
		"give-up":  `1:1: unknown command "give-up"; did you mean "giveup"?`,
		"ſhoot":    `1:1: unknown command "ſhoot"; did you mean "shoot"?`,
		"right24":  `1:1: unknown command "right24"; did you mean "right*24"?`,
		"wait3":    `1:1: unknown command "wait3"; did you mean "wait*3"?`,
		"24*right": `1:1: in "24*right", the count comes first; did you mean "right*24"?`,
		"jump":     `1:1: unknown command "jump"` + choices,
		"\x1b[2J":  `1:1: unknown command "\x1b[2J"` + choices,
		"up:3":     `1:1: in "up:3", the one argument is a player's seat, and there is only seat 1; a count follows *, as in up*3`,
		"up+wait":  `1:1: in "up+wait", wait is joined to a command; it stands alone`,
		"up+":      `1:1: a command is missing in "up+"` + spaces,
		"up *3":    `1:4: a command is missing in "*3"` + spaces,
		"up*":      `1:1: in "up*"` + badCount,
		"up*0":     `1:1: in "up*0"` + badCount,
		"up*-1":    `1:1: in "up*-1"` + badCount,
		"up*1.5":   `1:1: in "up*1.5"` + badCount,
		"up*2*3":   `1:1: in "up*2*3"` + badCount,
	} {
		script, err := commands.Parse(text)
		require.EqualError(t, err, want)
		require.NotErrorIs(t, err, commands.ErrLimit)
		assert.Nil(t, script)
	}
}

func TestLimitsAreExactAndNamed(t *testing.T) {
	fullBatch := strings.Repeat("up+", commands.MaxBatch-1) + "up"
	for _, text := range []string{"wait*100000000", "wait*99999999 up", fullBatch} {
		_, err := commands.Parse(text)
		require.NoError(t, err, text)
	}
	for text, want := range map[string]string{
		"wait*100000001":            "limit of 100000000 frames",
		"wait*99999999 up up":       `1:18: "up" takes the script past the limit of 100000000 frames`,
		"wait*18446744073709551617": "limit of 100000000 frames",
		fullBatch + "+up":           "limit of 64 commands",
	} {
		_, err := commands.Parse(text)
		require.ErrorIs(t, err, commands.ErrLimit, text)
		require.ErrorContains(t, err, want)
	}
}

func TestLongRunIsNeverExpanded(t *testing.T) {
	script, err := commands.Parse("wait*99999999")
	require.NoError(t, err)
	assert.Equal(t, commands.Script{{Frames: 99_999_999}}, script)

	seen := 0
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range script.Batches() {
			seen++
			if seen%1000 == 0 {
				break
			}
		}
	}))
}

func TestAppendKeepsACopyOfTheBatch(t *testing.T) {
	batch := commands.Batch{commands.Up}
	script := commands.Script{}.Append(batch, 2).Append(nil, 0)
	batch[0] = commands.Down
	assert.Equal(t, "up*2 down", script.Append(batch, 1).String())
}

func TestScriptKeepsEveryFrameThroughItsText(t *testing.T) {
	names := []commands.Command{commands.Up, commands.Shoot, commands.GiveUp, "long-jump2"}
	rapid.Check(t, func(t *rapid.T) {
		var script commands.Script
		var want []commands.Batch
		for _, batch := range rapid.SliceOf(rapid.SliceOfN(rapid.SampledFrom(names), 0, 3)).Draw(t, "batches") {
			frames := rapid.IntRange(0, 12).Draw(t, "frames")
			script = script.Append(batch, commands.Frame(frames))
			want = append(want, slices.Repeat([]commands.Batch{append(commands.Batch(nil), batch...)}, frames)...)
		}
		parsed, err := commands.Parse(script.String(), "long-jump2")
		require.NoError(t, err)
		assert.Equal(t, script, parsed)
		assert.Equal(t, want, slices.Collect(parsed.Batches()))
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"right*24 up+shoot wait*30 # one tile\r\n", "\uFEFFUP,jump", "\xff\xfeu\x00p\x00", "\x00u\x00p",
		"wait*99999999 up*2", "up+ *3 a:b left9 3*up \x1b",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		script, err := commands.Parse(text, "jump")
		slow := commands.NewScanner("", iotest.OneByteReader(strings.NewReader(text)), "jump")
		tokens(slow)
		require.Equal(t, err, slow.Err())
		if err != nil {
			for line := range strings.SplitSeq(err.Error(), "\n") {
				require.Regexp(t, `^\d+:\d+: `, line)
				require.False(t, strings.ContainsFunc(line, unicode.IsControl), "%q", line)
			}
			return
		}
		require.LessOrEqual(t, script.Frames(), commands.MaxFrames)
		again, err := commands.Parse(script.String(), "jump")
		require.NoError(t, err)
		require.Equal(t, script, again)
	})
}
