package syntax

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/internal/charset"
)

func TestALostByteIsWarnedOfOnlyWhereItCanChangePlay(t *testing.T) {
	const game = "title %\nauthor % (%)\nhomepage %\nPRELUDE\nobjects\n(%\n%)\nBackground\nblack\n\nPlayer\nred\n\n" +
		"legend\n. = Background\nLEGEND\ncollisionlayers\nBackground\nPlayer\n" +
		"rules\n[ Player ] -> message % and %\nRULES\nlevels\nmessage %\n..\nLEVELS"
	for extra, want := range map[[2]string][]Place{
		{"", ""}:                 nil,
		{"PRELUDE", "noaction%"}: {{4, 9}},
		{"LEGEND", "% = Player"}: {{16, 1}},
		{"RULES", "[ Player ] % -> message hello"}: {{22, 12}},
		{"LEVELS", ".% (%)"}:                       {{26, 2}},
	} {
		source := game
		if extra[0] != "" {
			source = strings.Replace(source, extra[0], extra[1], 1)
		}
		source = strings.NewReplacer("PRELUDE", "", "LEGEND", "", "RULES", "", "LEVELS", "", "%", lostByte).Replace(source)
		var report Report
		Parse(t.Context(), source, &report)
		var places []Place
		for _, warning := range report.Warnings {
			if errors.Is(warning.Err, charset.ErrNotUTF8) {
				places = append(places, warning.Place)
			}
		}
		assert.Equal(t, want, places, extra)
	}
}
