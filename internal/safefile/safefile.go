// Package safefile is the one file writer. A file is written whole or not at all, and replaces only an empty file or one of its own kind.
//
// Libraries for atomic writes do not serve here, since a recording must outlive a crash, and a path may lead to a stream.
package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// Output is a file being written. Until Commit, whatever was at its path stays as it was.
type Output struct {
	file *os.File
	// target is where it goes on Commit, if it is not there already.
	target string
	// created identifies the file that was made for this output. It is nil for a stream, which is not ours to remove.
	created fs.FileInfo
	done    bool
}

// Stream starts a file that is written as work goes on. If nothing is at path it is written right there,
// so that a crash leaves it where the user looks. Otherwise it has a temporary name beside path until Commit.
func Stream(path string, kind Kind) (*Output, error) {
	return create(path, kind, true)
}

// create follows a link, and appends to a stream such as /dev/stdout.
func create(path string, kind Kind, inPlaceIfFree bool) (*Output, error) {
	if err := kind.Check(path); err != nil {
		return nil, err
	}
	out, err := open(path, inPlaceIfFree)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err // Its path may be a temporary one, which would only puzzle.
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	}
	return out, nil
}

func open(path string, inPlaceIfFree bool) (*Output, error) {
	old, _ := os.Stat(path) // Any fault but its absence comes again.
	if own := standardStream(old); own != nil {
		return &Output{file: own}, nil
	}
	target, isDescriptor, err := followLinks(path)
	if err != nil {
		return nil, err
	}
	if isDescriptor || old != nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return &Output{file: file}, err
	}
	if inPlaceIfFree {
		out, err := createNew(target)
		if !errors.Is(err, fs.ErrExist) {
			return out, err
		}
	}
	out, err := createNew(temporaryName(target))
	if err != nil {
		return nil, err
	}
	out.target = target
	if old != nil {
		_ = out.file.Chmod(old.Mode().Perm()) // Some file systems have no modes.
	}
	return out, nil
}

func createNew(path string) (*Output, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	created, err := file.Stat()
	if err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(path))
	}
	return &Output{file: file, created: created}, nil
}

// temporaryName is the target's with a suffix, and is cut short where the two would be too long for a file system.
func temporaryName(target string) string {
	const longestNameBytes = 255
	dir, name := filepath.Split(target)
	suffix := fmt.Sprintf(".%08x.partial", rand.Uint32())
	if fits := longestNameBytes - len(suffix); len(name) > fits {
		name = strings.ToValidUTF8(name[:fits], "")
	}
	return dir + name + suffix
}

func (o *Output) Write(p []byte) (int, error) { return o.file.Write(p) }

// Name returns the path that is being written to.
func (o *Output) Name() string { return o.file.Name() }

// Commit puts the file in its place. If that fails, Discard still cleans up.
func (o *Output) Commit() error {
	if o.target == "" {
		return o.Keep()
	}
	if err := errors.Join(o.file.Sync(), o.close()); err != nil {
		return err
	}
	err := os.Rename(o.Name(), o.target)
	o.done = err == nil
	return err
}

// Keep leaves the file under the name that it was written to.
func (o *Output) Keep() error {
	err := o.close()
	o.done = err == nil
	return err
}

// Discard removes the file, unless it was committed or kept, or another has taken its name. It is meant to be deferred.
func (o *Output) Discard() {
	if o.done {
		return
	}
	present, err := os.Lstat(o.Name())
	ours := err == nil && os.SameFile(present, o.created)
	// The error that led here is the one to report.
	_ = o.close()
	if ours {
		_ = os.Remove(o.Name())
	}
}

func (o *Output) close() error {
	if o.file == os.Stdout || o.file == os.Stderr {
		return nil
	}
	return o.file.Close()
}

// Replace writes a whole file, or else leaves the old one alone.
func Replace(path string, kind Kind, write func(io.Writer) error) error {
	out, err := create(path, kind, false)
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
