package state

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
)

// Source tells tools how a rule language's level is written. Rules in Go leave it empty. Nothing in it affects play.
type Source struct {
	// Rules are in the order of their lines, and no two share a line. Report each that fires with [Frame.Fire].
	Rules []SourceRule
	// Settings are the source's choices that bear on play, such as "noaction", in sorted order. A golden records them.
	Settings []string
	// Rows are where the level's rows of tiles stand, so that an editor can change them.
	Rows []SourceRow
	// Legend has each glyph that those rows may hold, with the objects that it places.
	Legend []room.Stack
}

// SourceRule is one rule as its author wrote it.
type SourceRule struct {
	Line int32
	Text string
	// Words stay the same when only the rule's layout, comments, sounds or messages change. A design file follows the rule by them.
	Words string
	// Cosmetic says that the rule can only make a sound or show a message.
	Cosmetic bool
}

// SourceRow is a run of characters in a source. Lines and columns count from 1.
type SourceRow struct {
	Line   int32 `json:"line"`
	Column int32 `json:"column"`
	Length int32 `json:"length"`
}

func (s *Source) ruleOn(line int32) (index int, found bool) {
	return slices.BinarySearchFunc(s.Rules, line, func(rule SourceRule, line int32) int { return cmp.Compare(rule.Line, line) })
}
