package compiler_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/compiler"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// mark stands in a test's source where the remark is to point.
const mark = "‸"

// cutMark returns the source without its mark, and the mark's place.
func cutMark(source string) (string, syntax.Place) {
	before, after, _ := strings.Cut(source, mark)
	lines := strings.Split(before, "\n")
	return before + after, syntax.Place{Line: len(lines), Column: len([]rune(lines[len(lines)-1])) + 1}
}

func faultCases() map[string]parts {
	return map[string]parts{
		`"солнце" is in no layer`:               {objects: "‸Солнце\nred"},
		`"wall" is taken, on line 9`:            {legend: "‸Wall = Crate"},
		`"p" is taken, on line 5`:               {objects: "‸P\nred"},
		`unclear what the game means`:           {legend: "‸Solid = Crate and Target", rules: "[ Solid ] -> [ ]"},
		`"=" must follow "x"`:                   {legend: "x ‸Wall"},
		`a name must follow this "or"`:          {legend: "x = Wall ‸or"},
		`both "and" and "or"`:                   {legend: "x = Wall or Crate ‸and Ghost"},
		`the two do not mix`:                    {legend: "x = Ghost and ‸Solid"},
		`puts "wall" and "crate" on one tile`:   {legend: "‸x = Wall and Crate"},
		`did you mean "ghost"?`:                 {legend: "é = ‸Gohst", levels: "é"},
		`cannot share a layer`:                  {layers: "‸Pile"},
		`needs a layer to itself`:               {layers: "Ghost, ‸Background"},
		`has no "->"`:                           {rules: "‸[ Crate ] [ Wall ]"},
		`write "> player"`:                      {rules: "[ ‸>Player ] -> [ ]"},
		`before a rule's first "["`:             {rules: "‸moving [ Player ] -> [ ]"},
		`a name must follow "no"`:               {rules: "[ Player ‸no ] -> [ ]"},
		`a name takes one such word`:            {rules: "[ no ‸> Player ] -> [ ]"},
		`is in this cell twice`:                 {rules: "[ Player ‸Player ] -> [ ]"},
		`a late rule runs after`:                {rules: "late [ ‸> Player ] -> [ ]"},
		`both "late" and "rigid"`:               {rules: "‸late rigid [ Player ] -> [ ]"},
		`as many cells as its partner`:          {rules: "[ Player | ] -> ‸[ ]"},
		`goes at the end of the rule`:           {rules: "[ Player ] ‸win -> [ ]"},
		`and there is none`:                     {rules: "‸+ [ Player ] -> [ ]"},
		`runs into a comment`:                   {rules: "[ Player ] -> ‸win(yes)"},
		`cannot follow a comment`:               {rules: "(first) ‸[ Player ] -> [ ]"},
		`cannot start or end a bracket`:         {rules: "‸[ ... | Player ] -> [ ... | ]"},
		`in the same cell on both sides`:        {rules: "[ Player | ... | ] -> [ |‸ | ]"},
		`picks an object to create`:             {rules: "‸[ random Solid ] -> [ ]"},
		`it cannot follow "no"`:                 {rules: "‸[ no Pile ] -> [ Ghost ]"},
		`which rules it out`:                    {rules: "[ ] -> ‸[ Wall no Solid ]"},
		`never matches`:                         {rules: "‸[ Player Wall ] -> [ ]"},
		`puts "player" and "wall" on one tile`:  {rules: "‸[ ] -> [ Player Wall ]"},
		`unclear which object "solid" is`:       {rules: "‸[ Solid | Solid | ] -> [ | | Solid ]"},
		`unclear which way "moving ghost" goes`: {rules: "‸[ Ghost ] -> [ moving Ghost ]"},
		`has no "endloop"`:                      {rules: "‸startloop"},
		`inside a group`:                        {rules: "[ Wall ] -> [ ]\n‸startloop\n+ [ Crate ] -> [ ]\nendloop"},
		`at most 30 groups with rigid rules`:    {rules: strings.Repeat("rigid [ Wall ] -> [ ]\n", 30) + "‸rigid [ Wall ] -> [ ]"},
		`"in" does not belong here`:             {goals: "all Crate ‸in Target"},
		`names no object`:                       {goals: "‸all"},
		`"?" is not in the legend`:              {levels: "P‸?\n??"},
		`is defined with "or", so a map`:        {legend: "x = Crate or Wall", levels: "P‸x"},
		`' ' cannot stand in a row`:             {levels: "P‸ C"},
		`as most emoji are`:                     {legend: "🧱 = Wall", levels: "P‸🧱"},
		`the file ends inside a comment`:        {levels: "(P.‸"},
		`RULES began already`:                   {goals: "‸Rules"},
	}
}

