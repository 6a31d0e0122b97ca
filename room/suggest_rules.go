package room

import (
	"slices"
	"strings"
)

// rulesFor returns the first rule set that knows every glyph of a map, or "".
func (d Declarations) rulesFor(rows []string) string {
	for _, rules := range d.Rules {
		s := *d.Schema(rules, nil)
		if s.compiled == nil && s.Compile() != nil {
			continue
		}
		var known []byte
		for _, glyph := range s.compiled.glyphs {
			known = append(known, glyph.Char)
		}
		if !slices.ContainsFunc(rows, func(row string) bool { return strings.Trim(row, string(known)) != "" }) {
			return rules.Name
		}
	}
	return ""
}
