// Package ship makes what a game is shipped as: the engine for a browser, the published page, the workshop and the packages.
package ship

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

// Module is this module's path.
const Module = "github.com/puzzleroom/puzzleroom"

// Tool is the go command, as run in one module.
type Tool struct {
	// Dir is a folder of the module, or "" for the current one.
	Dir string
	// Env adds to the environment.
	Env []string
}

// For returns the tool set to build for another platform, which needs no C compiler.
func (t Tool) For(goos, goarch string) Tool {
	t.Env = append(slices.Clip(t.Env), "GOOS="+goos, "GOARCH="+goarch, "CGO_ENABLED=0")
	return t
}

// Run returns what a go command prints. Its error quotes the command's own.
func (t Tool) Run(ctx context.Context, args ...string) ([]byte, error) {
	var stderr strings.Builder
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir, command.Env, command.Stderr = t.Dir, append(os.Environ(), t.Env...), &stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%sgo %s: %w", &stderr, args[0], err)
	}
	return bytes.TrimSpace(out), nil
}

// Compile returns a program, stripped and with no trace of this machine. The arguments are those of go build.
func (t Tool) Compile(ctx context.Context, args ...string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "puzzleroom-build")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	built := filepath.Join(scratch, "built")
	if _, err := t.Run(ctx, append([]string{"build", "-buildvcs=false", "-trimpath", "-ldflags=-s -w", "-o", built}, args...)...); err != nil {
		return nil, err
	}
	return os.ReadFile(built)
}

// Source reads one of this module's files, at the version that the tool builds with.
func (t Tool) Source(ctx context.Context, name string) ([]byte, error) {
	path, err := t.sourcePath(ctx, name)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func (t Tool) sourcePath(ctx context.Context, name string) (string, error) {
	folder, err := t.Run(ctx, "list", "-mod=readonly", "-m", "-f", "{{.Dir}}", Module)
	return filepath.Join(string(folder), filepath.FromSlash(name)), err
}

// JavaScript returns a package for browsers and Node around a main package that calls library.Serve.
func (t Tool) JavaScript(ctx context.Context, mainPackage string) (Folder, error) {
	module, err := t.For("wasip1", "wasm").Compile(ctx, append(smallModuleFlags(), "-buildmode=c-shared", mainPackage)...)
	if err != nil {
		return nil, err
	}
	module, err = joinSegments(module)
	if err != nil {
		return nil, err
	}
	folder := Folder{moduleName: module}
	for _, name := range []string{"puzzleroom.js", "puzzleroom.d.ts", "package.json"} {
		folder[name], err = t.Source(ctx, "cmd/wasm/"+name)
		if err != nil {
			return nil, err
		}
	}
	return folder, nil
}

// Engine is [Tool.JavaScript] for a page.
func (t Tool) Engine(ctx context.Context, mainPackage string) (Engine, error) {
	javaScript, err := t.JavaScript(ctx, mainPackage)
	if err != nil {
		return Engine{}, err
	}
	return NewEngine(javaScript)
}

// Folder is files in memory, by their paths with slashes.
type Folder map[string][]byte

// Names returns the paths in order.
func (f Folder) Names() []string { return slices.Sorted(maps.Keys(f)) }

func (f Folder) addAll(prefix string, others Folder) {
	for name, data := range others {
		f[prefix+name] = data
	}
}

// Write puts the files into a real folder, and leaves its other files alone.
// It replaces files only in a folder that an earlier Write made, which it knows by the file named marker.
func (f Folder) Write(folder, marker string) error {
	existing := os.DirFS(folder)
	if _, err := fs.Stat(existing, marker); err != nil {
		for _, name := range f.Names() {
			if old, err := fs.ReadFile(existing, name); err == nil && len(old) > 0 && !bytes.Equal(old, f[name]) {
				return fmt.Errorf("%s holds %s, which is not of an earlier build; name another folder, or move that file", folder, name)
			}
		}
	}
	for _, name := range f.Names() {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := safefile.Replace(path, safefile.Anything(), safefile.Bytes(f[name])); err != nil {
			return err
		}
	}
	return nil
}
