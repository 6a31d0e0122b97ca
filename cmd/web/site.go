package main

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

const wasmPackage = "github.com/puzzleroom/puzzleroom/cmd/wasm"

//go:embed page
var page embed.FS

// site is the player's files, by their paths with slashes.
type site map[string][]byte

func buildSite(ctx context.Context) (site, error) {
	s := site{}
	if err := s.addPage(); err != nil {
		return nil, err
	}
	return s, s.addEngine(ctx)
}

func (s site) addPage() (err error) {
	type listed struct {
		Name     string `json:"name"`
		Title    string `json:"title"`
		Rules    string `json:"rules"`
		Text     string `json:"text"`
		Solution string `json:"solution"`
	}
	var list []listed
	for _, r := range rooms.All() {
		list = append(list, listed{r.Name, r.Title, r.Rules, string(r.JSON), r.Solution})
	}
	if s["rooms.json"], err = json.Marshal(list); err != nil {
		return err
	}
	return fs.WalkDir(page, "page", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[strings.TrimPrefix(path, "page/")], err = page.ReadFile(path)
		}
		return err
	})
}

// addEngine adds the folder puzzleroom/, which is a package of its own for anyone's page or Node program.
func (s site) addEngine(ctx context.Context) error {
	source, err := goForWasm(ctx, "list", "-f", "{{.Dir}}", wasmPackage)
	if err != nil {
		return err
	}
	for _, name := range []string{"puzzleroom.js", "puzzleroom.d.ts", "package.json"} {
		if s["puzzleroom/"+name], err = os.ReadFile(filepath.Join(source, name)); err != nil {
			return err
		}
	}
	scratch, err := os.MkdirTemp("", "puzzleroom-web")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	built := filepath.Join(scratch, "puzzleroom.wasm")
	if _, err := goForWasm(ctx, "build", "-buildmode=c-shared", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", built, wasmPackage); err != nil {
		return err
	}
	s["puzzleroom/puzzleroom.wasm"], err = os.ReadFile(built)
	return err
}

func goForWasm(ctx context.Context, args ...string) (string, error) {
	var stderr strings.Builder
	command := exec.CommandContext(ctx, "go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "CGO_ENABLED=0"), &stderr
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%sgo %s: %w; building the player needs Go, and a checkout of puzzleroom as the current folder", &stderr, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// write leaves the folder's other files alone.
func (s site) write(folder string) error {
	for name, data := range s {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := safefile.Replace(path, safefile.Bytes(data)); err != nil {
			return err
		}
	}
	return nil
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
