package replay_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/replay"
)

// toDamage has a small replay of each shape.
func toDamage(tb testing.TB) map[string]string {
	fromStart := restored(tb, errand, "right*27")
	play(tb, fromStart, errandInput)
	return map[string]string{
		"two lines": record(tb, `{"map": ["@h.S", "~x=C"], "seed": 3, "timing": {"hatch": 40}}`, "right*17 shoot wait*240 down+power*3"),
		"traced":    record(tb, `{"rules": "sokoban", "map": ["@$."]}`, "up right", replay.WithTrace()),
		"mutators":  record(tb, `{"map": ["@HC"], "mutators": ["mirrored", "time-limit"], "time_limit": {"frames": 9}}`, "left*9"),
		"a game":    record(tb, `{"lives": 2, "rooms": [{"rules": "sokoban", "map": ["@$."]}, {"map": ["@C"]}]}`, "giveup wait right*5"),
		"a start":   write(tb, fromStart),
	}
}

// stride samples the bytes in short mode. It is odd, so that it meets every bit.
func stride() int {
	if testing.Short() {
		return 41
	}
	return 1
}

func TestACutAtAnyByteIsNoticed(t *testing.T) {
	for name, file := range toDamage(t) {
		headerBytes := strings.Index(file, "\n")
		for size := 0; size < len(file)-len("\n"); size += stride() {
			expected := replay.Truncated
			if size < headerBytes {
				expected = replay.Invalid
			}
			v := verify(t, file[:size])
			require.Equal(t, expected, v.Status, "%s, cut to %d bytes: %s", name, size, v.Message)
			if expected == replay.Truncated {
				mended, err := rerecord(t, file[:size], replay.Options{})
				require.NoError(t, err)
				v.Status, v.Message = replay.OK, ""
				require.Equal(t, v, verify(t, mended))
			}
		}
	}
}

func TestAFlippedBitFailsOrChangesNothing(t *testing.T) {
	for name, file := range toDamage(t) {
		good, damaged := verify(t, file), []byte(file)
		require.Equal(t, replay.OK, good.Status)
		for bit := 0; bit < 8*len(file); bit += stride() {
			damaged[bit/8] ^= 1 << (bit % 8)
			if v := verify(t, string(damaged)); v.Status == replay.OK {
				// A setting that never came into play may differ, and then so does the room's id.
				v.RoomID = good.RoomID
				require.Equal(t, good, v, "%s: %s", name, damaged)
			} else {
				require.NotEmpty(t, v.Message)
			}
			damaged[bit/8] = file[bit/8]
		}
	}
}

func FuzzVerify(f *testing.F) {
	for _, file := range toDamage(f) {
		f.Add(file)
		f.Add(file[:len(file)-9])
	}
	f.Add(edit(f, record(f, errand, "right*3", replay.WithTrace()), "right*3", "up*2 left"))
	f.Add(edit(f, record(f, errand, "up"), `"up"`, `"wait*99999999"`))
	samples, err := filepath.Glob("../testdata/v1/*.replay")
	require.NoError(f, err)
	for _, path := range samples {
		f.Add(readFile(f, path))
	}

	f.Fuzz(func(t *testing.T, file string) {
		options := replay.Options{MaxFrames: 1000}
		v := verifyWith(t, file, options)
		require.Equal(t, v, verifyWith(t, file, options))
		require.Equal(t, v.Status == replay.OK, v.Message == "")
		require.Equal(t, v.Status == replay.Desync, v.Frame != nil)

		// Rerecord needs no valid checks, so it takes the fuzzer's rooms and input further than Verify does.
		rewritten, err := rerecord(t, file, options)
		if v.Status == replay.OK {
			require.NoError(t, err)
			require.Equal(t, v, verify(t, rewritten))
		}
		if err == nil || errors.Is(err, replay.ErrOutcomeChanged) {
			again := verifyWith(t, rewritten, replay.Options{CheckEvents: true})
			require.Equal(t, replay.OK, again.Status, again.Message)
		}
	})
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return string(data)
}

// The usual line of frames is taken apart without the parser, which a space after the colon brings in.
func TestSpacingChangesNoVerdict(t *testing.T) {
	good := record(t, corridor, "up wait")
	for b := range byte(128) {
		for _, after := range []string{`"input":"up`, `"checks":"`} {
			usual := strings.Replace(good, after, after+string(rune(b)), 1)
			spaced := strings.Replace(usual, `"input":`, `"input": `, 1)
			assert.Equal(t, verify(t, spaced).Status, verify(t, usual).Status, "%q after %s", b, after)
		}
	}
	assert.Equal(t, replay.Invalid, verify(t, strings.Replace(good, "up wait", "up\twait", 1)).Status)
}

func TestAReplaySavedAsUTF16Verifies(t *testing.T) {
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(record(t, corridor, "up wait"))
	require.NoError(t, err)
	assert.Equal(t, replay.OK, verify(t, saved).Status)
}
