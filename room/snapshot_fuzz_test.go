package room_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const fuzzInput = "shoot right*20 shoot right*30 power down*16 up+shoot left*20 wait*40 up*16 power shoot giveup wait*3"

// playedRooms returns states with every kind of both rule sets, some of them in mid-step.
func playedRooms(t require.TestingT) (rooms []*room.GameRoom) {
	for _, file := range []string{
		`{"map": ["@hS~~.Y", "%E.x^,#", "G.TTT*.", "L.#A#RK", "C.#MD#H"], "exit": {"x": 0, "y": -1},
		  "currents": ["...>...", ".......", ".......", ".......", "......."], "warps": [{"x": 6, "y": 2}], "mutators": ["time-limit"],
		  "powers": [{"kind": "bridge"}, {"kind": "hammer"}, {"kind": "arrow"}], "timing": {"hatch": 60, "respawn": 9, "sink": 9, "burn": 9, "dying": 2}}`,
		`{"rules": "sokoban", "map": ["@$  .", " *$. "]}`,
	} {
		machine, r, err := catalog().Load(context.Background(), "", []byte(file))
		require.NoError(t, err)
		rooms = append(rooms, r.Clone())
		playSafely(t, machine, r, func() {
			if r.Frame()%13 == 1 && !r.Phase().Over() {
				rooms = append(rooms, r.Clone())
			}
		})
	}
	return rooms
}

// playSafely plays and draws a room. Running out of frames or of ids is the only error allowed.
func playSafely(t require.TestingT, machine *state.Machine, r *room.GameRoom, eachFrame func()) {
	script, err := commands.Parse(fuzzInput)
	require.NoError(t, err)
	frame, rules := state.NewRunner(r), machine.Rules()
	draw := func() {
		r.Board()
		machine.HUD(r.View)
		if rules.Marks != nil {
			rules.Marks(r.View, nil)
		}
		for e := range r.All() {
			if look := rules.Kinds[e.KindIndex()].Look; look != nil {
				look(r.View, e)
			}
		}
	}
	draw()
	for batch := range script.Batches() {
		err = machine.Update(frame, batch)
		if errors.Is(err, commands.ErrLimit) {
			return
		}
		require.NoError(t, err)
		eachFrame()
	}
	draw()
	require.Equal(t, r.Rehash(), r.Hash())
	_, err = room.FromDiffs(r.Layout(), r.Frame(), slices.Values(room.Diff(room.View{}, r.View)))
	require.NoError(t, err, "play must lead only to states that can be restored")
}

// resealed mends a changed file's checksum, and its hash too if that is all that is wrong with it.
func resealed(body []byte) []byte {
	seal := func(body []byte) []byte {
		return binary.BigEndian.AppendUint32(bytes.Clone(body), crc32.ChecksumIEEE(body))
	}
	if _, _, err := readSnapshot(seal(body)); err != nil {
		if hashes := wrongHash.FindStringSubmatch(err.Error()); hashes != nil {
			actual, _ := hex.DecodeString(hashes[1])
			stored, _ := hex.DecodeString(hashes[2])
			return seal(bytes.Replace(body, stored, actual, 1))
		}
	}
	return seal(body)
}

var wrongHash = regexp.MustCompile(`has the hash (\w+), not the stored (\w+)`)

func FuzzSnapshot(f *testing.F) {
	for _, r := range playedRooms(f) {
		file := fileOf(f, r.View)
		f.Add(file[:len(file)-crc32.Size])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		if machine, r, err := readSnapshot(resealed(body)); err == nil {
			playSafely(t, machine, r, func() {})
		}
	})
}

// tamperings returns changes that each could be made to an entity or to the room, by the rule set's declarations.
func tamperings(ed editor, rules state.Rules) (diffs []room.FieldDiff) {
	e := ed.some()
	id, kind := e.ID(), rules.Kinds[e.KindIndex()]
	set := func(field string, value any) {
		d := room.FieldDiff{Entity: id, Field: field}
		require.NoError(ed.t, json.Unmarshal([]byte(jsonOf(ed.t, value)), &d.Actual))
		diffs = append(diffs, d)
	}
	setAny := func(fields []room.Field) {
		for _, f := range fields {
			switch n := pick(ed, f.Min, f.Max, ed.number(max(f.Min, 0), max(f.Min, min(f.Max, 20)))); f.Type {
			case room.BoolType:
				set(f.Name, n != 0)
			case room.EnumType:
				set(f.Name, f.Names[n])
			default:
				set(f.Name, n)
			}
		}
	}
	switch ed.number(0, 7) {
	case 0:
		id, kind = ed.LastID()+1, rules.Kinds[ed.number(0, int32(len(rules.Kinds)-1))]
		diffs = parsedDiffs(ed.t, `[{"field": "last_id", "actual": `+strconv.Itoa(int(id))+`}]`)
		set("kind", kind.Name)
		set("facing", kind.Facing.String())
		set("active", kind.Turn != nil)
		fallthrough
	case 1:
		place, d := ed.cell(pick[int32](ed, 2, 0)).Position(), room.Direction(ed.number(0, 4))
		set("x", place.X)
		set("y", place.Y)
		set("step", d.String())
		set("pace", min(int32(d), 1)*ed.number(1, 9))
		set("progress", 0)
	case 2:
		setAny(kind.Fields)
		if kind.Modes != nil {
			set("mode", pick(ed, kind.Modes...).Name)
		}
	case 3:
		set("active", !e.Active())
		set("owner", pick(ed, 0, ed.some().ID()))
	case 4:
		for _, field := range []string{"x", "y", "pace", "progress"} {
			set(field, 0)
		}
		set("step", "none")
		set("owner", ed.some().ID())
		set("carried", !e.Carried())
	case 5:
		set("kind", nil)
	case 6:
		id = 0
		setAny(rules.Fields)
	default:
		set("terrain", pick(ed, rules.Terrain...).Name)
		diffs[0].Tile = new(ed.cell(0).Tile())
	}
	return diffs
}

// Random bytes seldom make a state that decodes, so this makes such states directly.
func TestAnyStateThatAssemblesIsSafeToPlay(t *testing.T) {
	rooms := playedRooms(t)
	rapid.Check(t, func(t *rapid.T) {
		ed := editor{t: t}
		machine, r, err := readSnapshot(fileOf(t, rooms[ed.number(0, int32(len(rooms)-1))].View))
		require.NoError(t, err)
		for range 12 {
			ed.GameRoom = r
			diffs := append(room.Diff(room.View{}, r.View), tamperings(ed, machine.Rules())...)
			if tampered, err := room.FromDiffs(r.Layout(), r.Frame(), slices.Values(diffs)); err == nil {
				r = tampered
				playSafely(t, machine, r.Clone(), func() {})
			}
		}
	})
}
