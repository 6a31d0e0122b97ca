package jsonsrc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// Fault is one thing wrong with a file, and where.
type Fault struct {
	// Line and Column count from 1, the column in characters.
	Line, Column int
	Path         string
	Err          error
	offset       int
}

// Faults returns the faults in file order. Places are worked out here, in one pass, so that a good file pays nothing for them.
func (s *Source) Faults() []Fault {
	slices.SortStableFunc(s.faults, func(a, b Fault) int { return cmp.Compare(a.offset, b.offset) })
	line, column, counted := 1, 1, 0
	path := pathTracker{plain: s.plain}
	for i := range s.faults {
		f := &s.faults[i]
		for ; counted < f.offset; counted++ {
			switch b := s.text[counted]; {
			case b == '\n' && counted > 0 && s.text[counted-1] == '\r':
			case b == '\n', b == '\r':
				line, column = line+1, 1
			case utf8.RuneStart(b):
				column++
			}
		}
		f.Line, f.Column, f.Path = line, column, path.at(f.offset)
	}
	return s.faults
}

type pathTracker struct {
	plain  string
	next   int
	levels []level
}

type level struct {
	isObject bool
	key      string // Quoted, or "" before the next key.
	index    int
}

// at returns the path of the key or value at an offset. Offsets must not fall.
func (p *pathTracker) at(offset int) string {
	for p.next < offset || p.next == offset && strings.HasPrefix(p.plain[offset:], `"`) {
		p.advance()
	}
	var path strings.Builder
	for _, l := range p.levels {
		switch key := gjson.Parse(l.key).Str; {
		case !l.isObject:
			fmt.Fprintf(&path, "[%d]", l.index)
		case l.key == "":
		case isPlainKey(key):
			path.WriteString("." + key)
		default:
			fmt.Fprintf(&path, "[%.40q]", key)
		}
	}
	return cmp.Or(strings.TrimPrefix(path.String(), "."), "$")
}

func (p *pathTracker) advance() {
	start, last := p.next, len(p.levels)-1
	p.next++
	switch b := p.plain[start]; {
	case b == '{', b == '[':
		p.levels = append(p.levels, level{isObject: b == '{'})
	case b == '"':
		p.next = jsontext.StringEnd(p.plain, start)
		if last >= 0 && p.levels[last].key == "" {
			p.levels[last].key = p.plain[start:p.next]
		}
	case last < 0:
	case b == '}', b == ']':
		p.levels = p.levels[:last]
	case b == ',':
		p.levels[last].key = ""
		p.levels[last].index++
	}
}

func isPlainKey(key string) bool {
	return key != "" && len(key) <= 40 && strings.Trim(Lower(key), "abcdefghijklmnopqrstuvwxyz0123456789_-$") == ""
}
