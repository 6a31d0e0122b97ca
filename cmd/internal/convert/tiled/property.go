package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// properties are the custom properties of a map, layer, tile or object, by
// lower-case name, as the JSON that a room file would have for them.
type properties map[string]*property

// A property is either a value, or members from a class or from dotted names.
type property struct {
	json    string
	members properties
}

// text returns a property's string, or "" if there is no such property.
func (p properties) text(name string) string {
	if found := p[name]; found != nil {
		return scalar(gjson.Parse(found.encode()))
	}
	return ""
}

// ignored reports whether the designer marked the owner as decoration.
func (p properties) ignored() bool {
	return p["ignore"] != nil && p["ignore"].json == "true"
}

func (p *property) encode() string {
	if p.members == nil {
		return p.json
	}
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(p.members)) {
		pairs = append(pairs, quote(name)+": "+p.members[name].encode())
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func (r *report) readProperties(where string, owner *element) properties {
	all := properties{}
	r.readMembers(where, owner, nil, all)
	return all
}

func (r *report) readMembers(where string, owner *element, prefix []string, into properties) {
	for _, list := range owner.all("properties") {
		for _, e := range list.all("property") {
			name := strings.TrimSpace(e.attr("name"))
			path := slices.Concat(prefix, strings.SplitN(name, ".", maxNesting))
			path[0] = strings.ToLower(path[0])
			var err error
			switch {
			case r.stopped:
				return
			case len(path) >= maxNesting:
				err = tooDeep()
			case e.child("properties") != nil:
				r.readMembers(where, e, path, into)
			case e.attr("type") == "list", e.child("item") != nil:
				err = errors.New("lists are not read; write it as JSON in a string property")
			default:
				err = into.set(path, valueOf(e))
			}
			if err != nil {
				r.failf(where, "property %.60q: %w", strings.Join(path, "."), err)
			}
		}
	}
}

// valueOf finds a property's text, which TMX moves inside the element when it has several lines.
func valueOf(e *element) string {
	if strings.TrimSpace(e.text) == "" {
		return e.attr("value")
	}
	return cmp.Or(e.attr("value"), e.text)
}

// set stores a property. An empty one counts as absent, since that is how Tiled
// shows a string that was never filled in.
func (p properties) set(path []string, text string) error {
	if text == "" {
		return nil
	}
	value, err := toJSON(path, text)
	if err != nil {
		return err
	}
	for i, name := range path {
		isLast := i == len(path)-1
		if found := p[name]; found != nil && (isLast || found.members == nil) {
			return fmt.Errorf("%.60q is set twice; keep one", strings.Join(path[:i+1], "."))
		}
		if isLast {
			p[name] = &property{json: value}
		} else if p[name] == nil {
			p[name] = &property{members: properties{}}
		}
		p = p[name].members
	}
	return nil
}

// toJSON goes by a property's name and text rather than its type in Tiled,
// where "string" is the default and so is often left on numbers.
func toJSON(path []string, text string) (string, error) {
	key, trimmed := path[0], strings.TrimSpace(text)
	switch key {
	case "name", "author", "tag", "$schema":
		return quote(text), nil
	case "rules", "facing":
		return quote(strings.ToLower(trimmed)), nil
	}
	err := checkJSON(trimmed)
	isStructure := opener(trimmed) == '{' || opener(trimmed) == '['
	switch {
	case key == "mutators" && !isStructure:
		return listOfNames(trimmed), nil
	case err == nil:
		return oneLine(trimmed), nil
	case isStructure && (key != "meta" || len(path) == 1):
		return "", fmt.Errorf("%.60q: %w", text, err)
	}
	return quote(text), nil
}

func listOfNames(text string) string {
	var names []string
	for name := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		names = append(names, quote(name))
	}
	return "[" + strings.Join(names, ", ") + "]"
}

// oneLine lays valid JSON out with a space after each comma and colon.
func oneLine(valid string) string {
	var out strings.Builder
	inString, escaped := false, false
	for _, r := range valid {
		switch {
		case inString:
			inString = escaped || r != '"'
			escaped = !escaped && r == '\\'
			out.WriteRune(r)
		case r == ',' || r == ':':
			out.WriteString(string(r) + " ")
		case r > ' ':
			inString = r == '"'
			out.WriteRune(r)
		}
	}
	return out.String()
}

// quote writes a JSON string, leaving glyphs such as < and & readable.
func quote(text string) string {
	quoted, _ := jsontext.Append(nil, text) // A string always encodes.
	return string(quoted)
}
