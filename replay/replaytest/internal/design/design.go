// Package design reads and writes design files, and matches their entries with a game's levels.
//
// A design file has an entry for each level: a solution, and claims about every solution. People edit the file,
// so an entry keeps their comments, and knows which claims they deleted and whether they typed its solution.
// docs/analysis.md describes the format.
package design

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// Keyword is the first word of a line.
type Keyword string

// The keywords. The first two make claims, and the next two set bounds.
const (
	Shortest Keyword = "shortest" // No solution has fewer moves than this.
	Needs    Keyword = "needs"    // Every solution sets this mechanic off.

	Positions Keyword = "positions" // The search that checks the entry may see this many.
	Memory    Keyword = "memory"    // It may hold this many MiB.

	level       Keyword = "level"
	solution    Keyword = "solution"
	fingerprint Keyword = "fingerprint"
)

// These stand in place of a solution.
const (
	unknownSolution = "unknown"
	noSolution      = "none"
)

// File is a design file.
type File struct {
	Entries []*Entry
	// opening and closing are the comments before the first entry and after the last.
	opening, closing []string
}

// Line is one statement, with the comments that belong to it.
type Line struct {
	// Keyword is "" for a line that continues a solution.
	Keyword Keyword
	Value   string
	// Number and Column are where the value was read, or 0.
	Number, Column int

	above  []string
	beside string
}

// Entry is what a design file says of one level.
type Entry struct {
	// Level is the level's number when the file was last saved.
	Level room.Stage
	// Tiles is the level's fingerprint then, or "" in an entry that a person wrote.
	Tiles Fingerprint
	// Claims are the Shortest line, if there is one, and the Needs lines.
	Claims []*Line

	heading  Line
	solution []*Line
	bounds   []*Line
	// typed is true if a person wrote the solution.
	typed bool
	// deleted marks the claims that a person has deleted, which are never made again.
	deleted []mark
	closing []string
}

// Solution returns the lines of the entry's solution, or nil if it has none.
func (e *Entry) Solution() []*Line {
	if text := e.solutionText(); text == "" || strings.EqualFold(text, unknownSolution) || e.MeantUnsolvable() {
		return nil
	}
	return e.solution
}

func (e *Entry) solutionText() string {
	var words []string
	for _, l := range e.solution {
		words = append(words, strings.Fields(l.Value)...)
	}
	return strings.Join(words, " ")
}

// MeantUnsolvable reports whether a person has said that the level has no solution, as an ending screen may not.
func (e *Entry) MeantUnsolvable() bool { return strings.EqualFold(e.solutionText(), noSolution) }

// Typed reports whether the entry has a solution that a person wrote.
func (e *Entry) Typed() bool { return e.typed && e.Solution() != nil }

// SetSolution replaces the solution with a script, or with none if that is "". A typed solution stays as a comment.
func (e *Entry) SetSolution(script string) {
	const mostColumns = 100
	lines := []*Line{{Keyword: solution, above: e.solutionRemains()}}
	for _, token := range strings.Fields(script) {
		last := lines[len(lines)-1]
		if last.Value != "" && len(last.Value)+len(token) >= mostColumns {
			lines = append(lines, &Line{Value: token})
		} else {
			last.Value = strings.TrimSpace(last.Value + " " + token)
		}
	}
	if script == "" {
		lines[0].Value = unknownSolution
	}
	e.solution, e.typed = lines, false
}

// solutionRemains returns, as comments, all that a person wrote in and around the solution.
func (e *Entry) solutionRemains() []string {
	var comments []string
	for _, l := range e.solution {
		if e.Typed() {
			comments = append(comments, l.above...)
			comments = append(comments, commentMark+" "+l.text())
		} else {
			comments = append(comments, l.comments()...)
		}
	}
	return comments
}

// Bound returns the entry's Positions or Memory, or 0 for the default.
func (e *Entry) Bound(keyword Keyword) int64 {
	if l := lineOf(keyword, e.bounds); l != nil {
		return l.Count()
	}
	return 0
}

// SetBound sets the entry's Positions or Memory.
func (e *Entry) SetBound(keyword Keyword, count int64) {
	if lineOf(keyword, e.bounds) == nil {
		e.bounds = append(e.bounds, &Line{Keyword: keyword})
	}
	lineOf(keyword, e.bounds).SetCount(count)
}

// lineOf returns the first line with a keyword, or nil.
func lineOf(keyword Keyword, lines []*Line) *Line {
	if at := slices.IndexFunc(lines, func(l *Line) bool { return l.Keyword == keyword }); at >= 0 {
		return lines[at]
	}
	return nil
}

// Claim adds a claim, unless the entry makes it already or a person has deleted it.
func (e *Entry) Claim(keyword Keyword, value string) {
	claim := &Line{Keyword: keyword, Value: value}
	isSame := func(other *Line) bool { return other.mark() == claim.mark() }
	switch {
	case slices.Contains(e.deleted, claim.mark()), slices.ContainsFunc(e.Claims, isSame):
	case keyword == Shortest:
		e.Claims = slices.Insert(e.Claims, 0, claim)
	default:
		e.Claims = append(e.Claims, claim)
	}
}

// Withdraw takes out a claim that no longer holds, and keeps its comments.
func (e *Entry) Withdraw(claim *Line) {
	e.closing = append(e.closing, claim.comments()...)
	e.Claims = slices.DeleteFunc(slices.Clone(e.Claims), func(other *Line) bool { return other == claim })
}

// Retire keeps, as comments at the end of the file, all that a person wrote in an entry whose level is gone.
func (f *File) Retire(e *Entry) {
	remains := slices.Concat(e.heading.comments(), e.solutionRemains())
	for _, l := range e.afterSolution() {
		remains = append(remains, l.comments()...)
	}
	remains = append(remains, e.closing...)
	if len(remains) > 0 {
		f.closing = slices.Concat(f.closing, []string{commentMark + " From a level that is gone:"}, remains)
	}
}

// afterSolution returns the statements that follow the solution, but for the fingerprint.
func (e *Entry) afterSolution() []*Line { return slices.Concat(e.Claims, e.bounds) }

func (l *Line) comments() []string {
	if l.beside == "" {
		return l.above
	}
	return append(slices.Clip(l.above), l.beside)
}

// Squeeze returns a rule's words in lower case and without spaces, for use as a key.
func Squeeze(words string) string { return strings.Join(strings.Fields(strings.ToLower(words)), "") }
