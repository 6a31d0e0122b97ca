package engine_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// resealed gives a changed snapshot a good checksum, so that its state is what gets judged.
func resealed(file []byte) []byte {
	body := slices.Clip(file[:len(file)-crc32.Size])
	return binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body))
}

func TestAGamesSnapshotRestoresWholeOrNotAtAll(t *testing.T) {
	eng := load(t, purse)
	playTurns(t, eng, "right*3 left*2 wait*3 left")
	require.Equal(t, int32(1), eng.View().Deaths())
	good := snapshotBytes(t, eng)
	stateAt := bytes.Index(good, eng.View().Layout().JSON()) + len(eng.View().Layout().JSON())
	for at := stateAt; at < len(good)-crc32.Size; at++ {
		flipped := slices.Clone(good)
		flipped[at] ^= 2
		for _, file := range [][]byte{resealed(flipped), resealed(good[:at+crc32.Size])} {
			var snapshot engine.Snapshot
			other := eng.Fork()
			if snapshot.UnmarshalBinary(file) == nil && other.Restore(snapshot) == nil {
				require.Equal(t, good, snapshotBytes(t, other), "byte %d", at)
			}
		}
	}
}

func TestAssembleRefusesAGameThatCouldNotBe(t *testing.T) {
	v := load(t, keep).View()
	change := func(field, value string) room.FieldDiff {
		diff := room.FieldDiff{Kind: room.RoomKind, Field: field}
		require.NoError(t, diff.Actual.UnmarshalJSON([]byte(value)))
		return diff
	}
	for _, c := range []struct {
		diff room.FieldDiff
		want string
	}{
		{change("game_stage", "2"), "game_stage cannot be 2"},
		{change("game_lives", "3"), "game_lives cannot be 3"},
		{change("game_lives", "0"), "out of lives"},
		{change("game_deaths", "-1"), "game_deaths cannot be -1"},
		{change("phase", `"failed"`), "out of lives"},
		{change("phase", `"cleared"`), "its last stage"},
	} {
		_, err := room.FromDiffs(v.Layout(), 0, slices.Values(append(room.Diff(room.View{}, v), c.diff)))
		require.ErrorContains(t, err, c.want)
	}
}
