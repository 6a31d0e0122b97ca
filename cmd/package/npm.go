package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

//go:embed npm.md
var npmReadme []byte

// packedAt dates every file in an archive, so that the same source gives the same bytes.
var packedAt = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (r release) npm(javaScript ship.Folder) (ship.Folder, error) {
	contents := maps.Clone(javaScript)
	contents["README.md"] = npmReadme
	var err error
	contents["package.json"], err = r.manifest(contents["package.json"])
	if err != nil {
		return nil, err
	}
	packed, err := tarball(contents)
	return ship.Folder{"puzzleroom-" + r.version + ".tgz": packed}, err
}

// manifest makes the module's own package.json one that can be published.
func (r release) manifest(own []byte) ([]byte, error) {
	var keys map[string]any
	if err := json.Unmarshal(own, &keys); err != nil {
		return nil, err
	}
	delete(keys, "private")
	keys["version"], keys["description"] = r.version, summary
	return json.MarshalIndent(keys, "", "  ")
}

func tarball(contents ship.Folder) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, name := range contents.Names() {
		header := tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(contents[name])), ModTime: packedAt}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(contents[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return packed.Bytes(), err
}
