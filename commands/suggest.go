package commands

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the end of an error about an unknown word: the known name that it
// is likely a slip for, as in `; did you mean "left"?`, or else a list of the names.
func Suggest[Name ~string](word string, known []Name) string {
	const longestSlip, longestList = 64, 24
	var best Name
	bestDistance := max(2, len(word)/3) + 1
	names := make([]string, len(known))
	for i, name := range known {
		names[i] = string(name)
		if len(word) > longestSlip {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(word), names[i]); d < bestDistance && d < len(name) {
			best, bestDistance = name, d
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(names) == 0 || len(names) > longestList:
		return ""
	}
	return "; expected one of " + strings.Join(names, ", ")
}
