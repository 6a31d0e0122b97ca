// Package charset turns the bytes of a text file into a string. A file is UTF-8, unless a byte order mark says that it is UTF-16.
package charset

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrNotUTF8 is the message for bytes that cannot be read as text.
var ErrNotUTF8 = errors.New("this line has bytes that are not UTF-8 text; save the file as UTF-8")

// Text is a decoded file.
type Text struct {
	// Content has U+FFFD for each bad byte: one that is not UTF-8, or a NUL.
	Content string
	// BadLine and BadColumn give the place of the first bad byte, counting from 1. They are 0 if there is none.
	BadLine, BadColumn int
}

// Read decodes a whole file. It drops the byte order mark, and the Ctrl-Z with which DOS ends a file.
func Read(data []byte) Text {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // It replaces what it cannot read, and never fails.
	content := strings.TrimRight(strings.TrimLeft(string(decoded), "\uFEFF"), "\x1a")
	at := firstBadByte(content)
	if at < 0 {
		return Text{Content: content}
	}
	line, column := Locate(content, at)
	content = strings.ReplaceAll(content, "\x00", string(utf8.RuneError))
	content, _ = unicode.UTF8.NewDecoder().String(content)
	return Text{content, line, column}
}

// NewReader decodes a stream as it comes.
func NewReader(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// Err returns [ErrNotUTF8] with the line of the first bad byte, or nil if there is none.
func (t Text) Err() error {
	if t.BadLine == 0 {
		return nil
	}
	return fmt.Errorf("line %d: %w", t.BadLine, ErrNotUTF8)
}

// Lost reports whether a part of the text stands for bad bytes, so that it is not what its author wrote.
func (t Text) Lost(part string) bool {
	return t.BadLine != 0 && strings.ContainsRune(part, utf8.RuneError)
}

// Readable reports whether a string has no bad byte.
func Readable(text string) bool {
	// A NUL is valid UTF-8, but no editor writes one. UTF-16 without its mark is full of them.
	return utf8.ValidString(text) && !strings.Contains(text, "\x00")
}

func firstBadByte(text string) int {
	if Readable(text) {
		return -1
	}
	at := 0
	for {
		r, size := utf8.DecodeRuneInString(text[at:])
		if r == 0 || r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
}

// Locate returns the line and the column of an offset, counting from 1. Lines may end in LF, CRLF or CR.
func Locate(text string, offset int) (line, column int) {
	before := text[:offset]
	line = 1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	return line, 1 + utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
}