func TestAFaultSaysWhereAndWhyOnce(t *testing.T) {
	for want, p := range faultCases() {
		source, at := cutMark(p.source())
		game, report := compiler.Compile(t.Context(), source)
		assert.Nil(t, game, want)
		if assert.Len(t, report.Faults, 1, want) {
			assert.Equal(t, at, report.Faults[0].Place, want)
			assert.ErrorContains(t, report.Faults[0].Err, want)
		}
	}
}

func TestFaultsComeTogetherInFileOrder(t *testing.T) {
	_, report := compiler.Compile(t.Context(), parts{legend: "x = Wall and Crate", rules: "[ Crat ] -> [ ]", levels: "?"}.source())
	var lines []int
	for _, fault := range report.Faults {
		lines = append(lines, fault.Line)
	}
	assert.Equal(t, []int{20, 30, 34}, lines)
}

func TestASlipLoadsWithAWarning(t *testing.T) {
	for want, p := range map[string]parts{
		"2 brackets before the arrow and 1 after": {rules: "‸[ Player ] [ Crate ] -> [ ]"},
		`also for "no" such object`:               {rules: "‸[ Crate no Solid ] -> [ ]"},
		"outside the brackets":                    {rules: "[ Player ] ‸Crate -> [ ]"},
		`did you mean "title"?`:                   {prelude: "‸titel Mine"},
		`"author" needs a value`:                  {prelude: "author ‸(me)"},
		`did you mean "pastel"?`:                  {prelude: "color_palette ‸pastell"},
		`"#12" is no colour`:                      {prelude: "text_color ‸#12"},
		`did you mean "yellow"?`:                  {objects: "Sun\nred ‸yelow", layers: "Sun"},
		`"sun" has no colour,`:                    {objects: "‸Sun", layers: "Sun"},
		`has no colour 1: it lists 1`:             {objects: "Sun\nred\n00‸100", layers: "Sun"},
		`is no part of the sprite`:                {objects: "Sun\nred\n00‸o00", layers: "Sun"},
		`has 11 colours`:                          {objects: "‸Sun\n" + strings.Repeat("red ", 11), layers: "Sun"},
		`"p" is taken, on line 5`:                 {legend: "‸p = Wall"},
		`has the object "crate" twice`:            {legend: "‸x = Crate and Target and Crate"},
		`did you mean "cantmove"?`:                {sounds: "Crate ‸cantmov 1"},
		`lacks its seed`:                          {sounds: "Crate move up‸"},
		`it cannot have a sound`:                  {sounds: "‸Pile create 1"},
		`"sfx11" is no event`:                     {sounds: "‸sfx11 123"},
		`"puzzlescript" is no setting`:            {prelude: "‸PuzzleScript game by me"},
		`cannot follow a row of "="`:              {prelude: "=== ‸My game ==="},
		`drops a "win" that comes with a message`: {rules: "‸[ Player Target ] -> win message Well done"},
		`with a message, as on line 30`:           {rules: "late [Player Target] -> message Well done\n‸late [ Player Target ] -> win"},
		"closes no comment":                       {prelude: "(notes)‸)"},
		"is made 2 tiles wide":                    {levels: "P.\n‸#"},
		"zoomscreen is passed over":               {prelude: "zoomscreen ‸wide"},
	} {
		source, at := cutMark(p.source())
		game, report := compiler.Compile(t.Context(), source)
		assert.NotNil(t, game, want)
		if assert.Len(t, report.Warnings, 1, want) {
			assert.Equal(t, at, report.Warnings[0].Place, want)
			assert.ErrorContains(t, report.Warnings[0].Err, want)
		}
	}
}

