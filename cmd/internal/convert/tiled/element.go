package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// An element is a node of a TMX file. JSON is read into the same shape, so that
// nothing past the two parsers knows which format it was given.
type element struct {
	name     string
	attrs    []attribute
	children []*element
	text     string
}

type attribute struct{ name, value string }

// attr returns an attribute's value, or "" if there is none.
func (e *element) attr(name string) string {
	for _, a := range e.attrs {
		if a.name == name {
			return a.value
		}
	}
	return ""
}

// child returns the first child with a name, or nil.
func (e *element) child(name string) *element {
	for _, child := range e.children {
		if child.name == name {
			return child
		}
	}
	return nil
}

// all returns the children with a name.
func (e *element) all(name string) []*element {
	var found []*element
	for _, child := range e.children {
		if child.name == name {
			found = append(found, child)
		}
	}
	return found
}

// class returns what Tiled 1.9 saves as "class", and other versions as "type".
func (e *element) class() string {
	return strings.ToLower(strings.TrimSpace(cmp.Or(e.attr("class"), e.attr("type"))))
}

// A tree counts the elements of one file as they are made.
type tree struct{ elements int }

func (t *tree) add(parent *element, name string) *element {
	t.elements++
	child := &element{name: name}
	parent.children = append(parent.children, child)
	return child
}

func (t *tree) checkSize() error {
	if t.elements > maxElements {
		return fmt.Errorf("the file is %w", limitf("%d elements", maxElements))
	}
	return nil
}

// parse reads a file that should hold a "map" or a "tileset".
func parse(file charset.Text, want string) (root *element, err error) {
	if len(file.Content) > maxFileBytes {
		return nil, fmt.Errorf("a file of %d bytes is %w", len(file.Content), limitf("%d MiB", maxFileBytes>>20))
	}
	switch text := file.Content; {
	case opener(text) == '<':
		root, err = parseXML(text)
	case jsontext.First(text) == "{":
		root, err = parseJSON(jsontext.Standard(text), want)
	case opener(text) == 0:
		err = errors.New("the file is empty")
	default:
		err = fmt.Errorf("the file is neither XML nor JSON; save the %s from Tiled in one of those formats", want)
	}
	if err != nil && file.BadLine != 0 {
		return nil, fmt.Errorf("%w (%w)", file.Err(), err)
	}
	if err == nil && root.name != want {
		err = fmt.Errorf("the file holds a %.60q, not a %s; name the %[2]s's own file", root.name, want)
	}
	return root, err
}

// opener returns the first byte that is not white space, or 0.
func opener(text string) byte {
	text = strings.TrimSpace(text)
	if text != "" {
		return text[0]
	}
	return 0
}

func tooDeep() error {
	return fmt.Errorf("nesting is %w", limitf("%d levels", maxNesting))
}
