// Package files reads the user's files within the size limit, and keeps outputs from replacing them.
package files

import (
	"fmt"
	"io"
	"os"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

// Stdio is the path that stands for standard input or output.
const Stdio = walk.Stdio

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

// ReadAll reads an open file to its end, and refuses one that is past the size limit.
func ReadAll(path string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, room.MaxFileBytes+1))
	if len(data) > room.MaxFileBytes {
		return nil, fmt.Errorf("%s: the file is past the %w of %d bytes (64 MiB)", path, commands.ErrLimit, room.MaxFileBytes)
	}
	return data, err
}

// Close closes a file that was only read, which can lose nothing.
func Close(file io.Closer) { _ = file.Close() }
