package replay_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

const (
	// errand is cleared by errandInput.
	errand      = `{"map": ["@HC"]}`
	errandInput = "right*32"
	// corridor never ends by itself, and pacing fills two lines of a replay and part of a third.
	corridor = `{"map": ["@.......H", "########C"]}`
	pacing   = "right*100 wait*100 left*80 shoot wait*219 right*100"
)

func load(tb testing.TB, roomJSON string, options ...engine.Option) *engine.Engine {
	tb.Helper()
	eng, err := engine.New([]byte(roomJSON), options...)
	require.NoError(tb, err)
	return eng
}

// updater is an engine or a recorder.
type updater interface {
	Update(commands.Batch) (engine.Result, error)
}

func parse(tb testing.TB, text string) commands.Script {
	tb.Helper()
	script, err := commands.Parse(text)
	require.NoError(tb, err)
	return script
}

func play(tb testing.TB, u updater, script string) {
	tb.Helper()
	for batch := range parse(tb, script).Batches() {
		if _, err := u.Update(batch); err != nil {
			tb.Fatal(err)
		}
	}
}

func played(tb testing.TB, roomJSON, script string, options ...engine.Option) *engine.Engine {
	tb.Helper()
	eng := load(tb, roomJSON, options...)
	play(tb, eng, script)
	return eng
}

func write(tb testing.TB, eng *engine.Engine, options ...replay.WriteOption) string {
	tb.Helper()
	var file strings.Builder
	require.NoError(tb, replay.Write(&file, eng, options...))
	return file.String()
}

func record(tb testing.TB, roomJSON, script string, options ...replay.WriteOption) string {
	tb.Helper()
	return write(tb, played(tb, roomJSON, script), options...)
}

// restored returns an engine whose timeline begins after the script.
func restored(tb testing.TB, roomJSON, script string) *engine.Engine {
	tb.Helper()
	eng, err := engine.FromSnapshot(played(tb, roomJSON, script).Snapshot())
	require.NoError(tb, err)
	return eng
}

func verify(tb testing.TB, file string, options ...engine.Option) replay.Verdict {
	return verifyWith(tb, file, replay.Options{Engine: options})
}

func verifyWith(tb testing.TB, file string, options replay.Options) replay.Verdict {
	return withoutRanking(replay.Verify(tb.Context(), strings.NewReader(file), options))
}

// withoutRanking leaves out what a leaderboard shows, which has a test of its own.
func withoutRanking(v replay.Verdict) replay.Verdict {
	v.Score, v.Cause = nil, ""
	return v
}

// passed is the verdict for a good replay of an engine's history.
func passed(eng *engine.Engine) replay.Verdict {
	return replay.Verdict{Status: replay.OK, RoomID: eng.View().Layout().ID(), Frames: eng.Frame(), Phase: eng.Phase(), Hash: eng.Hash()}
}

// edit replaces the first match, and makes sure that there is one.
func edit(tb testing.TB, file, old, replacement string) string {
	tb.Helper()
	require.Contains(tb, file, old)
	return strings.Replace(file, old, replacement, 1)
}

func linesOf(file string) []string {
	return strings.SplitAfter(strings.TrimSuffix(file, "\n")+"\n", "\n")
}

func requireDesyncAt(tb testing.TB, frame room.Frame, v replay.Verdict) {
	tb.Helper()
	require.Equal(tb, replay.Desync, v.Status, v.Message)
	require.NotNil(tb, v.Frame)
	require.Equal(tb, frame, *v.Frame, v.Message)
}

func diffsOf(v replay.Verdict) (texts []string) {
	for _, d := range v.Diffs {
		texts = append(texts, d.String())
	}
	return texts
}

const (
	// modded is played under moddedRules.
	modded               = `{"rules": "modded", "map": ["@.......H", "########C"]}`
	luck   room.IntField = "luck"
)

// moddedRules are Eggerland's with a field, and a hook at the end of each active frame.
func moddedRules(version int32, hook func(*state.Frame)) engine.Option {
	rules := eggerland.Rules()
	playFrame := rules.Play
	rules.Name, rules.Version = "modded", version
	rules.Fields = append(rules.Fields, luck.Declare(0, 1<<30))
	rules.Play = func(f *state.Frame) {
		playFrame(f)
		hook(f)
	}
	return engine.WithRules(rules)
}

func doNothing(*state.Frame) {}

func atFrame(frame room.Frame, hook func(*state.Frame)) func(*state.Frame) {
	return func(f *state.Frame) {
		if f.Frame() == frame {
			hook(f)
		}
	}
}
