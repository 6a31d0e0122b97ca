package jsontext

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash"
	"strconv"
	"unicode"
	"unicode/utf8"
)

const digestBytes = 4 << 10

// Append appends a value as encoding/json spells it, on one line, but leaves glyphs such as < and & readable.
func Append(text []byte, value any) ([]byte, error) {
	out := bytes.NewBuffer(text)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return text, err
	}
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), nil
}

// Indented returns a value as a file for people: a member to a line, and a line break at the end.
func Indented(value any) ([]byte, error) {
	line, err := Append(nil, value)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = json.Indent(&text, append(line, '\n'), "", "  ")
	return text.Bytes(), err
}

// Builder writes one JSON object without white space. Room ids are digests of these bytes,
// so they are fixed here, and not left to a library that may come to escape differently.
type Builder struct {
	bytes   []byte
	members int
	// digest, unless it is nil, takes the bytes as they come.
	digest hash.Hash
}

// NewDigest returns a builder that feeds its text to a digest, and so need not hold long lists. End it with Sum.
func NewDigest(digest hash.Hash) Builder { return Builder{digest: digest} }

// Sum ends the object and returns its digest.
func (b *Builder) Sum() []byte {
	b.digest.Write(b.Bytes())
	return b.digest.Sum(nil)
}

func (b *Builder) key(key string) {
	separator := byte(',')
	if b.members == 0 {
		separator = '{'
	}
	b.members++
	b.bytes = append(append(append(b.bytes, separator, '"'), key...), '"', ':')
}

// Raw adds a member that is JSON already.
func (b *Builder) Raw(key string, value []byte) {
	b.key(key)
	b.bytes = append(b.bytes, value...)
}

// Int adds a number.
func (b *Builder) Int(key string, value int32) {
	b.key(key)
	b.bytes = strconv.AppendInt(b.bytes, int64(value), 10)
}

// Text adds a string.
func (b *Builder) Text(key, value string) {
	b.key(key)
	b.quote(value)
}

// Texts adds a list of strings, unless it is empty.
func (b *Builder) Texts(key string, values []string) {
	b.list(key, len(values), func(i int) { b.quote(values[i]) })
}

// List adds a list of objects, unless it is empty.
func (b *Builder) List(key string, length int, write func(item *Builder, i int)) {
	var item Builder
	b.list(key, length, func(i int) {
		item = Builder{bytes: b.bytes}
		write(&item, i)
		b.bytes = item.Bytes()
	})
}

func (b *Builder) list(key string, length int, write func(i int)) {
	if length == 0 {
		return
	}
	b.key(key)
	separator := byte('[')
	for i := range length {
		b.bytes, separator = append(b.bytes, separator), ','
		write(i)
		if b.digest != nil && len(b.bytes) > digestBytes {
			b.digest.Write(b.bytes)
			b.bytes = b.bytes[:0]
		}
	}
	b.bytes = append(b.bytes, ']')
}

// Bytes ends the object and returns it.
func (b *Builder) Bytes() []byte {
	if b.members == 0 {
		return append(b.bytes, '{', '}')
	}
	return append(b.bytes, '}')
}

func (b *Builder) quote(text string) {
	b.bytes = append(b.bytes, '"')
	for _, r := range text {
		switch {
		case r >= ' ' && r <= '~' && r != '"' && r != '\\':
			b.bytes = append(b.bytes, byte(r))
		case r == '"', r == '\\':
			b.bytes = append(b.bytes, '\\', byte(r))
		case unicode.IsControl(r):
			b.bytes = fmt.Appendf(b.bytes, `\u%04x`, r)
		default:
			b.bytes = utf8.AppendRune(b.bytes, r)
		}
	}
	b.bytes = append(b.bytes, '"')
}
