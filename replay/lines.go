package replay

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
)

// maxDepth leaves a room its levels inside the header.
const maxDepth = 1 + jsontext.MaxDepth

const whiteSpace = " \t\r\n"

// longLineBytes is where a pass over a line starts to take a time that can be noticed.
const longLineBytes = 4 << 20

// errCut is for a last line that stops in the middle.
var errCut = errors.New("it is cut short")

func errLongLine() error {
	return fmt.Errorf("the line is past the %w of %d bytes (64 MiB)", commands.ErrLimit, room.MaxFileBytes)
}

// stoppable fails once its context has ended, so that no length of input outlasts that.
type stoppable struct {
	ctx context.Context
	in  io.Reader
}

func (s stoppable) Read(into []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.in.Read(into)
}

// lineReader reads JSON Lines, and holds one at a time.
type lineReader struct {
	ctx    context.Context
	in     *bufio.Reader
	number int
	text   string
	// whole says that the line in hand has its line break.
	whole bool
}

// next moves to the next line that is not blank, or returns io.EOF.
func (l *lineReader) next() (err error) {
	l.text = ""
	for l.text == "" && err == nil {
		l.number++
		l.skipBlankLines()
		l.text, err = l.read()
		l.whole, l.text = strings.HasSuffix(l.text, "\n"), strings.Trim(l.text, whiteSpace)
	}
	if l.text != "" && errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// skipBlankLines passes over those in the buffer at once, since reading them one by one is fifty times slower.
func (l *lineReader) skipBlankLines() {
	buffered, _ := l.in.Peek(l.in.Buffered()) // That much is there.
	blank := buffered[:len(buffered)-len(bytes.TrimLeft(buffered, whiteSpace))]
	blank = blank[:bytes.LastIndexByte(blank, '\n')+1]
	l.number += bytes.Count(blank, []byte("\n"))
	_, _ = l.in.Discard(len(blank))
}

// read joins a long line's pieces only at its end, so that refusing one takes no more memory than the limit.
func (l *lineReader) read() (string, error) {
	piece, err := l.in.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return string(piece), err
	}
	pieces, size := []string{string(piece)}, len(piece)
	for errors.Is(err, bufio.ErrBufferFull) {
		piece, err = l.in.ReadSlice('\n')
		size += len(bytes.TrimSuffix(piece, []byte("\r\n")))
		if size > room.MaxFileBytes {
			return "", errLongLine()
		}
		pieces = append(pieces, string(piece))
	}
	return strings.Join(pieces, ""), err
}

// members reads the line in hand as an object, and puts the value of each of the keys in values. It ignores other keys.
func (l *lineReader) members(keys []string, values []gjson.Result) error {
	if len(l.text) <= longLineBytes {
		return l.parse(keys, values)
	}
	// One pass of gjson over a long line cannot be stopped, so that is not waited for. It touches only copies.
	aside, ownKeys, found := *l, slices.Clone(keys), make([]gjson.Result, len(values))
	parsed := make(chan error, 1)
	go func() { parsed <- aside.parse(ownKeys, found) }()
	select {
	case err := <-parsed:
		copy(values, found)
		return err
	case <-l.ctx.Done():
		return l.ctx.Err()
	}
}

func (l *lineReader) parse(keys []string, values []gjson.Result) (err error) {
	text := l.text
	if _, tooDeep := jsontext.TooDeep(text, maxDepth); tooDeep {
		return fmt.Errorf("JSON is nested past the %w of %d levels", commands.ErrLimit, jsontext.MaxDepth)
	}
	if err := l.ctx.Err(); err != nil {
		return err
	}
	if text[0] != '{' || !gjson.Valid(text) {
		return l.explain()
	}
	if err := l.ctx.Err(); err != nil {
		return err
	}
	gjson.Parse(text).ForEach(func(key, value gjson.Result) bool {
		err = l.ctx.Err()
		for i := range keys {
			if keys[i] == key.Str && values[i].Exists() {
				err = fmt.Errorf("duplicate key %q", key.Str)
			} else if keys[i] == key.Str {
				values[i] = value
			}
		}
		return err == nil
	})
	return err
}

// explain is for a line that is not a JSON object. In a long one it does not look for the fault, which is slow.
func (l *lineReader) explain() error {
	text := l.text
	if len(text) > longLineBytes {
		if !l.whole {
			return errCut
		}
		return fmt.Errorf("%.20q is not a JSON object on one line", text)
	}
	syntax := jsontext.Check(text)
	ahead := *l
	switch {
	case syntax != nil && !l.whole && l.number > 1:
		return errCut
	case !charset.Readable(text):
		return charset.ErrNotUTF8
	case text[0] != '{':
		return fmt.Errorf("%.20q is not a JSON object; a replay is JSON Lines", text)
	case !syntax.Cut && syntax.Offset > 0 && text[syntax.Offset-1] == '\r':
		return errors.New("its lines end in a lone carriage return; save it with LF or CRLF")
	case !syntax.Cut:
		return fmt.Errorf("column %d: %w", 1+syntax.Offset, syntax)
	case errors.Is(ahead.next(), io.EOF):
		return errCut
	}
	return fmt.Errorf("%.20q is not whole JSON on one line: %w", text, syntax)
}

// wholeNumber reads the digits, since gjson's own conversion truncates and coerces.
func wholeNumber(key string, value gjson.Result) (uint64, error) {
	digits, fraction, _ := strings.Cut(value.Raw, ".")
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil || strings.Trim(fraction, "0") != "" {
		return 0, badValue(key, "a whole number", value)
	}
	return n, nil
}

func badValue(key, expected string, value gjson.Result) error {
	if !value.Exists() {
		return fmt.Errorf("the key %q is missing", key)
	}
	return fmt.Errorf("%q must be %s, not %.40q", key, expected, value.Raw)
}
