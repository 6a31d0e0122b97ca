package main

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"html"
	"io/fs"
	"net/http"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

//go:embed page
var page embed.FS

// site is the player's files.
type site ship.Folder

func buildSite(ctx context.Context, from source) (site, error) {
	scratch, err := os.MkdirTemp("", "puzzleroom-web")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	p, err := from.prepare(ctx, scratch)
	if err != nil {
		return nil, err
	}
	s := site{"rooms.json": p.Rooms}
	if err := s.addPage(cmp.Or(from.title, p.Title)); err != nil {
		return nil, err
	}
	// This folder is a package of its own, for anyone's page or Node program.
	engine, err := p.tool.JavaScript(ctx, p.mainPackage)
	for name, data := range engine {
		s["puzzleroom/"+name] = data
	}
	return s, err
}

func (s site) addPage(title string) error {
	err := fs.WalkDir(page, "page", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[strings.TrimPrefix(path, "page/")], err = page.ReadFile(path)
		}
		return err
	})
	element := []byte("<title>" + html.EscapeString(title) + "</title>")
	s["index.html"] = regexp.MustCompile(`<title>.*</title>`).ReplaceAllLiteral(s["index.html"], element)
	return err
}

// write replaces an earlier page, but refuses a folder in which someone's own file, an index.html say, is in the way.
func (s site) write(folder string) error {
	return ship.Folder(s).Write(folder, "puzzleroom/puzzleroom.wasm")
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, found := s[name]
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
