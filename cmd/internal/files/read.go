// Package files reads files within the size limit, and finds them in folders.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Stdio is the path that stands for standard input or output.
const Stdio = "-"

// Open opens a file, or for "-" standard input.
func Open(path string, stdin io.Reader) (io.ReadCloser, error) {
	if path == Stdio {
		return io.NopCloser(stdin), nil
	}
	return os.Open(path)
}

// Read returns a whole file, or for "-" standard input.
func Read(path string, stdin io.Reader) ([]byte, error) {
	file, err := Open(path, stdin)
	if err != nil {
		return nil, err
	}
	defer Close(file)
	return ReadAll(path, file)
}

// ReadAll reads an open file to its end. One whose size is known takes no memory beyond that, and none if it is past the limit.
func ReadAll(path string, r io.Reader) ([]byte, error) {
	var size int64
	if info, err := os.Stat(path); err == nil && path != Stdio && info.Mode().IsRegular() {
		size = info.Size()
	}
	if size > room.MaxFileBytes {
		return nil, tooLarge(path)
	}
	// Pieces are joined only at the end, so that refusing a stream takes no more memory than the limit.
	var pieces [][]byte
	for total, pieceBytes := 0, int(size)+1; ; pieceBytes = 1 << 20 {
		piece := make([]byte, pieceBytes)
		n, err := io.ReadFull(r, piece)
		pieces = append(pieces, piece[:n])
		total += n
		switch {
		case total > room.MaxFileBytes:
			return nil, tooLarge(path)
		case err == nil:
		case !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
			return nil, err
		case len(pieces) == 1:
			return pieces[0], nil
		default:
			return slices.Concat(pieces...), nil
		}
	}
}

func tooLarge(path string) error {
	return fmt.Errorf("%s: the file is past the %w of %d bytes (64 MiB)", path, commands.ErrLimit, room.MaxFileBytes)
}

// Close closes a file that was only read, which can lose nothing.
func Close(file io.Closer) { _ = file.Close() }

// HasExt reports whether a path ends in one of the endings, in any letter case.
func HasExt(path string, endings ...string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool {
		return len(path) >= len(ending) && strings.EqualFold(path[len(path)-len(ending):], ending)
	})
}

// Found is a file that was named, or that lies in a folder which was.
type Found struct {
	Path  string
	Named bool
	// Err is why it cannot be read, if that is already known.
	Err error
}

// Find returns the named files, and for each named folder the files below it that have one of the endings.
// It follows links to files but not to folders, and passes over .git.
func Find(paths []string, endings ...string) []Found {
	var found []Found
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() || path == Stdio {
			found = append(found, Found{Path: path, Named: true})
		} else {
			found = walk(found, path, endings)
		}
	}
	return found
}

func walk(found []Found, dir string, endings []string) []Found {
	entries, err := os.ReadDir(dir)
	if err != nil {
		found = append(found, Found{Path: dir, Err: err})
	}
	for _, entry := range entries {
		switch path := filepath.Join(dir, entry.Name()); {
		case entry.IsDir() && entry.Name() != ".git":
			found = walk(found, path, endings)
		case !entry.IsDir() && HasExt(path, endings...):
			found = append(found, Found{Path: path, Err: checkRegular(path, entry.Type())})
		}
	}
	return found
}

// checkRegular keeps a pipe or a device in a folder from being waited on for ever.
func checkRegular(path string, mode fs.FileMode) error {
	if mode.IsRegular() {
		return nil
	}
	return CheckRegular(path)
}

// CheckRegular refuses what is neither a plain file nor a link to one.
func CheckRegular(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	return err
}

// Same reports whether two paths lead to one existing file.
func Same(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	return aErr == nil && bErr == nil && aInfo.Mode().IsRegular() && os.SameFile(aInfo, bInfo)
}
