package tiled

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
)

type xmlParser struct {
	*xml.Decoder
	tree
}

func parseXML(text string) (*element, error) {
	p := &xmlParser{Decoder: xmltext.NewDecoder(text)}
	root, err := p.document()
	if err == nil {
		return root, nil
	}
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = fmt.Errorf("bad XML: %.200s", syntax.Msg)
	}
	line, column := p.InputPos()
	return nil, fmt.Errorf("line %d, column %d: %w", line, column, err)
}

func (p *xmlParser) document() (*element, error) {
	start, err := p.nextStart()
	if errors.Is(err, io.EOF) {
		return nil, errors.New("bad XML: no element")
	} else if err != nil {
		return nil, err
	}
	root := &element{name: start.Name.Local}
	if err := p.fill(root, start, 1); err != nil {
		return nil, err
	}
	if extra, err := p.nextStart(); !errors.Is(err, io.EOF) {
		return nil, cmp.Or(err, fmt.Errorf("bad XML: %.60q follows the end of the %s", extra.Name.Local, root.name))
	}
	return root, nil
}

func (p *xmlParser) nextStart() (xml.StartElement, error) {
	for {
		token, err := p.Token()
		if start, ok := token.(xml.StartElement); ok || err != nil {
			return start, err
		}
	}
}

// fill reads an element from its start tag to its end tag.
func (p *xmlParser) fill(e *element, start xml.StartElement, depth int) error {
	if depth > maxNesting {
		return tooDeep()
	}
	e.attrs = make([]attribute, len(start.Attr))
	for i, a := range start.Attr {
		e.attrs[i] = attribute{a.Name.Local, a.Value}
	}
	var text strings.Builder
	for {
		token, err := p.Token()
		switch token := token.(type) {
		case xml.CharData:
			text.Write(token)
		case xml.StartElement:
			err = p.fillChild(e, token, &text, depth+1)
		case xml.EndElement:
			e.text = text.String()
			return p.checkSize()
		}
		if err != nil {
			return err
		}
	}
}

// fillChild turns the <tile> elements of a layer, which may be millions, into CSV.
func (p *xmlParser) fillChild(parent *element, start xml.StartElement, text *strings.Builder, depth int) error {
	if start.Name.Local != "tile" || (parent.name != "data" && parent.name != "chunk") {
		return p.fill(p.add(parent, start.Name.Local), start, depth)
	}
	var cell element
	err := p.fill(&cell, start, depth)
	text.WriteString(cmp.Or(cell.attr("gid"), "0") + ",")
	return err
}
