package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

// packageSource is a Go package that exports a game.Game as Game.
type packageSource struct {
	tool       ship.Tool
	importPath string
	// scratch holds a main package around the game, and the program that was built from it.
	scratch string
}

func (s packageSource) mainPath() string    { return filepath.Join(s.scratch, "main.go") }
func (s packageSource) programPath() string { return filepath.Join(s.scratch, "game.exe") }

// openPackage builds a program that answers requests about the package's game.
func openPackage(ctx context.Context, folder, scratch string) (packageSource, error) {
	const needs = "a folder must be a Go package, other than main, that exports a game.Game as Game"
	s := packageSource{tool: ship.Tool{Dir: folder, Env: []string{"CGO_ENABLED=0"}}, scratch: scratch}
	importPath, err := s.tool.Run(ctx, "list", ".")
	if err != nil {
		return s, fmt.Errorf("%w; %s", err, needs)
	}
	s.importPath = string(importPath)
	if err := os.WriteFile(s.mainPath(), fmt.Appendf(nil, mainForPackage, importPath), 0o666); err != nil {
		return s, err
	}
	if _, err := s.tool.Run(ctx, "build", "-buildvcs=false", "-trimpath", "-o", s.programPath(), s.mainPath()); err != nil {
		return s, fmt.Errorf("%w; %s", err, needs)
	}
	return s, nil
}

// reply has the keys of the protocol's replies to "game" and "publish".
type reply struct {
	Title string          `json:"title"`
	Rooms json.RawMessage `json:"rooms"`
	HTML  string          `json:"html"`
	Error string          `json:"error"`
}

// ask gets its reply through a file, since the game's own code may print.
func (s packageSource) ask(ctx context.Context, request map[string]string) (reply, error) {
	var r reply
	line, err := json.Marshal(request)
	if err != nil {
		return r, err
	}
	replyPath := filepath.Join(s.scratch, "reply.json")
	program := exec.CommandContext(ctx, s.programPath(), replyPath)
	program.Dir, program.Stdin = s.tool.Dir, bytes.NewReader(line)
	if printed, err := program.CombinedOutput(); err != nil {
		return r, fmt.Errorf("%s%s: %w", printed, s.importPath, err)
	}
	line, err = os.ReadFile(replyPath)
	if err != nil {
		return r, err
	}
	if err := json.Unmarshal(line, &r); err != nil || r.Error == "" {
		return r, err
	}
	return r, errors.New(r.Error)
}

func (s packageSource) contents(ctx context.Context, title string) (ship.Contents, error) {
	r, err := s.ask(ctx, map[string]string{"op": "game"})
	if string(r.Rooms) == "[]" {
		err = fmt.Errorf("%s.Game has no rooms for the page to open; set Game.Rooms", s.importPath)
	}
	return ship.Contents{Title: cmp.Or(title, r.Title), Rooms: r.Rooms}, err
}

func (s packageSource) engine(ctx context.Context) (ship.Engine, error) {
	return s.tool.Engine(ctx, s.mainPath())
}

func (s packageSource) publish(ctx context.Context, engine ship.Engine, title string) ([]byte, error) {
	blank, err := engine.BlankPlayer()
	if err != nil {
		return nil, err
	}
	r, err := s.ask(ctx, map[string]string{"op": "publish", "page": blank, "title": title})
	return []byte(r.HTML), err
}

// mainForPackage is the WebAssembly module, whose main never runs, and also a program that answers one request.
const mainForPackage = `package main

import (
	"context"
	"encoding/json"
	"io"
	"os"

	own %q
	"` + ship.Module + `/cmd/library"
	"` + ship.Module + `/cmd/protocol"
)

func init() { library.Serve(own.Game) }

func main() {
	request, err := io.ReadAll(os.Stdin)
	if err != nil {
		panic(err)
	}
	var reply []byte
	if session, err := protocol.NewSession(own.Game); err != nil {
		reply, _ = json.Marshal(map[string]string{"error": err.Error()})
	} else {
		reply = session.Answer(context.Background(), request)
	}
	if err := os.WriteFile(os.Args[1], reply, 0o666); err != nil {
		panic(err)
	}
}
`
