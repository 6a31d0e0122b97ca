package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/elf"
	"embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

//go:embed python/README.md python/puzzleroom/*.py python/puzzleroom/py.typed
var python embed.FS

// platform is where a C library runs.
type platform struct {
	// tag is the platform's name in a wheel's.
	tag         string
	libraryName string
}

func platformOf(goos, goarch string, library []byte) (platform, error) {
	known := map[string]platform{
		"linux/amd64":   {"linux_x86_64", "libpuzzleroom.so"},
		"linux/arm64":   {"linux_aarch64", "libpuzzleroom.so"},
		"darwin/amd64":  {"macosx_12_0_x86_64", "libpuzzleroom.dylib"},
		"darwin/arm64":  {"macosx_12_0_arm64", "libpuzzleroom.dylib"},
		"windows/amd64": {"win_amd64", "libpuzzleroom.dll"},
		"windows/arm64": {"win_arm64", "libpuzzleroom.dll"},
	}
	p, ok := known[goos+"/"+goarch]
	if !ok {
		return p, fmt.Errorf("there is no wheel for %s/%s", goos, goarch)
	}
	if minor := neededGlibc(library); minor > 0 {
		p.tag = strings.Replace(p.tag, "linux", fmt.Sprintf("manylinux_2_%d", minor), 1)
	}
	return p, nil
}

// neededGlibc returns the N of the oldest glibc 2.N that can load a library, or 0 if it does not use glibc.
func neededGlibc(library []byte) int {
	file, err := elf.NewFile(bytes.NewReader(library))
	if err != nil {
		return 0
	}
	symbols, _ := file.ImportedSymbols() // None, if it fails.
	needed := 0
	for _, symbol := range symbols {
		var minor int
		if _, err := fmt.Sscanf(symbol.Version, "GLIBC_2.%d", &minor); err == nil {
			needed = max(needed, minor)
		}
	}
	return needed
}

// wheel returns the wheel's file name and bytes. It serves any Python 3, since ctypes loads the library.
func (r release) wheel(host platform, library []byte) (string, []byte, error) {
	contents := ship.Folder{"puzzleroom/" + host.libraryName: library}
	sources, err := fs.Glob(python, "python/puzzleroom/*")
	if err != nil {
		return "", nil, err
	}
	for _, source := range sources {
		contents[strings.TrimPrefix(source, "python/")], err = python.ReadFile(source)
		if err != nil {
			return "", nil, err
		}
	}
	readme, err := python.ReadFile("python/README.md")
	if err != nil {
		return "", nil, err
	}
	info, tag := "puzzleroom-"+r.version+".dist-info/", "py3-none-"+host.tag
	contents[info+"METADATA"] = fmt.Appendf(nil, metadata, r.version, summary, readme)
	contents[info+"WHEEL"] = fmt.Appendf(nil, "Wheel-Version: 1.0\nGenerator: puzzleroom\nRoot-Is-Purelib: false\nTag: %s\n", tag)
	contents[info+"RECORD"] = append(record(contents), info+"RECORD,,\n"...)
	packed, err := zipped(contents)
	return "puzzleroom-" + r.version + "-" + tag + ".whl", packed, err
}

const metadata = `Metadata-Version: 2.1
Name: puzzleroom
Version: %s
Summary: %s
Requires-Python: >=3.10
Provides-Extra: gym
Requires-Dist: gymnasium>=1.1,<2; extra == "gym"
Requires-Dist: numpy>=1.23; extra == "gym"
Classifier: Typing :: Typed
Description-Content-Type: text/markdown

%s`

func record(contents ship.Folder) []byte {
	var list []byte
	for _, name := range contents.Names() {
		sum := sha256.Sum256(contents[name])
		list = fmt.Appendf(list, "%s,sha256=%s,%d\n", name, base64.RawURLEncoding.EncodeToString(sum[:]), len(contents[name]))
	}
	return list
}

func zipped(contents ship.Folder) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range contents.Names() {
		header := zip.FileHeader{Name: name, Method: zip.Deflate, Modified: packedAt}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(contents[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}
