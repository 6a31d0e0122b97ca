package commands_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/puzzleroom/puzzleroom/commands"
)

func utf16(t *testing.T, text string, order unicode.Endianness, bom unicode.BOMPolicy) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, bom).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

// savings returns one text as different editors would save it.
func savings(t *testing.T, text string) map[string]string {
	t.Helper()
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	return map[string]string{
		"plain":           text,
		"BOM":             "\uFEFF" + text,
		"CRLF":            windows,
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"DOS end of file": windows + "\x1a",
		"UTF-16 LE":       utf16(t, windows, unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":       utf16(t, text, unicode.BigEndian, unicode.UseBOM),
	}
}

func tokens(s *commands.Scanner) (found []string) {
	for s.Scan() {
		found = append(found, s.Run().String())
	}
	return found
}

func TestEverySavingOfAScriptReadsAlike(t *testing.T) {
	for name, file := range savings(t, "# côté gauche\nleft*2, up+shoot\n\nwait*30 # done") {
		s := commands.NewScanner("", iotest.OneByteReader(strings.NewReader(file)))
		assert.Equal(t, []string{"left*2", "up+shoot", "wait*30"}, tokens(s), name)
		require.NoError(t, s.Err(), name)
	}
}

func TestFaultsComeTogetherWithTheirPlaceInTheFileAsSaved(t *testing.T) {
	const want = `a.input:1:4: unknown command "lefft"; did you mean "left"?
a.input:3:2: unknown command "dówn"; did you mean "down"?
a.input:3:7: in "up*0", the count after * must be a whole number from 1`
	for name, file := range savings(t, "up lefft\n# é\n\tdówn up*0 up\n") {
		s := commands.NewScanner("a.input", strings.NewReader(file))
		assert.Equal(t, []string{"up"}, tokens(s), "%s: nothing after a fault is played", name)
		require.EqualError(t, s.Err(), want, name)
	}
}

func TestBytesThatAreNotUTF8MatterOnlyOutsideComments(t *testing.T) {
	const message = ": this line has bytes that are not UTF-8 text; save the file as UTF-8"
	s := commands.NewScanner("a.input", strings.NewReader("up # c\xf4t\xe9\nleft\xa0down up\xa0up"))
	assert.Equal(t, []string{"up"}, tokens(s))
	require.EqualError(t, s.Err(), "a.input:2:1"+message)

	s = commands.NewScanner("a.input", strings.NewReader(utf16(t, "up down", unicode.LittleEndian, unicode.IgnoreBOM)))
	assert.Empty(t, tokens(s))
	require.EqualError(t, s.Err(), "a.input:1:1"+message)
}

// endless repeats its text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestEndlessBadInputIsCutShort(t *testing.T) {
	s := commands.NewScanner("", endless("x "))
	assert.False(t, s.Scan())
	assert.Len(t, strings.Split(s.Err().Error(), "\n"), 20)

	s = commands.NewScanner("", endless("up+"))
	assert.False(t, s.Scan())
	require.ErrorIs(t, s.Err(), commands.ErrLimit)
	assert.EqualError(t, s.Err(), `1:1: token "up+up+up+up+up+up+up"... is past the limit of 8192 bytes`)
}

func TestReadErrorIsReportedAndItsCutTokenIsNotPlayed(t *testing.T) {
	broken := errors.New("the pipe broke")
	for before, want := range map[string][]string{"": nil, "u": nil, "up wait*1": {"up"}} {
		s := commands.NewScanner("", io.MultiReader(strings.NewReader(before), iotest.ErrReader(broken)))
		assert.Equal(t, want, tokens(s))
		require.ErrorIs(t, s.Err(), broken)
	}
}

func TestScanReadsNoFurtherThanItsToken(t *testing.T) {
	later := strings.NewReader("down\n")
	s := commands.NewScanner("", io.MultiReader(strings.NewReader("up\n"), later))
	require.True(t, s.Scan())
	assert.Equal(t, len("down\n"), later.Len(), "a live stream would have blocked")
}

func TestResetForgetsTheLastScript(t *testing.T) {
	first := utf16(t, "wait*100000000\nnonsense # no line end", unicode.LittleEndian, unicode.UseBOM)
	s := commands.NewScanner("b.input", strings.NewReader(first), "jump")
	tokens(s)
	require.Error(t, s.Err())

	s.Reset(strings.NewReader("jump*2 dwon"))
	assert.Equal(t, []string{"jump*2"}, tokens(s))
	assert.EqualError(t, s.Err(), `b.input:1:8: unknown command "dwon"; did you mean "down"?`)
}

func TestScanningAllocatesNothingForAToken(t *testing.T) {
	s := commands.NewScanner("", endless("up+shoot*3 "))
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 1000 {
			s.Scan()
		}
	}))
	assert.Equal(t, "up+shoot*3", s.Run().String())
}
