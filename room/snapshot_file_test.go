package room_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const snapshotMagic = "puzzleroom snapshot\n"

func fileOf(t require.TestingT, v room.View) []byte {
	file, err := v.AppendBinary(nil)
	require.NoError(t, err)
	return file
}

func readSnapshot(data []byte) (*state.Machine, *room.GameRoom, error) {
	roomFile, err := room.SnapshotRoomFile(data)
	if err != nil {
		return nil, nil, err
	}
	machine, start, err := catalog().Load(context.Background(), "snapshot", roomFile)
	if err != nil {
		return nil, nil, err
	}
	r, err := start.Layout().ReadSnapshot(context.Background(), data)
	if err != nil {
		return nil, nil, err
	}
	return machine, r, machine.CheckPhase(r.Phase())
}

// snapshotFile puts a file together as docs/formats.md describes it.
func snapshotFile(roomJSON []byte, frame room.Frame, hash room.Hash, entries []byte) []byte {
	file := binary.AppendUvarint([]byte(snapshotMagic+"\x01"), uint64(len(roomJSON)))
	file = binary.AppendUvarint(append(file, roomJSON...), uint64(frame))
	file = append(binary.BigEndian.AppendUint64(file, uint64(hash)), entries...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

func TestSnapshotFileIsAsDocumented(t *testing.T) {
	const entries = "\x03\x00\x05phase\x00\x07waiting" + "\x01\x00\x07last_id\x04" + "\x02\x00\x0achest_open\x02" +
		"\x05\x04\x00" + "\x03\x00\x07terrain\x00\x05water" +
		"\x04\x02" + "\x03\x00\x04kind\x00\x04lolo" + "\x03\x00\x06facing\x00\x04down" +
		"\x04\x04" + "\x03\x07\x00\x05chest" + "\x01\x00\x01x\x20"
	r := load(t, `{"map": ["@C~"]}`)
	room.Drive(r).NextFrame()
	want := snapshotFile([]byte(`{"format":1,"rules":"eggerland","rules_version":1,"map":["@C~"]}`), 1, referenceHash(r.View), []byte(entries))
	got, err := r.AppendBinary([]byte("before"))
	require.NoError(t, err)
	assert.Equal(t, "before"+string(want), string(got))
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	file := fileOf(t, load(t, fullRoom).View)
	for at := range file {
		_, err := room.SnapshotRoomFile(file[:at])
		require.Error(t, err, "cut at %d", at)
		for bit := range 8 {
			flipped := bytes.Clone(file)
			flipped[at] ^= 1 << bit
			_, err = room.SnapshotRoomFile(flipped)
			require.Error(t, err, "byte %d, bit %d", at, bit)
		}
	}
}

func TestSnapshotFaultsSayWhy(t *testing.T) {
	const entries = "\x04\x02\x03\x00\x04kind\x00\x04lolo\x03\x00\x06facing\x00\x02up"
	with := func(frame room.Frame, more string) []byte {
		return snapshotFile([]byte(`{"map": ["@C"]}`), frame, 0xab, []byte("\x01\x00\x07last_id\x02"+entries+more))
	}
	for _, c := range []struct {
		file []byte
		want string
	}{
		{[]byte(`{"map": []}`), `not a snapshot: it starts with "{\"map\": []}"`},
		{[]byte(snapshotMagic + "\x03"), "unsupported snapshot format 3"},
		{append([]byte(snapshotMagic), make([]byte, room.MaxFileBytes)...), "limit of 67108864 bytes"},
		{with(commands.MaxFrames+1, ""), "limit of 100000000 frames"},
		{with(0, ""), "not the stored 00000000000000ab"},
		{with(0, "\x09"), "damaged"},
		{with(0, "\x01\x63\x00"), "damaged"},
		{with(0, "\x01\x00\xff\xff\xff\xff\x0f"), "damaged"},
		{with(0, "\x04\x80\x80\x80\x80\x80\x01"), "damaged"},
		{with(0, "\x01\x00\x01\x1b\x02"), `#1 "\x1b" cannot be 1: there is no such field`},
	} {
		_, _, err := readSnapshot(c.file)
		require.ErrorContains(t, err, c.want)
	}
}

func parsedDiffs(t require.TestingT, text string) (diffs []room.FieldDiff) {
	require.NoError(t, json.Unmarshal([]byte(text), &diffs))
	return diffs
}

func TestAssembleRefusesAStateThatCouldNotBePlayed(t *testing.T) {
	r := lab(t, "@b$")
	r.Give(r.Player(), entity(t, r, 3))
	for change, want := range map[string]string{
		`"field": "phase", "actual": "Over!"`:                    `room phase cannot be "Over!"`,
		`"field": "last_id", "actual": 2`:                        "id 3 is above the room's last_id, 2",
		`"field": "random_low", "actual": -1`:                    "room random_low cannot be -1",
		`"field": "anger", "actual": 101`:                        "room anger cannot be 101",
		`"field": "lit", "actual": 1`:                            "room lit cannot be 1",
		`"tile": {"x": 3}, "field": "terrain", "actual": "wall"`: "outside the map",
		`"tile": {}, "field": "terrain", "actual": "lava"`:       "tile 0,0 terrain cannot be lava",
		`"entity": 9, "field": "x", "actual": 0`:                 "no such entity",
		`"entity": 4, "field": "kind", "actual": "dragon"`:       "no such kind",
		`"entity": 2, "field": "kind", "actual": "coin"`:         "ids must rise",
		`"entity": 1, "field": "kind", "actual": null`:           "coin #3: its owner, #1, does not exist",
		`"entity": 1, "field": "carried", "actual": true`:        "hero #1: it cannot be carried",
		`"entity": 3, "field": "owner", "actual": 3`:             "coin #3: it cannot be carried",
		`"entity": 3, "field": "facing", "actual": "up"`:         "facing does not suit",
		`"entity": 2, "field": "x", "actual": 56`:                "bat #2: it is outside the map",
		`"entity": 2, "field": "x", "actual": 17`:                "not where its step would have it",
		`"entity": 2, "field": "x", "actual": 4294967312`:        "x cannot be 4294967312",
		`"entity": 2, "field": "step", "actual": "up"`:           "step, pace and progress disagree",
		`"entity": 2, "field": "progress", "actual": 1`:          "step, pace and progress disagree",
		`"entity": 2, "field": "mode", "actual": "asleep"`:       "mode cannot be asleep",
		`"entity": 2, "field": "tag", "actual": "east"`:          "tag cannot be east",
		`"entity": 2, "field": "colour", "actual": "green"`:      "colour cannot be green",
		`"entity": 2, "field": "target", "actual": -1`:           "target cannot be -1",
	} {
		diffs := append(room.Diff(room.View{}, r.View), parsedDiffs(t, "[{"+change+"}]")...)
		_, err := room.FromDiffs(r.Layout(), 0, slices.Values(diffs))
		require.ErrorContains(t, err, want, change)
	}
	_, err := room.FromDiffs(r.Layout(), 0, slices.Values([]room.FieldDiff{}))
	assert.EqualError(t, err, "it has 0 players, not 1")
}
