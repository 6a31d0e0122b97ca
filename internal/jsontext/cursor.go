package jsontext

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// A Cursor moves forward through JSON, and knows which objects and arrays it is in.
type Cursor struct {
	text   string
	last   Token // The last one that was passed.
	keyAt  int   // The offset of the last key that was passed.
	levels []level
}

// A level is an object or an array that is open.
type level struct {
	isObject bool
	key      string // With its quotes, or "" before the next key.
	index    int
}

// NewCursor returns a cursor at the start of a text, which may be faulty or cut short.
func NewCursor(text string) *Cursor { return &Cursor{text: text} }

// PathAt returns the path of the key or value at an offset, as in "entities[2].kind". The whole text is "$".
// Each call's offset must be at least that of the call before.
func (c *Cursor) PathAt(offset int) string {
	if strings.HasPrefix(c.text[offset:], `"`) {
		offset++ // A key is part of its own path.
	}
	c.moveTo(offset)
	var path strings.Builder
	for _, l := range c.levels {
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

func isPlainKey(key string) bool {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-$"
	return key != "" && len(key) <= 40 && strings.Trim(key, plain) == ""
}

// moveTo passes each token that starts before an offset.
func (c *Cursor) moveTo(offset int) {
	for token := Next(c.text, c.last.End()); token.Offset < offset; token = Next(c.text, token.End()) {
		c.last = token
		switch inner := len(c.levels) - 1; {
		case token.Opens():
			c.levels = append(c.levels, level{isObject: token.Text == "{"})
		case inner < 0:
		case token.Closes():
			c.levels = c.levels[:inner]
		case token.Text == ",":
			c.levels[inner].key = ""
			c.levels[inner].index++
		case c.levels[inner].key == "" && token.Text[0] == '"':
			c.levels[inner].key = token.Text
			c.keyAt = token.Offset
		}
	}
}
