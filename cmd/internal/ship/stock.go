package ship

import (
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

// packaged is empty in the source. [Tool.CarryingFlag] puts an engine's archive in its place.
//
//go:embed packaged.zip
var packaged []byte

// CarryingFlag returns the flag of go build that makes a program carry an engine. It needs a scratch folder until the build ends.
func (t Tool) CarryingFlag(ctx context.Context, engine Engine, scratch string) (string, error) {
	empty, err := t.sourcePath(ctx, "cmd/internal/ship/packaged.zip")
	if err != nil {
		return "", err
	}
	archive, archiveErr := engine.Archive("")
	overlay, overlayErr := json.Marshal(map[string]map[string]string{"Replace": {empty: filepath.Join(scratch, "engine.zip")}})
	err = errors.Join(archiveErr, overlayErr, Folder{"engine.zip": archive, "overlay.json": overlay}.Write(scratch, "overlay.json"))
	return "-overlay=" + filepath.Join(scratch, "overlay.json"), err
}

// StockEngine returns the engine with the built-in rules. A packaged program carries it. Any other builds it with Go
// when it is first asked, and keeps it in the user's cache folder. It calls building before that long step.
func StockEngine(ctx context.Context, building func()) (Engine, error) {
	if len(packaged) > 0 {
		engine, _, err := readArchive(packaged)
		return engine, err
	}
	cache, usable := openCache()
	if engine, found := cache.read(); usable && found {
		return engine, nil
	}
	building()
	engine, err := BuildStockEngine(ctx)
	if err == nil && usable {
		_ = cache.write(engine) // Without a cache the next call builds it again.
	}
	return engine, err
}

// cache is one file, which holds the engine of the program that last built one.
type cache struct {
	path string
	// program is the digest of the running program, so that an upgrade never gets an old engine.
	program string
}

func openCache() (c cache, usable bool) {
	folder, folderErr := os.UserCacheDir()
	self, selfErr := os.Executable()
	program, readErr := os.ReadFile(self)
	digest := sha256.Sum256(program)
	c = cache{filepath.Join(folder, "puzzleroom", "engine.zip"), hex.EncodeToString(digest[:])}
	return c, errors.Join(folderErr, selfErr, readErr) == nil
}

func (c cache) read() (Engine, bool) {
	archive, err := os.ReadFile(c.path)
	if err != nil {
		return Engine{}, false
	}
	engine, program, err := readArchive(archive)
	return engine, err == nil && program == c.program
}

func (c cache) write(engine Engine) error {
	archive, err := engine.Archive(c.program)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(c.path), 0o777); err != nil {
		return err
	}
	return safefile.Replace(c.path, safefile.Anything(), safefile.Bytes(archive))
}

// BuildStockEngine compiles the engine with the built-in rules, from the source that this program was built from.
func BuildStockEngine(ctx context.Context) (Engine, error) {
	const otherwise = "the packaged programs carry the engine, and need no Go"
	if _, err := exec.LookPath("go"); err != nil {
		return Engine{}, fmt.Errorf("this program builds the page's engine with Go, which is not on the PATH; %s", otherwise)
	}
	scratch, err := os.MkdirTemp("", "puzzleroom-engine")
	if err != nil {
		return Engine{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	tool, err := toolWithOwnSource(ctx, scratch)
	if err != nil {
		return Engine{}, fmt.Errorf("%w; to build the page's engine, run this in a checkout of puzzleroom, "+
			"or install it with go install %s/cmd/puzzleroom@latest; %s", err, Module, otherwise)
	}
	return tool.Engine(ctx, Module+"/cmd/wasm")
}

// toolWithOwnSource returns the go command in a module that has this program's source. For a published version that is
// a new module which requires it. Otherwise it is the checkout that the program was built in, or else the current module.
func toolWithOwnSource(ctx context.Context, scratch string) (Tool, error) {
	if version := publishedVersion(); version != "" {
		tool := Tool{Dir: scratch, Env: []string{"GOWORK=off"}}
		if _, err := tool.Run(ctx, "mod", "init", "page"); err != nil {
			return tool, err
		}
		_, err := tool.Run(ctx, "get", Module+"/cmd/wasm@"+version)
		return tool, err
	}
	var tool Tool
	// The path is not absolute in a program that was built with -trimpath.
	if _, source, _, _ := runtime.Caller(0); filepath.IsAbs(source) {
		if _, err := os.Stat(source); err == nil {
			tool.Dir = filepath.Dir(source)
		}
	}
	_, err := tool.Run(ctx, "list", "-deps", Module+"/cmd/wasm")
	return tool, err
}

// publishedVersion returns "" for a program that was built from a checkout of this module.
func publishedVersion() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	for _, module := range append(info.Deps, &info.Main) {
		if module.Path == Module && module.Sum != "" && module.Replace == nil {
			return module.Version
		}
	}
	return ""
}