func TestForksAreUnsupportedByName(t *testing.T) {
	for word, p := range map[string]parts{
		"case_sensitive": {prelude: "case_sensitive", legend: "p = Wall"},
		"tags":           {prelude: "TAGS\nShade = dark light"},
		"global":         {rules: "global [ Player ] -> [ ]"},
		"goto":           {rules: "[ Player ] -> goto Cellar"},
		"sfx11":          {rules: "[ Player ] -> sfx11"},
		"--":             {layers: "--"},
		"section":        {levels: "section Cellar\nP."},
	} {
		_, report := compiler.Compile(t.Context(), p.source())
		require.Len(t, report.Faults, 1, word)
		require.ErrorIs(t, report.Faults[0].Err, room.ErrUnsupported)
		assert.ErrorContains(t, report.Faults[0].Err, fmt.Sprintf("%q", word))
	}
}

func TestEnormousSourcesStopAtALimit(t *testing.T) {
	doubling := "d0 = Crate or Wall\n"
	for i := range 60 {
		doubling += fmt.Sprintf("d%d = d%d or d%d\n", i+1, i, i)
	}
	for unit, p := range map[string]parts{
		"cells":        {rules: "[" + strings.Repeat(" moving Thing |", 100) + " ] -> win"},
		"members":      {legend: doubling},
		"tiles a side": {levels: strings.Repeat(".", 1025)},
		"tiles":        {levels: strings.Repeat(strings.Repeat(".", 1024)+strings.Repeat("\n.", 1023)+"\n\n", 5)},
		"bytes":        {prelude: strings.Repeat(" ", syntax.MaxSourceBytes)},
	} {
		_, report := compiler.Compile(t.Context(), p.source())
		require.Len(t, report.Faults, 1, unit)
		require.ErrorIs(t, report.Faults[0].Err, commands.ErrLimit)
		assert.ErrorContains(t, report.Faults[0].Err, unit)
	}
}

// impatient is a context that ends once it has been asked often enough.
type impatient struct {
	context.Context
	patience int
}

func (c *impatient) Err() error {
	c.patience--
	if c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func TestCompilingStopsWhereverItsContextEnds(t *testing.T) {
	source := parts{rules: "[ moving Thing | Solid ] -> [ moving Thing | moving Solid ]", goals: "all Thing on Pile"}.source()
	for patience := 0; ; patience++ {
		game, report := compiler.Compile(&impatient{t.Context(), patience}, source)
		if game != nil {
			assert.Greater(t, patience, strings.Count(source, "\n")+8, "it asks for each line, and for each rule that it spells out")
			return
		}
		require.Len(t, report.Faults, 1)
		require.ErrorIs(t, report.Faults[0].Err, context.Canceled)
	}
}

func FuzzCompile(f *testing.F) {
	for _, p := range faultCases() {
		source, _ := cutMark(p.source())
		f.Add(source)
	}
	f.Add(parts{rules: "random [ > Thing | ... | no Solid ] -> [ Pile | ... | randomdir Ghost ] again", goals: "all Thing on Pile"}.source())
	f.Fuzz(func(t *testing.T, source string) {
		game, report := compiler.Compile(t.Context(), source)
		require.Equal(t, game == nil, len(report.Faults) > 0)
		for _, fault := range report.Faults {
			require.Positive(t, min(fault.Line, fault.Column), fault.Err)
		}
	})
}
