package jsonsrc_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

func open(t *testing.T, text string) (*jsonsrc.Source, jsonsrc.Value) {
	t.Helper()
	source, root := jsonsrc.Open(t.Context(), charset.Text{Content: text})
	require.Empty(t, source.TakeNotes())
	return source, root
}

func TestWholeNumbersAreReadFromTheirDigits(t *testing.T) {
	for text, want := range map[string]uint64{
		"2": 2, "2.000": 2, "20e-1": 2, "0.02E+2": 2, "-0": 0, "0e999999999999": 0, "1e19": 1e19,
		"0.0000000000000000000000001e25": 1, "9007199254740993.0": 1<<53 + 1, "1.8446744073709551615e19": math.MaxUint64,
	} {
		_, value := open(t, text)
		got, ok := value.Uint64()
		assert.True(t, ok, text)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []string{
		"2.5", "2.0000000000000000001", "1e-1", "-1", "18446744073709551616", "1e20", "1e999999999999", "1e-999999999999", `"2"`, `"NaN"`, "true",
	} {
		source, value := open(t, text)
		_, ok := value.Uint64()
		assert.False(t, ok, text)
		assert.ErrorContains(t, source.TakeNotes()[0].Err, "not "+text)
	}
}

func TestIntNeverWrapsRound(t *testing.T) {
	for text, fits := range map[string]bool{
		"2147483647": true, "-2147483648": true, "2147483648": false, "-2147483649": false, "-18446744073709551615": false,
	} {
		_, value := open(t, text)
		_, ok := value.Int(math.MinInt32, math.MaxInt32)
		assert.Equal(t, fits, ok, text)
	}
}

func TestStringsKeepWhatLooksLikeSyntax(t *testing.T) {
	_, list := open(t, `["// a", "/* b", "\\", "\",]", "*/",]`)
	var got []string
	for item := range list.Items {
		text, _ := item.Text()
		got = append(got, text)
	}
	assert.Equal(t, []string{"// a", "/* b", `\`, `",]`, "*/"}, got)
}

func TestCharOffsetStepsOverEscapes(t *testing.T) {
	const text = `"aé\\\u00e9\ud83d\ude00z"`
	source, _ := open(t, text)
	var got []string
	for n := range 6 {
		got = append(got, text[source.CharOffset(0, n):source.CharOffset(0, n+1)])
	}
	assert.Equal(t, []string{"a", "é", `\\`, `\u00e9`, `\ud83d\ude00`, "z"}, got)
}

func TestFaultsAreSortedAndPlaced(t *testing.T) {
	source, list := open(t, "\r\n [1,\r\"é\", [2],\n\n{}]")
	for _, item := range slices.Backward(slices.Collect(list.Items)) {
		item.Fail("here")
	}
	var places [][2]int
	var paths []string
	for _, f := range source.Locate(source.TakeNotes()) {
		places, paths = append(places, [2]int{f.Line, f.Column}), append(paths, f.Path)
	}
	assert.Equal(t, [][2]int{{2, 3}, {3, 1}, {3, 6}, {5, 1}}, places)
	assert.Equal(t, []string{"[0]", "[1]", "[2]", "[3]"}, paths)
}
