package files

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

// The kinds of file that commands write. Each knows an earlier file of its kind by the content, since a name is easily mistyped.

// ReplayKind matches a replay, even one that is damaged or cut short after its header.
func ReplayKind() safefile.Kind {
	return safefile.Kind{Name: "a replay", Matches: func(_ string, start []byte) bool {
		keys := slices.Collect(jsontext.Keys(charset.Read(start).Content))
		return slices.Contains(keys, "room") && slices.Contains(keys, "rules_version")
	}}
}

// ScriptKind matches a script in these commands. A file named NAME.input may also be a script with a fault in it.
func ScriptKind(vocabulary commands.Vocabulary) safefile.Kind {
	return safefile.Kind{Name: "a script", Matches: func(path string, start []byte) bool {
		if walk.HasEnding(path, ".input") {
			return jsontext.First(charset.Read(start).Content) != "{"
		}
		// Some input is demanded, since a Sokoban board would pass for a script that has only comments.
		hasInput := false
		scanner := vocabulary.NewScanner(path, bytes.NewReader(start))
		for scanner.Scan() {
			hasInput = true
		}
		return hasInput && scanner.Err() == nil
	}}
}

// JUnitKind matches a JUnit report.
func JUnitKind() safefile.Kind {
	return Matching("a JUnit report", `\A\s*(<\?xml[^>]*>\s*)?<testsuites?\b`)
}

// Matching returns the kind of the text files that match a regular expression.
func Matching(name, pattern string) safefile.Kind {
	expression := regexp.MustCompile(pattern)
	return safefile.Kind{Name: name, Matches: func(_ string, start []byte) bool {
		return expression.MatchString(charset.Read(start).Content)
	}}
}
