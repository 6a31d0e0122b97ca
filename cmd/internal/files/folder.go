package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// FolderOf returns the folder that a file is in. No path leads out of it, by ".." or by a link, or to anything but a plain file.
func FolderOf(path string, read *Inputs) fs.FS { return folder{filepath.Dir(path), read} }

type folder struct {
	dir  string
	read *Inputs
}

func (f folder) Open(name string) (fs.File, error) {
	root, err := os.OpenRoot(f.dir)
	if err != nil {
		return nil, err
	}
	defer Close(root)
	info, err := root.Stat(name)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err == nil && !info.Mode().IsRegular() {
		err = errors.New("it is not a regular file") // A pipe would be waited on for ever.
	}
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	f.read.add(info)
	return root.FS().Open(name)
}
