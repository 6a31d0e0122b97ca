package protocol

import (
	"bytes"
	"io/fs"
	"path"
	"time"
)

// folder is the files that a request brings, by their paths. fstest.MapFS would serve, but weighs down the WebAssembly module.
type folder map[string][]byte

func (f folder) Open(name string) (fs.File, error) {
	data, found := f[name]
	if !found {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return openFile{bytes.NewReader(data), name}, nil
}

// openFile is its own fs.FileInfo.
type openFile struct {
	*bytes.Reader
	path string
}

func (f openFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f openFile) Name() string               { return path.Base(f.path) }
func (openFile) Close() error                 { return nil }
func (openFile) Mode() fs.FileMode            { return 0o444 }
func (openFile) ModTime() time.Time           { return time.Time{} }
func (openFile) IsDir() bool                  { return false }
func (openFile) Sys() any                     { return nil }
