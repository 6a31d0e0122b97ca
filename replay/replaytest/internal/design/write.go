package design

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

const (
	// Signature starts a design file, before the number of its format.
	Signature = "puzzleroom design"
	format    = 1

	commentMark = "#"
	indent      = "  "
)

// Bytes returns the file's text.
func (f *File) Bytes() []byte {
	var text bytes.Buffer
	fmt.Fprintln(&text, Signature, format)
	writeComments(&text, "", f.opening)
	for _, e := range f.Entries {
		text.WriteByte('\n')
		e.write(&text)
	}
	if len(f.closing) > 0 {
		text.WriteByte('\n')
		writeComments(&text, "", f.closing)
	}
	return text.Bytes()
}

func (e *Entry) write(text *bytes.Buffer) {
	heading := e.heading
	heading.Keyword = level
	heading.SetCount(int64(e.Level))
	heading.write(text, "")
	for _, l := range e.solution {
		if l.Keyword == solution {
			l.write(text, indent)
		} else {
			l.write(text, indent+indent)
		}
	}
	for _, l := range e.afterSolution() {
		l.write(text, indent)
	}
	if e.Tiles != "" {
		(&Line{Keyword: fingerprint, Value: e.fingerprintValue()}).write(text, indent)
	}
	writeComments(text, indent, e.closing)
}

func (l *Line) write(text *bytes.Buffer, margin string) {
	writeComments(text, margin, l.above)
	text.WriteString(margin + l.text() + "\n")
}

func writeComments(text *bytes.Buffer, margin string, comments []string) {
	for _, comment := range comments {
		text.WriteString(margin + comment + "\n")
	}
}

// text is the line with the comment beside it. A rule is quoted if part of it would pass for a comment.
func (l *Line) text() string {
	value := l.Value
	if l.Keyword == Needs && (strings.Contains(value, commentMark) || strings.HasPrefix(value, `"`)) {
		value = strconv.Quote(value)
	}
	statement := strings.TrimSpace(string(l.Keyword) + " " + value)
	if l.beside == "" {
		return statement
	}
	return statement + indent + l.beside
}

// Count returns the value of a line that holds a number.
func (l *Line) Count() int64 {
	count, _ := strconv.ParseInt(l.Value, 10, 64) // It was checked when it was read.
	return count
}

// SetCount sets the value of a line that holds a number.
func (l *Line) SetCount(count int64) { l.Value = strconv.FormatInt(count, 10) }
