package ship

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"maps"
)

const (
	moduleName        = "puzzleroom.wasm"
	gzippedModuleName = moduleName + ".gz"
)

// Engine is the JavaScript package that a page runs on. It holds its module gzipped, as a published page does.
type Engine struct{ files Folder }

// NewEngine takes what [Tool.JavaScript] returns.
func NewEngine(javaScript Folder) (Engine, error) {
	var gzipped bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // The level is a valid one.
	_, err := compressor.Write(javaScript[moduleName])
	err = errors.Join(err, compressor.Close())
	files := maps.Clone(javaScript)
	files[gzippedModuleName] = gzipped.Bytes()
	delete(files, moduleName)
	return Engine{files}, err
}

// javaScript undoes [NewEngine].
func (e Engine) javaScript() (Folder, error) {
	module, err := gzip.NewReader(bytes.NewReader(e.files[gzippedModuleName]))
	if err != nil {
		return nil, err
	}
	files := maps.Clone(e.files)
	delete(files, gzippedModuleName)
	files[moduleName], err = io.ReadAll(module)
	return files, err
}

// Archive returns the engine as a zip file with a label.
func (e Engine) Archive(label string) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range e.files.Names() {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(e.files[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(writer.SetComment(label), writer.Close())
	return archive.Bytes(), err
}

// readArchive undoes [Engine.Archive]. It fails for an archive that is damaged, since each file has a checksum.
func readArchive(archive []byte) (e Engine, label string, err error) {
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return Engine{}, "", err
	}
	files, err := readFolder(reader)
	return Engine{files}, reader.Comment, err
}

// readFolder reads all the files, at any depth.
func readFolder(from fs.FS) (Folder, error) {
	files := Folder{}
	err := fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(from, name)
		}
		return err
	})
	return files, err
}
