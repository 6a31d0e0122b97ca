package files

import (
	"io/fs"
	"os"
	"slices"
	"sync"
)

// Inputs remembers the files that a command reads, so that no output replaces one. Its zero value is ready, for any goroutine.
type Inputs struct {
	mutex sync.Mutex
	// byStamp keeps a lookup from comparing every file with every other.
	byStamp map[stamp][]fs.FileInfo
}

type stamp struct{ sizeBytes, modifiedNanos int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// Add remembers the file that a path leads to, if there is one.
func (in *Inputs) Add(path string) {
	if info, err := os.Stat(path); err == nil && path != Stdio {
		in.add(info)
	}
}

// AddOpen remembers an open file, such as the one that standard input is redirected from.
func (in *Inputs) AddOpen(file *os.File) {
	if info, err := file.Stat(); err == nil {
		in.add(info)
	}
}

func (in *Inputs) add(info fs.FileInfo) {
	if !info.Mode().IsRegular() {
		return
	}
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.byStamp == nil {
		in.byStamp = map[stamp][]fs.FileInfo{}
	}
	in.byStamp[stampOf(info)] = append(in.byStamp[stampOf(info)], info)
}

// Has reports whether a path leads to one of the inputs, under any name.
func (in *Inputs) Has(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return slices.ContainsFunc(in.byStamp[stampOf(info)], func(input fs.FileInfo) bool { return os.SameFile(input, info) })
}
