package design

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
)

// ErrForeign is matched by the error for a file that is no design file at all.
var ErrForeign = errors.New(`it is not a design file, which begins with "` + Signature + ` 1"`)

// largestBound is far more than any machine can reach, and safe to multiply.
const largestBound = 1 << 40

// Parse reads a design file. An empty one has no entries. An error starts with the name and the line.
func Parse(name string, data []byte) (*File, error) {
	text := charset.Read(data)
	if text.BadLine != 0 {
		return nil, fmt.Errorf("%s:%d: %w", name, text.BadLine, charset.ErrNotUTF8)
	}
	r := reader{file: &File{}, headings: map[room.Stage]int{}}
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text.Content)) {
		r.number++
		if err := r.readLine(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, r.number, err)
		}
	}
	r.endParagraph()
	r.file.closing = r.comments
	if err := r.endEntry(); err != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, r.number, err)
	}
	return r.file, nil
}

type reader struct {
	file   *File
	number int
	signed bool
	// headings are the lines on which the entries without a fingerprint start.
	headings map[room.Stage]int

	entry       *Entry
	fingerprint *Line
	// inSolution is true if the last statement was part of a solution, which the next line may continue.
	inSolution bool

	// comments wait for the statement that they stand above.
	comments []string
	// afterBlank is true if a blank line has come since the last statement.
	afterBlank bool
}

func (r *reader) readLine(text string) error {
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
		r.endParagraph()
		r.afterBlank = true
		return nil
	case strings.HasPrefix(trimmed, commentMark):
		r.comments = append(r.comments, trimmed)
		return nil
	case !r.signed:
		return r.readSignature(trimmed)
	}
	l, err := split(text)
	if err != nil {
		return err
	}
	l.Number, l.above = r.number, r.comments
	r.comments, r.afterBlank = nil, false
	return r.readStatement(l)
}

// endParagraph gives the comments that end the file's opening, or an entry, to that and not to the next entry.
func (r *reader) endParagraph() {
	switch {
	case r.entry == nil:
		r.file.opening = append(r.file.opening, r.comments...)
	case !r.afterBlank:
		r.entry.closing = append(r.entry.closing, r.comments...)
	default:
		return
	}
	r.comments = nil
}

func (r *reader) readSignature(text string) error {
	text, comment := cutComment(text)
	number, signed := strings.CutPrefix(Squeeze(text), Squeeze(Signature))
	switch {
	case !signed:
		return ErrForeign
	case number != strconv.Itoa(format):
		return fmt.Errorf("%w design format %.20q; this release reads format %d", room.ErrUnsupported, number, format)
	case comment != "":
		r.comments = append(r.comments, comment)
	}
	r.signed = true
	r.endParagraph()
	return nil
}

func keywords() []string {
	return []string{string(level), string(solution), string(Shortest), string(Needs), string(Positions), string(Memory), string(fingerprint)}
}

// split takes a line apart. If its first word is no keyword, all of it is the value.
func split(text string) (*Line, error) {
	l, rest := &Line{}, strings.TrimLeftFunc(text, unicode.IsSpace)
	afterWord := strings.TrimLeftFunc(rest, unicode.IsLetter)
	if word := strings.ToLower(rest[:len(rest)-len(afterWord)]); slices.Contains(keywords(), word) {
		l.Keyword = Keyword(word)
		rest = strings.TrimLeftFunc(strings.TrimPrefix(afterWord, ":"), unicode.IsSpace)
	}
	l.Column = 1 + utf8.RuneCountInString(text[:len(text)-len(rest)])
	if l.Keyword != Needs || !strings.HasPrefix(rest, `"`) {
		l.Value, l.beside = cutComment(rest)
		return l, nil
	}
	quoted, err := strconv.QuotedPrefix(rest)
	after, comment := cutComment(rest[len(quoted):])
	if err != nil || after != "" {
		return nil, errors.New("a rule in quotes must end with a quote")
	}
	l.beside = comment
	l.Value, err = strconv.Unquote(quoted)
	return l, err
}

func cutComment(text string) (statement, comment string) {
	statement, _, _ = strings.Cut(text, commentMark)
	return strings.TrimSpace(statement), strings.TrimSpace(text[len(statement):])
}

func (r *reader) readStatement(l *Line) error {
	continues := r.inSolution && l.Keyword == ""
	r.inSolution = continues || l.Keyword == solution
	switch e := r.entry; {
	case continues:
		e.solution = append(e.solution, l)
	case l.Keyword == "":
		word := strings.Fields(l.Value)[0]
		return fmt.Errorf("unknown word %.40q%s", word, commands.Suggest(word, keywords()))
	case l.Keyword == level:
		return r.startEntry(l)
	case e == nil:
		return fmt.Errorf(`%q must come after a line such as "level 1"`, l.Keyword)
	case r.has(l.Keyword):
		return fmt.Errorf("level %d has a %q line already", e.Level, l.Keyword)
	default:
		return r.add(l)
	}
	return nil
}

// has reports whether the entry has a line of a kind that it may have only once.
func (r *reader) has(keyword Keyword) bool {
	switch keyword {
	case solution:
		return r.entry.solution != nil
	case Shortest, Positions, Memory:
		return lineOf(keyword, r.entry.afterSolution()) != nil
	}
	return keyword == fingerprint && r.fingerprint != nil
}

func (r *reader) add(l *Line) error {
	switch e := r.entry; l.Keyword {
	case solution:
		e.solution = []*Line{l}
	case Shortest:
		e.Claims = append(e.Claims, l)
		return checkCount(l, 0, math.MaxInt32)
	case Positions, Memory:
		e.bounds = append(e.bounds, l)
		return checkCount(l, 1, largestBound)
	case Needs:
		e.Claims = append(e.Claims, l)
		if l.Value == "" {
			return errors.New(`"needs" must be followed by a rule, or by an event such as event:pushed`)
		}
	default:
		r.fingerprint = l
		e.closing = append(e.closing, l.comments()...)
	}
	return nil
}

func checkCount(l *Line, least, most int64) error {
	if count, err := strconv.ParseInt(l.Value, 10, 64); err != nil || count < least || count > most {
		return fmt.Errorf("%q must be followed by a whole number from %d, in digits alone, not %.40q", l.Keyword, least, l.Value)
	}
	return nil
}

func (r *reader) startEntry(heading *Line) error {
	heading.Value = strings.TrimSuffix(heading.Value, ":")
	if err := r.endEntry(); err != nil {
		return err
	}
	if err := checkCount(heading, 1, math.MaxInt32); err != nil {
		return err
	}
	r.entry, r.fingerprint = &Entry{Level: room.Stage(heading.Count()), heading: *heading, typed: true}, nil
	r.file.Entries = append(r.file.Entries, r.entry)
	return nil
}

// endEntry sets the line's number to that of any fault.
func (r *reader) endEntry() error {
	switch {
	case r.entry == nil:
		return nil
	case r.fingerprint == nil:
		return r.noteHeading()
	}
	err := r.entry.recall(r.fingerprint.Value)
	if err != nil {
		r.number = r.fingerprint.Number
	}
	return err
}

// noteHeading is for an entry that only its number ties to a level. The number of any other may be out of date, and so be repeated.
func (r *reader) noteHeading() error {
	e := r.entry
	if earlier := r.headings[e.Level]; earlier != 0 {
		r.number = e.heading.Number
		return fmt.Errorf("level %d has an entry already, on line %d", e.Level, earlier)
	}
	r.headings[e.Level] = e.heading.Number
	return nil
}
