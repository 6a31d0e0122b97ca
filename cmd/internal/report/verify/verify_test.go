package verify_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

func TestAReplayThatStartsFromASnapshotIsInNoAllowedRoom(t *testing.T) {
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["@ $."]}`))
	require.NoError(t, err)
	_, err = eng.Update(commands.Batch{commands.Right})
	require.NoError(t, err)
	require.NoError(t, eng.Restore(eng.Snapshot()))
	var upload bytes.Buffer
	require.NoError(t, replay.Write(&upload, eng))

	v := verify.Verifier{Stdin: &upload, Options: replay.Options{AllowRoom: func(string) bool { return true }}}
	var results []verify.Result
	require.NoError(t, v.Run(t.Context(), verify.Jobs([]string{"-"}), 1, func(_ verify.Job, report verify.Report) error {
		results = append(results, report.Results...)
		return nil
	}))
	require.Len(t, results, 1)
	assert.Equal(t, replay.WrongRoom, results[0].Status)
}

func TestEachMoveListStartsAfresh(t *testing.T) {
	const board = "######\n#@ $.#\n#    #\n######\n\n"
	verdicts := func(lists ...string) (all []replay.Verdict) {
		v := verify.Verifier{Stdin: strings.NewReader(board + "Solution\n" + strings.Join(lists, "\n\nSolution\n"))}
		require.NoError(t, v.Run(t.Context(), verify.Jobs([]string{"-"}), 1, func(_ verify.Job, report verify.Report) error {
			for _, result := range report.Results {
				result.Message = "" // It names a line.
				all = append(all, result.Verdict)
			}
			return nil
		}))
		require.Len(t, all, len(lists))
		return all
	}
	lists := []string{"rR", "drrU", "[r]", "dr", "rR"}
	together := verdicts(lists...)
	for i, status := range []replay.Status{replay.OK, replay.Unsolved, replay.Unsupported, replay.Unsolved, replay.OK} {
		assert.Equal(t, status, together[i].Status, lists[i])
		assert.Equal(t, verdicts(lists[i])[0], together[i], lists[i])
	}
}

func TestRunStopsWhenAReportIsRefused(t *testing.T) {
	closed, taken := errors.New("broken pipe"), 0
	err := verify.Verifier{}.Run(t.Context(), verify.Jobs([]string{"a.replay", "b.replay", "c.replay"}), 2, func(verify.Job, verify.Report) error {
		taken++
		return closed
	})
	require.ErrorIs(t, err, closed)
	assert.Equal(t, 1, taken)
}

func TestAnUnknownStatusDoesNotPass(t *testing.T) {
	assert.Equal(t, 2, verify.ExitCode(""))
}
