package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// descriptorFolder holds a name for each file that a process has open. /dev/stdout leads into it.
var descriptorFolder = regexp.MustCompile(`^/(?:dev|proc/.+)/fd$`)

// standardStream returns standard output or error if that is this file. Writing through it keeps what is there, in order.
func standardStream(file fs.FileInfo) *os.File {
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if info, err := stream.Stat(); err == nil && os.SameFile(info, file) {
			return stream
		}
	}
	return nil
}

// followLinks returns where a path leads, whether or not a file is there yet. It stops at the name of an open file.
func followLinks(path string) (target string, isDescriptor bool, err error) {
	const mostLinks = 40
	for range mostLinks {
		dir, _ := filepath.Split(path)
		realDir, err := filepath.EvalSymlinks(cmp.Or(dir, "."))
		if err != nil {
			return "", false, err
		}
		if descriptorFolder.MatchString(realDir) {
			return path, true, nil
		}
		if !isLink(path) {
			return path, false, nil
		}
		path, err = os.Readlink(path)
		if err != nil {
			return "", false, err
		}
		if !filepath.IsAbs(path) {
			// Not Join, which would take ".." by its spelling and not through the links before it.
			path = realDir + string(filepath.Separator) + path
		}
	}
	return "", false, errors.New("its links go round in a circle")
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
