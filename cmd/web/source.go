package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

// source is what a page is made from.
type source struct {
	// path is a game file, the folder of a Go package, or "" for the built-in game.
	path       string
	art, title string
}

// project is a game that is ready to be compiled.
type project struct {
	// These are the keys of the protocol's reply to "game".
	Title string          `json:"title"`
	Rooms json.RawMessage `json:"rooms"`
	Error string          `json:"error"`

	tool        ship.Tool
	mainPackage string
}

// prepare writes into a scratch folder whatever Go code the game needs.
func (s source) prepare(ctx context.Context, scratch string) (project, error) {
	if s.path != "" {
		info, err := os.Stat(s.path)
		if err != nil {
			return project{}, err
		}
		if info.IsDir() {
			return s.preparePackage(ctx, scratch)
		}
	}
	g := rooms.Game()
	p := project{mainPackage: ship.Module + "/cmd/wasm"}
	if s.art != "" {
		if err := s.copyArt(filepath.Join(scratch, "art")); err != nil {
			return p, err
		}
		p.mainPackage = filepath.Join(scratch, "main.go")
		if err := os.WriteFile(p.mainPackage, []byte(mainWithArt), 0o666); err != nil {
			return p, err
		}
	}
	k, err := frontend.NewGame(g)
	if err != nil {
		return p, err
	}
	if err := s.list(ctx, k, &p); err != nil {
		return p, err
	}
	p.tool, err = toolWithEngine(ctx, scratch)
	return p, err
}

func (s source) list(ctx context.Context, k *frontend.Game, p *project) error {
	var listed []frontend.Listed
	var err error
	if s.path == "" {
		p.Title = k.Title
		listed, err = k.List(ctx)
	} else {
		listed = make([]frontend.Listed, 1)
		listed[0], err = listFile(ctx, k, s.path)
		p.Title = listed[0].Title
	}
	if err != nil {
		return err
	}
	p.Rooms, err = json.Marshal(listed)
	return err
}

func listFile(ctx context.Context, k *frontend.Game, path string) (frontend.Listed, error) {
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return frontend.Listed{}, err
	}
	defer func() { _ = folder.Close() }()
	return k.ListFile(ctx, folder.FS(), filepath.Base(path))
}

// copyArt checks the art, and copies its two files and nothing else.
func (s source) copyArt(to string) error {
	k, err := frontend.NewGame(rooms.Game())
	if err != nil {
		return err
	}
	folder, name := os.DirFS(filepath.Dir(s.art)), filepath.Base(s.art)
	if _, err := k.WithArt(folder, name); err != nil {
		return err
	}
	index, err := art.ReadIndex(folder, name)
	if err != nil {
		return err
	}
	copied := ship.Folder{}
	for from, as := range map[string]string{name: art.IndexName, index.Sheet: index.Sheet} {
		copied[as], err = os.ReadFile(filepath.Join(filepath.Dir(s.art), from))
		if err != nil {
			return err
		}
	}
	return copied.Write(to, "")
}

// preparePackage runs the package's game once, to check it and to hear its title and rooms.
func (s source) preparePackage(ctx context.Context, scratch string) (project, error) {
	p := project{tool: ship.Tool{Dir: s.path, Env: []string{"CGO_ENABLED=0"}}, mainPackage: filepath.Join(scratch, "main.go")}
	if s.art != "" {
		return p, errors.New("--art is for a game file; a Go package gives its own, as Game.Art")
	}
	const needs = "a folder must be a Go package, other than main, that exports a game.Game as Game"
	importPath, err := p.tool.Run(ctx, "list", ".")
	if err != nil {
		return p, fmt.Errorf("%w; %s", err, needs)
	}
	if err := os.WriteFile(p.mainPackage, fmt.Appendf(nil, mainForPackage, importPath), 0o666); err != nil {
		return p, err
	}
	replyPath := filepath.Join(scratch, "reply.json")
	if _, err := p.tool.Run(ctx, "run", "-trimpath", p.mainPackage, replyPath); err != nil {
		return p, fmt.Errorf("%w; %s", err, needs)
	}
	reply, err := os.ReadFile(replyPath)
	if err != nil {
		return p, err
	}
	if err := json.Unmarshal(reply, &p); err != nil {
		return p, err
	}
	switch {
	case p.Error != "":
		return p, errors.New(p.Error)
	case string(p.Rooms) == "[]":
		return p, fmt.Errorf("%s.Game has no rooms for the page to open; set Game.Rooms", importPath)
	}
	return p, nil
}

// toolWithEngine returns the go command in a module that has the engine: the current one, or else a new one
// that requires the version which this program was built from.
func toolWithEngine(ctx context.Context, scratch string) (ship.Tool, error) {
	_, err := ship.Tool{}.Run(ctx, "list", "-deps", ship.Module+"/cmd/wasm")
	if err == nil {
		return ship.Tool{}, nil
	}
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Sum == "" {
		return ship.Tool{}, fmt.Errorf("%w; building the player needs Go, and as the current folder a checkout of puzzleroom "+
			"or a module that requires it, unless it is run as go run %s/cmd/web@latest", err, ship.Module)
	}
	tool := ship.Tool{Dir: scratch, Env: []string{"GOWORK=off"}}
	if _, err := tool.Run(ctx, "mod", "init", "page"); err != nil {
		return tool, err
	}
	_, err = tool.Run(ctx, "get", ship.Module+"/cmd/wasm@"+info.Main.Version)
	return tool, err
}

// mainForPackage is the WebAssembly module, whose main never runs, and also a program that describes the game.
const mainForPackage = `package main

import (
	"context"
	"encoding/json"
	"os"

	own %q
	"` + ship.Module + `/cmd/library"
	"` + ship.Module + `/cmd/protocol"
)

func init() { library.Serve(own.Game) }

func main() {
	var reply []byte
	if session, err := protocol.NewSession(own.Game); err != nil {
		reply, _ = json.Marshal(map[string]string{"error": err.Error()})
	} else {
		reply = session.Answer(context.Background(), []byte("{\"op\":\"game\"}"))
	}
	if err := os.WriteFile(os.Args[1], reply, 0o666); err != nil {
		panic(err)
	}
}
`

const mainWithArt = `package main

import (
	"embed"

	"` + ship.Module + `/cmd/game"
	"` + ship.Module + `/cmd/library"
)

//go:embed all:art
var art embed.FS

func init() { library.Serve(game.Game{Art: art}) }

func main() {}
`
