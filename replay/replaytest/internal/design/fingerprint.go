package design

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// A fingerprint line is the tool's memory of an entry. It has three parts, with dots between them:
// the level's Fingerprint, the mark of the solution that was saved, and the marks of all the claims that were saved.
// A solution with another mark was typed, and a claim that has a mark but no line was deleted.
// Stored files depend on how these are worked out, so that is fixed for this format.

// Fingerprint is the first eight hexadecimal digits of the SHA-256 of a level's rows.
type Fingerprint string

// mark is the first four hexadecimal digits of the SHA-256 of a solution or a claim.
type mark string

const markDigits = 4

var fingerprintPattern = regexp.MustCompile(`^([0-9a-f]{8})\.([0-9a-f]{4})?\.((?:[0-9a-f]{4})*)$`)

// FingerprintOf returns the fingerprint of a level's rows.
func FingerprintOf(rows []string) Fingerprint {
	return Fingerprint(digest(strings.Join(rows, "\n"))[:8])
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

func markOf(text string) mark { return mark(digest(Squeeze(text))[:markDigits]) }

// mark is the same for every Shortest claim, so that one which was deleted does not come back with another length.
func (l *Line) mark() mark {
	if l.Keyword == Shortest {
		return markOf(string(Shortest))
	}
	return markOf(l.Value)
}

// recall reads a fingerprint line's value, once the rest of the entry is read.
func (e *Entry) recall(value string) error {
	parts := fingerprintPattern.FindStringSubmatch(strings.ToLower(value))
	if parts == nil {
		return errors.New("the fingerprint is damaged; delete this line, and the next save writes a new one")
	}
	e.Tiles = Fingerprint(parts[1])
	e.typed = mark(parts[2]) != markOf(e.solutionText())
	present := e.claimMarks()
	for saved := range slices.Chunk([]byte(parts[3]), markDigits) {
		if _, found := slices.BinarySearch(present, mark(saved)); !found {
			e.deleted = append(e.deleted, mark(saved))
		}
	}
	return nil
}

func (e *Entry) claimMarks() []mark {
	var marks []mark
	for _, claim := range e.Claims {
		marks = append(marks, claim.mark())
	}
	slices.Sort(marks)
	return marks
}

func (e *Entry) fingerprintValue() string {
	var value strings.Builder
	value.WriteString(string(e.Tiles) + ".")
	if !e.typed {
		value.WriteString(string(markOf(e.solutionText())))
	}
	value.WriteString(".")
	marks := append(e.claimMarks(), e.deleted...)
	slices.Sort(marks)
	for _, m := range slices.Compact(marks) {
		value.WriteString(string(m))
	}
	return value.String()
}
