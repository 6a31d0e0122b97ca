package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
)

// Kind is what an output is. An output replaces only an empty file or a file of its own kind.
type Kind struct {
	// Name completes the sentence "it is not ...", as in "a replay".
	Name string
	// Matches reports whether a file is of this kind, from its path and its first mebibyte.
	Matches func(path string, start []byte) bool
}

// ErrOtherKind is wrapped by the error for a file that an output may not replace.
var ErrOtherKind = errors.New("name another file, or delete this one first")

// Anything is the kind that replaces any file. It is for a caller that has checked the old file itself, or has asked the user.
func Anything() Kind { return Kind{Matches: func(string, []byte) bool { return true }} }

// StartingWith returns the kind of the files that start with one of the prefixes.
func StartingWith(name string, prefixes ...string) Kind {
	return Kind{Name: name, Matches: func(_ string, start []byte) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(start, []byte(prefix)) })
	}}
}

// Check returns the error that writing an output of this kind would give for the file that is at path now.
// Every write checks this itself. Call it before long work, so that the work is not wasted.
func (k Kind) Check(path string) error {
	old, err := os.Stat(path)
	if err != nil || !old.Mode().IsRegular() || standardStream(old) != nil {
		return nil //nolint:nilerr // There is nothing to replace. Writing reports any other fault.
	}
	if _, isDescriptor, _ := followLinks(path); isDescriptor {
		return nil
	}
	start, err := readStart(path)
	if err != nil {
		return fmt.Errorf("cannot tell whether %s may be replaced: %w", path, err)
	}
	if len(bytes.TrimSpace(start)) > 0 && !k.Matches(path, start) {
		return fmt.Errorf("%s is not %s, so it is not replaced; %w", path, k.Name, ErrOtherKind)
	}
	return nil
}

func readStart(path string) ([]byte, error) {
	const startBytes = 1 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	start, err := io.ReadAll(io.LimitReader(file, startBytes))
	return start, errors.Join(err, file.Close())
}
