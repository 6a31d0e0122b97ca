// Package walk finds files in folders, so that the same files count for every command.
//
// Endings match in any letter case. Hidden files and folders, whose names start with a dot, are left out.
// Links to files are followed, and links to folders are not.
package walk

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Stdio is the path that stands for standard input or output.
const Stdio = "-"

// Found is a file that the user named, or that lies in a folder which they named.
type Found struct {
	Path string
	// Named is true if the user named this very file.
	Named bool
	// Within is the file's path from the folder that was named. For a named file it is the last part of Path.
	Within string
	// Err is why it cannot be read, if that is already known.
	Err error
}

// Paths returns the named files, and for each named folder the files below it that have one of the endings.
func Paths(paths []string, endings ...string) []Found {
	var all []Found
	for _, named := range paths {
		if info, err := os.Stat(named); err != nil || !info.IsDir() || named == Stdio {
			all = append(all, Found{Path: named, Named: true, Within: filepath.Base(named)})
			continue
		}
		w := walker{endings: endings}
		w.readDir = func(dir string) ([]fs.DirEntry, error) { return os.ReadDir(filepath.Join(named, dir)) }
		w.visit = func(name string, mode fs.FileMode, err error) {
			found := Found{Path: filepath.Join(named, name), Within: filepath.FromSlash(name), Err: err}
			if err == nil && !mode.IsRegular() {
				found.Err = CheckRegular(found.Path)
			}
			all = append(all, found)
		}
		w.walk(".")
	}
	return all
}

// FS returns the paths of the files in a file system that have one of the endings.
func FS(files fs.FS, endings ...string) (names []string, err error) {
	w := walker{endings: endings}
	w.readDir = func(dir string) ([]fs.DirEntry, error) { return fs.ReadDir(files, dir) }
	w.visit = func(name string, _ fs.FileMode, fault error) {
		if fault != nil {
			err = fault
			return
		}
		names = append(names, name)
	}
	w.walk(".")
	return names, err
}

type walker struct {
	endings []string
	readDir func(dir string) ([]fs.DirEntry, error)
	// visit is called for each file that counts, and for each folder that cannot be read.
	visit func(name string, mode fs.FileMode, err error)
}

func (w walker) walk(dir string) {
	entries, err := w.readDir(dir)
	if err != nil {
		w.visit(dir, fs.ModeDir, err)
	}
	for _, entry := range entries {
		switch name := path.Join(dir, entry.Name()); {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			w.walk(name)
		case HasEnding(name, w.endings...):
			w.visit(name, entry.Type(), nil)
		}
	}
}

// CheckRegular refuses what is neither a plain file nor a link to one. Reading a pipe or a device might never end.
func CheckRegular(path string) error {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	return err
}
