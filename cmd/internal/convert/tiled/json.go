package tiled

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

type jsonParser struct {
	tree
	err error
}

func parseJSON(text, want string) (*element, error) {
	if err := checkJSON(text); err != nil {
		return nil, err
	}
	var p jsonParser
	root := &element{}
	p.fill(root, gjson.Parse(text))
	root.name = cmp.Or(root.attr("type"), want)
	return root, p.err
}

// checkJSON must pass before gjson sees a text, since gjson accepts anything.
func checkJSON(text string) error {
	if _, found := jsontext.TooDeep(text, maxNesting); found {
		return tooDeep()
	}
	if syntax := jsontext.Check(text); syntax != nil {
		return syntax.Locate(text)
	}
	return nil
}

// each visits the members of an object or a list, until there is a fault.
func (p *jsonParser) each(value gjson.Result, visit func(key string, member gjson.Result)) {
	value.ForEach(func(key, member gjson.Result) bool {
		visit(key.Str, member)
		if p.err == nil {
			p.err = p.checkSize()
		}
		return p.err == nil
	})
}

// fill gives an element what TMX would have for a JSON object.
func (p *jsonParser) fill(e *element, object gjson.Result) {
	p.each(object, func(key string, value gjson.Result) {
		if value.Type == gjson.Null {
			return
		}
		switch key {
		case "layers", "tilesets", "tiles", "objects":
			p.addList(e, key, value)
		case "chunks":
			p.addList(p.dataOf(e), key, value)
		case "encoding", "compression":
			p.dataOf(e).setAttr(key, value)
		case "data":
			p.dataOf(e).text = strings.TrimSuffix(strings.TrimPrefix(scalar(value), "["), "]")
		case "properties":
			p.addProperties(e, value)
		case "tileoffset":
			p.fill(p.add(e, key), value)
		case "point", "polygon", "polyline", "ellipse", "capsule", "text":
			if value.Type != gjson.False {
				p.add(e, key)
			}
		default:
			e.setAttr(key, value)
		}
	})
}

func (p *jsonParser) addList(parent *element, key string, list gjson.Result) {
	p.each(list, func(_ string, item gjson.Result) {
		if !list.IsArray() || !item.IsObject() {
			p.err = fmt.Errorf("%q is %.60q, not a list of objects; the JSON of Tiled 1.1 is not read, so save it in a later format, or as TMX", key, list.Raw)
			return
		}
		child := p.add(parent, strings.TrimSuffix(key, "s"))
		p.fill(child, item)
		if layerType := child.attr("type"); key == "layers" && layerType != "tilelayer" {
			child.name = layerType
			if !isLayer(child) && p.err == nil {
				p.err = fmt.Errorf("layer %.60q: type is %.60q; use tilelayer, objectgroup, imagelayer or group", child.attr("name"), layerType)
			}
		}
	})
}

// dataOf returns the element that holds the gids of a layer or a chunk.
func (p *jsonParser) dataOf(e *element) *element {
	if e.name == "chunk" {
		return e
	}
	if len(e.children) > 0 && e.children[0].name == "data" {
		return e.children[0]
	}
	data := p.add(e, "data")
	e.children[0], e.children[len(e.children)-1] = data, e.children[0] // First, to be found again at once.
	return data
}

// addProperties reads a list of properties, or the plain object in which a
// class holds its members.
func (p *jsonParser) addProperties(owner *element, all gjson.Result) {
	list := p.add(owner, "properties")
	p.each(all, func(name string, value gjson.Result) {
		if all.IsArray() {
			name, value = value.Get("name").Str, value.Get("value")
		}
		e := p.add(list, "property")
		e.attrs = []attribute{{"name", name}}
		switch {
		case value.IsObject():
			p.addProperties(e, value)
		case value.IsArray():
			e.attrs = append(e.attrs, attribute{"type", "list"})
		case value.Type == gjson.String:
			e.setAttr("value", value)
		case value.IsBool():
			e.attrs = append(e.attrs, attribute{"type", "bool"}, attribute{"value", value.Raw})
		case value.Type == gjson.Number:
			e.attrs = append(e.attrs, attribute{"type", "float"}, attribute{"value", value.Raw})
		}
	})
}

func (e *element) setAttr(name string, value gjson.Result) {
	e.attrs = append(e.attrs, attribute{name, scalar(value)})
}

// scalar returns a string's text, or any other value as it was written.
func scalar(value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	return value.Raw
}
