package replay_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// frozenSample is what the first release made of some files in testdata/v1. None of it may ever change.
type frozenSample struct {
	name, input   string
	firstHash     room.Hash
	snapshotFrame room.Frame
	snapshotHash  room.Hash
	traced        bool
	verdict       replay.Verdict
}

var frozenSamples = []frozenSample{
	{
		name:      "ferry",
		input:     "wait*90 right*16 shoot wait*3 right*32 wait*50 right*16 right+power right*15 power right*32 up*16",
		firstHash: 0xceeac3832777bec2, snapshotFrame: 229, snapshotHash: 0xee6c31e764a44423,
		verdict: replay.Verdict{
			Status: "ok", Frames: 273, Phase: "cleared", Hash: 0xf7385efded09271d,
			RoomID: "ef0672ab1fccaa67332e23d1fbe2751f76eb897a9bf974c12e07cc3494639570",
		},
	},
	{
		name: "pantry", input: "left down right*2 up wait left", traced: true,
		firstHash: 0xd81fe88ad1822f42, snapshotFrame: 4, snapshotHash: 0xe34fbf60ea565723,
		verdict: replay.Verdict{
			Status: "ok", Frames: 7, Phase: "cleared", Hash: 0x175fd60bbf73d197,
			RoomID: "4a4cc0c04827625a011f72e29aac823b488d0054b6c9667ff1e213a632a15e35",
		},
	},
	{
		name: "practice", input: "wait right*16 shoot wait*7", traced: true,
		firstHash: 0x54ec104473283424, snapshotFrame: 12, snapshotHash: 0x5e67f6387aafa4ce,
		verdict: replay.Verdict{
			Status: "ok", Frames: 25, Phase: "failed", Hash: 0x9ab6d3ff86a35d70,
			RoomID: "2becd90e30906b547c0eb4ac95b86030a28a6e29572855d30c964cc9daa7a282",
		},
	},
}

func (s frozenSample) file(t *testing.T, ending string) string {
	return readFile(t, "../testdata/v1/"+s.name+ending)
}

func TestVersion1StillOpens(t *testing.T) {
	for _, s := range frozenSamples {
		t.Run(s.name, func(t *testing.T) {
			assert.Equal(t, s.input, parse(t, s.file(t, ".input")).String())
			eng := load(t, s.file(t, ".room.json"))
			assert.Equal(t, s.firstHash, eng.Hash())
			play(t, eng, s.input)
			assert.Equal(t, s.verdict, passed(eng))

			var snapshot engine.Snapshot
			require.NoError(t, snapshot.UnmarshalBinary([]byte(s.file(t, ".snapshot"))))
			require.NoError(t, eng.Restore(snapshot))
			assert.Equal(t, s.snapshotFrame, eng.Frame())
			assert.Equal(t, s.snapshotHash, eng.Hash())

			assert.Equal(t, s.verdict, verify(t, s.file(t, ".replay")))
			assert.Equal(t, s.verdict, verify(t, s.file(t, ".start.replay")))
			if s.traced {
				traced := s.file(t, ".traced.replay")
				assert.Equal(t, s.verdict, verifyWith(t, traced, replay.Options{CheckEvents: true}))
				desync := desyncOf(t, withInput(t, traced, s.snapshotFrame, commands.Batch{commands.GiveUp}))
				require.NotNil(t, desync.Recorded)
				assert.Equal(t, s.snapshotHash, desync.Recorded.Hash(), "the state that the trace gives")
			}
		})
	}
}

func TestVersion1IsWrittenByteForByte(t *testing.T) {
	for _, s := range frozenSamples {
		t.Run(s.name, func(t *testing.T) {
			eng := played(t, s.file(t, ".room.json"), s.input)
			assert.Equal(t, s.file(t, ".replay"), write(t, eng))
			if s.traced {
				assert.Equal(t, s.file(t, ".traced.replay"), write(t, eng, replay.WithTrace()))
			}

			require.NoError(t, eng.Seek(s.snapshotFrame))
			snapshot, err := eng.Snapshot().MarshalBinary()
			require.NoError(t, err)
			assert.Equal(t, []byte(s.file(t, ".snapshot")), snapshot)

			fromStart, err := replay.Resume(strings.NewReader(s.file(t, ".start.replay")))
			require.NoError(t, err)
			assert.Equal(t, s.file(t, ".start.replay"), write(t, fromStart))
		})
	}
}
