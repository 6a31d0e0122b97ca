package replay_test

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

func rerecord(tb testing.TB, file string, options replay.Options) (string, error) {
	var out strings.Builder
	err := replay.Rerecord(tb.Context(), &out, strings.NewReader(file), options)
	return out.String(), err
}

func TestRerecordWritesWhatRecordingWould(t *testing.T) {
	good, traced := record(t, corridor, pacing), record(t, corridor, pacing, replay.WithTrace())
	lines := linesOf(good)
	fromStart := restored(t, corridor, "right*3")
	play(t, fromStart, pacing)
	newRules := moddedRules(1, addLuck(1))
	const wider = `{"map": ["@........H", "#########C"]}`

	cases := []struct {
		name, file string
		options    replay.Options
		expected   string
	}{
		{name: "a good file", file: good, expected: good},
		{name: "a trace", file: traced, expected: traced},
		{name: "a start", file: write(t, fromStart), expected: write(t, fromStart)},
		{name: "CRLF", file: strings.ReplaceAll(good, "\n", "\r\n"), expected: good},
		{name: "no last line", file: strings.Join(lines[:4], ""), expected: good},
		{name: "half a line", file: lines[0] + lines[1] + lines[2][:200], expected: record(t, corridor, "right*100 wait*100 left*56")},
		{name: "a header alone", file: lines[0], expected: record(t, corridor, "")},
		{name: "input without checks", file: lines[0] + `{"input":"` + pacing + `"}` + "\n" + lines[4], expected: good},
		{name: "edited input", file: edit(t, good, "wait*100", "up*7"), expected: record(t, corridor, edit(t, pacing, "wait*100", "up*7"))},
		{name: "another room", file: good, options: replay.Options{Room: []byte(wider)}, expected: record(t, wider, pacing)},
		{
			name: "changed rules", file: write(t, played(t, modded, pacing, moddedRules(1, doNothing))),
			options: replay.Options{Engine: []engine.Option{newRules}}, expected: write(t, played(t, modded, pacing, newRules)),
		},
	}
	for _, c := range cases {
		out, err := rerecord(t, c.file, c.options)
		require.NoError(t, err, c.name)
		assert.Equal(t, c.expected, out, c.name)
	}
}

func TestRerecordSaysWhenTheOutcomeChanges(t *testing.T) {
	const nearer, further = `{"map": ["@C"]}`, `{"map": ["@H.C"]}`
	cleared := record(t, errand, errandInput)
	cases := []struct{ file, room, input, message string }{
		{cleared, further, errandInput, `from "cleared" at frame 32 to "active" at frame 32`},
		{cleared, nearer, errandInput, `from "cleared" at frame 32 to "cleared" at frame 16`},
		{record(t, corridor, pacing), nearer, pacing, `from "active" at frame 600 to "cleared" at frame 16`},
		{strings.Join(linesOf(cleared)[:2], ""), nearer, errandInput, "before the input ends"},
	}
	for _, c := range cases {
		out, err := rerecord(t, c.file, replay.Options{Room: []byte(c.room)})
		require.ErrorIs(t, err, replay.ErrOutcomeChanged)
		require.ErrorContains(t, err, c.message)
		assert.Equal(t, record(t, c.room, c.input), out)
	}
}

func TestRerecordWritesNoWholeReplayFromABadOne(t *testing.T) {
	good := record(t, corridor, pacing)
	for message, file := range map[string]string{
		"empty":                    "",
		`"shout"`:                  edit(t, good, "shoot", "shout"),
		"data after the last line": good + good,
		"limit of 1000 frames":     edit(t, good, "wait*100", "wait*99999000"),
	} {
		out, err := rerecord(t, file, replay.Options{MaxFrames: 1000})
		require.ErrorContains(t, err, message)
		assert.NotEqual(t, replay.OK, verify(t, out).Status)
	}
}

func TestRerecordStopsAtAFailedWrite(t *testing.T) {
	file := record(t, corridor, pacing)
	for writes := range 5 {
		require.ErrorIs(t, replay.Rerecord(t.Context(), &disk{mostWrites: writes}, strings.NewReader(file), replay.Options{}), errDiskFull)
	}
}

// cancellingWriter ends a context at its first write, which is the header.
type cancellingWriter context.CancelFunc

func (cancel cancellingWriter) Write(p []byte) (int, error) {
	cancel()
	return io.Discard.Write(p)
}

func TestRerecordStopsWhenItsContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	file := edit(t, record(t, corridor, "up"), `"up"`, `"`+commands.Run{Frames: commands.MaxFrames}.String()+`"`)
	err := replay.Rerecord(ctx, cancellingWriter(cancel), strings.NewReader(file), replay.Options{})
	assert.Equal(t, replay.Limit, replay.VerdictOf(nil, err).Status)
}
