package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Output is a file being written. Until Commit, whatever was at its path stays as it was.
type Output struct {
	*os.File
	// target is where it goes on Commit, if it is not there already.
	target string
	// special is a device or a pipe, which can be neither renamed nor removed.
	special bool
	done    bool
}

// Create starts a file under a temporary name beside path.
func Create(path string) (*Output, error) {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		return &Output{File: file, special: true}, err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	file, err := createNew(fmt.Sprintf("%s.%.6s.partial", path, rand.Text()))
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	return &Output{File: file, target: path}, nil
}

// Stream is Create, but writes at path itself if nothing is there, so that a crash leaves what was written where it is looked for.
func Stream(path string) (*Output, error) {
	file, err := createNew(path)
	if errors.Is(err, fs.ErrExist) {
		return Create(path)
	}
	return &Output{File: file}, err
}

func createNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Commit puts the file in its place. If that fails, Discard still cleans up.
func (o *Output) Commit() error {
	var err error
	if o.target != "" {
		err = o.Sync()
	}
	err = errors.Join(err, o.Close())
	if err == nil && o.target != "" {
		err = os.Rename(o.Name(), o.target)
	}
	o.done = err == nil
	return err
}

// Keep leaves the file under the name that it was written to.
func (o *Output) Keep() error {
	o.done = true
	return o.Close()
}

// Discard removes the file, unless it was committed or kept. It is meant to be deferred.
func (o *Output) Discard() {
	if o.done {
		return
	}
	Close(o)
	if !o.special {
		_ = os.Remove(o.Name()) // The error that led here is the one to report.
	}
}

// Replace writes a whole file, or else leaves the old one alone.
func Replace(path string, write func(io.Writer) error) error {
	out, err := Create(path)
	if err != nil {
		return err
	}
	defer out.Discard()
	if err := write(out); err != nil {
		return err
	}
	return out.Commit()
}

// Bytes returns a write func for Replace.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}
