package collection

import (
	"cmp"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
	"github.com/puzzleroom/puzzleroom/room"
)

var (
	slcElement = regexp.MustCompile(`(?i)<(?:[\w.-]+:)?(?:SokobanLevels|LevelCollection|L)[\s>]`)
	// Only entities that stand for plain text: nothing is fetched, and none nest.
	ownEntity = regexp.MustCompile(`<!ENTITY\s+([\w.-]+)\s+(?:"([^"<]*)"|'([^'<]*)')`)
)

func isSLC(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "<") && slcElement.MatchString(text)
}

// An slcReader builds a collection from XML. It goes by the local names of
// elements, in any case, and passes over those that it does not know.
type slcReader struct {
	collection Collection
	boards     boardReader
	lists      int
	depth      int
	text       strings.Builder // Of the innermost element.
	textLine   int32
	textTitle  string
	level      *slcLevel // Nil outside a <Level>.
}

type slcLevel struct {
	line          int32
	title, author string
	rows          []line
	solutions     []Solution
	stray         error // Why it is no level at all.
}

func readSLC(ctx context.Context, text string) (*Collection, error) {
	decoder, err := newXMLDecoder(text)
	if err != nil {
		return nil, err
	}
	var r slcReader
	for ctx.Err() == nil {
		number, _ := decoder.InputPos()
		token, err := decoder.RawToken()
		switch token := token.(type) {
		case xml.StartElement:
			r.start(token, int32(number))
		case xml.CharData:
			r.text.Write(token)
		case xml.EndElement:
			r.end(strings.ToLower(token.Name.Local))
		case nil:
			r.finish(err, int32(number))
			return &r.collection, nil
		}
		if len(r.collection.Levels) > maxLevels {
			return nil, errTooManyLevels
		}
		if r.lists > maxMoveLists {
			return nil, errTooManyMoveLists
		}
	}
	return nil, context.Cause(ctx)
}

func newXMLDecoder(text string) (*xml.Decoder, error) {
	decoder := xmltext.NewDecoder(text)
	decoder.Strict = false // People type "&" in titles.
	decoder.Entity = xml.HTMLEntity
	if !strings.Contains(text, "<!ENTITY") {
		return decoder, nil
	}
	const maxEntities = 1000
	decoder.Entity = maps.Clone(xml.HTMLEntity)
	references := int64(strings.Count(text, "&"))
	for _, m := range ownEntity.FindAllStringSubmatch(text, maxEntities) {
		value := m[2] + m[3]
		if references*int64(len(value)) > room.MaxFileBytes {
			return nil, pastLimit("the entity "+excerpt(m[1])+" may expand to too many bytes", room.MaxFileBytes)
		}
		decoder.Entity[m[1]] = unescaped(value)
	}
	return decoder, nil
}

// unescaped reads the references in an entity's value. Package html could, but its table weighs down the WebAssembly module.
func unescaped(value string) string {
	decoder := xml.NewDecoder(strings.NewReader(value))
	decoder.Strict = false
	decoder.Entity = xml.HTMLEntity
	token, _ := decoder.RawToken() // A value that it cannot read stays as it is.
	if text, isText := token.(xml.CharData); isText {
		return string(text)
	}
	return value
}

func (r *slcReader) start(element xml.StartElement, number int32) {
	r.depth++
	r.text.Reset()
	r.textLine = number
	switch name := strings.ToLower(element.Name.Local); name {
	case "levelcollection":
		r.collection.Author = cmp.Or(attribute(element, "author", "copyright"), r.collection.Author)
	case "level":
		r.endLevel()
		r.level = &slcLevel{
			line:   number,
			title:  attribute(element, "title", "name", "id"),
			author: attribute(element, "author", "copyright"),
		}
	case "solution", "moves", "savegame", "snapshot":
		r.textTitle = cmp.Or(attribute(element, "title", "name"), tidyName(element.Name.Local))
	}
}

func (r *slcReader) end(name string) {
	r.depth--
	text := r.text.String()
	r.text.Reset()
	title, author := &r.collection.Title, &r.collection.Author
	if r.level != nil {
		title, author = &r.level.title, &r.level.author
	}
	switch name {
	case "title":
		*title = cmp.Or(tidyName(text), *title)
	case "author":
		*author = cmp.Or(tidyName(text), *author)
	case "level":
		r.endLevel()
	case "l":
		r.levelAround(name).addRow(text, r.textLine)
	case "solution", "moves", "savegame", "snapshot":
		moves := line{text: strings.Map(plainRune, text), number: r.textLine}
		if !noMoves.MatchString(strings.TrimSpace(moves.text)) {
			list := moveList{title: r.textTitle, unread: !directionBytes.hasAny(text), lines: []line{moves}}
			level := r.levelAround(name)
			level.solutions = append(level.solutions, list.solution())
			r.lists++
		}
	}
}

// levelAround returns the level that an element is in. If there is none it starts a bad one, so that the element is reported.
func (r *slcReader) levelAround(element string) *slcLevel {
	if r.level == nil {
		r.level = &slcLevel{line: r.textLine, stray: fmt.Errorf("a <%s> stands outside any <level>", element)}
	}
	return r.level
}

func (l *slcLevel) addRow(text string, number int32) {
	// A formatter may have put the row on a line of its own.
	text = strings.TrimRight(strings.Map(plainRune, text), blanks+"\n")
	if indent, row, ok := strings.Cut(text, "\n"); ok && hasOnly(indent, blanks) {
		text = row
	}
	l.rows = append(l.rows, line{text: text, number: number})
}

func (r *slcReader) endLevel() {
	if r.level == nil {
		return
	}
	level := r.boards.level(r.level.line, r.level.rows, nil)
	if r.level.stray != nil {
		level.Rows, level.Err = nil, atLine(r.level.line, r.level.stray)
	}
	level.Title, level.Author = r.level.title, r.level.author
	for _, s := range r.level.solutions {
		level.add(s)
	}
	r.collection.Levels = append(r.collection.Levels, level)
	r.level = nil
}

// finish keeps the levels before a fault in the XML, and makes what is left
// one bad level, so that the loss is reported.
func (r *slcReader) finish(err error, number int32) {
	if r.level != nil && r.level.stray != nil {
		r.endLevel()
	}
	var syntax *xml.SyntaxError
	switch {
	case errors.As(err, &syntax):
		err = fmt.Errorf("the XML cannot be read past line %d: %q", syntax.Line, firstRunes(syntax.Msg, maxHeadingBytes))
	case !errors.Is(err, io.EOF):
		err = fmt.Errorf("the XML cannot be read: %q", firstRunes(err.Error(), maxHeadingBytes))
	case r.level != nil || r.depth > 0:
		err = errors.New("the XML ends with an element still open")
	default:
		return
	}
	level := Level{}
	if r.level != nil {
		number, level.Title = r.level.line, r.level.title
	}
	level.Line, level.Err = int(number), atLine(number, err)
	r.collection.Levels = append(r.collection.Levels, level)
}

// attribute returns the value of the first of the names that has one.
func attribute(element xml.StartElement, names ...string) string {
	for _, name := range names {
		for _, a := range element.Attr {
			if strings.EqualFold(a.Name.Local, name) && strings.TrimSpace(a.Value) != "" {
				return tidyName(a.Value)
			}
		}
	}
	return ""
}
