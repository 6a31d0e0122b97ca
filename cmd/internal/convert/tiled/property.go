package tiled

import (
	"cmp"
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

// A property is a value, or members from a class or from dotted names. With neither, it was left empty.
type property struct {
	json    string
	members properties
	// err says why it cannot be read. That is a fault only if the room needs it, since a tileset may serve other programs too.
	err error
}

func (p *property) isEmpty() bool {
	return p == nil || p.json == "" && p.members == nil && p.err == nil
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

func readProperties(owner *element) properties {
	all := properties{}
	all.readMembers(owner, nil)
	return all
}

func (p properties) readMembers(owner *element, prefix []string) {
	for _, list := range owner.all("properties") {
		for _, e := range list.all("property") {
			name := strings.TrimSpace(e.attr("name"))
			path := slices.Concat(prefix, strings.SplitN(name, ".", maxNesting))
			path[0] = strings.ToLower(path[0])
			var err error
			switch earlier := p[path[0]]; {
			case earlier != nil && earlier.err != nil: // The first fault stays.
			case len(path) >= maxNesting:
				err = tooDeep()
			case e.child("properties") != nil:
				p.readMembers(e, path)
			case e.attr("type") == "list", e.child("item") != nil:
				err = fmt.Errorf("lists are not read; write all of %.60q as JSON in one string property", path[0])
			default:
				err = p.set(path, e)
			}
			if err != nil {
				p[path[0]] = &property{err: fmt.Errorf("property %.60q: %w", strings.Join(path, "."), err)}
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

// set stores a property. An empty one gives no value, since that is how Tiled shows a string that was never
// filled in. It is kept all the same, as an object's empty property hides that of its tile.
func (p properties) set(path []string, e *element) error {
	if valueOf(e) == "" {
		p[path[0]] = cmp.Or(p[path[0]], &property{})
		return nil
	}
	value, err := toJSON(path, e)
	if err != nil {
		return err
	}
	for i, name := range path {
		isLast := i == len(path)-1
		switch found := p[name]; {
		case found.isEmpty() && isLast:
			p[name] = &property{json: value}
		case found.isEmpty():
			p[name] = &property{members: properties{}}
		case isLast || found.members == nil:
			return fmt.Errorf("%.60q is set twice; keep one", strings.Join(path[:i+1], "."))
		}
		p = p[name].members
	}
	return nil
}

// toJSON goes by a property's name and text, since "string" is Tiled's default type and is often left on numbers.
// Only under "meta", where any value is allowed, does the type decide.
func toJSON(path []string, e *element) (string, error) {
	text := valueOf(e)
	key, trimmed := path[0], strings.TrimSpace(text)
	isStructure := opener(trimmed) == '{' || opener(trimmed) == '['
	isString := !slices.Contains([]string{"int", "float", "bool", "object"}, e.attr("type"))
	switch {
	case key == "name", key == "author", key == "tag", key == "$schema":
		return quote(text), nil
	case key == "rules", key == "facing":
		return quote(strings.ToLower(trimmed)), nil
	case key == "mutators" && !isStructure:
		return listOfNames(trimmed), nil
	case key == "meta" && isString && (len(path) > 1 || !isStructure):
		return quote(text), nil
	}
	switch err := checkJSON(trimmed); {
	case err == nil:
		return oneLine(trimmed), nil
	case isStructure:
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
	for token := range jsontext.Tokens(valid) {
		out.WriteString(token.Text)
		if token.Text == "," || token.Text == ":" {
			out.WriteByte(' ')
		}
	}
	return out.String()
}

// quote writes a JSON string, leaving glyphs such as < and & readable.
func quote(text string) string {
	quoted, _ := jsontext.Append(nil, text) // A string always encodes.
	return string(quoted)
}
