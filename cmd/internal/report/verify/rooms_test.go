package verify_test

import (
	"bytes"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
)

const allowedBoard = "#####\n#@$.#\n#####\n"

// upload returns the verdicts of a file on standard input when one room is allowed, and the bytes allocated to reach them.
func upload(t *testing.T, text string) (results []verify.Result, allocatedBytes uint64) {
	t.Helper()
	eng, err := engine.New([]byte(`{"rules": "sokoban", "map": ["#####", "#@$.#", "#####"]}`))
	require.NoError(t, err)
	v := verify.Verifier{Stdin: strings.NewReader(text), Rooms: &verify.Rooms{}}
	v.Rooms.Add("a.room.json", 0, eng)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	require.NoError(t, v.Run(t.Context(), verify.Jobs([]string{"-"}), 1, func(_ verify.Job, report verify.Report) error {
		results = report.Results
		return nil
	}))
	runtime.ReadMemStats(&after)
	return results, after.TotalAlloc - before.TotalAlloc
}

func TestAHugeRoomIsRefusedUnbuilt(t *testing.T) {
	hugeMap := strings.Repeat(`"`+strings.Repeat("S", 1024)+`",`, 970)
	for _, text := range []string{
		"1024#|#@$.1019-#|970(#1022*#|)1024#\n\nSolution\nR\n",
		`{"format":1,"rules":"eggerland","rules_version":1,"room":{"map":[` + hugeMap + `"@C"]}}` + "\n",
	} {
		results, allocatedBytes := upload(t, text)
		require.Len(t, results, 1)
		assert.Equal(t, replay.WrongRoom, results[0].Status)
		assert.Contains(t, results[0].Message, "the nearest is a.room.json: ")
		assert.Less(t, allocatedBytes, uint64(64<<20))
	}
}

func TestAnAllowedLevelPassesAfterAnyNumberOfOthers(t *testing.T) {
	results, _ := upload(t, strings.Repeat("#@$.96#|99(#|)\nSolution: R\n\n", 300)+allowedBoard+"Solution: R\n")
	require.Len(t, results, 301)
	assert.Len(t, results[0].RoomID, 64)
	assert.Equal(t, replay.WrongRoom, results[299].Status)
	assert.Equal(t, replay.OK, results[300].Status)
	assert.Equal(t, "a.room.json", results[300].RoomPath)
}

func TestLongNotesDoNotMakeARoomAnother(t *testing.T) {
	eng, err := engine.New(fmt.Appendf(nil, `{"meta": "%s", "rules": "sokoban", "map": ["#####", "#@$.#", "#####"]}`, strings.Repeat("a", 1<<20)))
	require.NoError(t, err)
	var recorded bytes.Buffer
	require.NoError(t, replay.Write(&recorded, eng))
	results, _ := upload(t, recorded.String())
	assert.Equal(t, replay.OK, results[0].Status)
}

func TestAnUploadedCollectionHasLimitsOfItsOwn(t *testing.T) {
	for figure, text := range map[string]string{
		"limit of 1048576": allowedBoard + strings.Repeat("a\n", 1<<19),
		"limit of 20000":   allowedBoard + strings.Repeat("R\n\n", 20_000),
	} {
		results, _ := upload(t, text)
		require.Len(t, results, 1)
		assert.Equal(t, replay.Limit, results[0].Status)
		assert.Contains(t, results[0].Message, figure)
	}
}

func TestAnUploadedReplayHasLimitsOfItsOwn(t *testing.T) {
	const header = `{"format":1,"rules":"sokoban","rules_version":1,"room":{"name":"%s","rules":"sokoban","map":["#####","#@$.#","#####"]}}` + "\n"
	for figure, text := range map[string]string{
		"limit of 8388608":  fmt.Sprintf(header, strings.Repeat("a", 9<<20)),
		"limit of 67108864": fmt.Sprintf(header, "") + strings.Repeat("\n", 64<<20),
	} {
		results, _ := upload(t, text)
		require.Len(t, results, 1)
		assert.Equal(t, replay.Limit, results[0].Status)
		assert.Contains(t, results[0].Message, figure)
	}
}
