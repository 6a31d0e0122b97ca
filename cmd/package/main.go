// Command package writes what people without Go install: an npm tarball, a Python wheel and the C library
// for this platform, and the command line for Linux, macOS and Windows.
//
//	go run ./cmd/package --out dist
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

const (
	summary        = "A deterministic, headless puzzle-room engine with rewind"
	defaultVersion = "0.2.0"
	defaultTargets = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64"
)

type release struct {
	version string
	// targets are the platforms of the command line, as GOOS/GOARCH.
	targets []string
	tool    ship.Tool
}

func main() {
	out := flag.String("out", "", "write the packages to this `folder`")
	version := flag.String("version", defaultVersion, "their version, as three `numbers`")
	targets := flag.String("targets", defaultTargets, "build the command line for these `platforms`")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	r := release{version: *version, targets: strings.Fields(strings.ReplaceAll(*targets, ",", " "))}
	err := r.write(ctx, *out, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func (r release) check(out string, args []string) error {
	switch {
	case len(args) > 0:
		return fmt.Errorf("unexpected argument %q", args[0])
	case out == "":
		return errors.New("package needs --out FOLDER")
	case !regexp.MustCompile(`^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}$`).MatchString(r.version):
		return fmt.Errorf("--version %q must be three numbers, such as %s, which npm and pip read alike", r.version, defaultVersion)
	}
	for _, target := range r.targets {
		if !regexp.MustCompile(`^\w+/\w+$`).MatchString(target) {
			return fmt.Errorf("--targets: %q must be a system and a processor, such as linux/amd64", target)
		}
	}
	return nil
}

// write builds everything first, so that a failure leaves no half of a release.
func (r release) write(ctx context.Context, out string, args []string) error {
	if err := r.check(out, args); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Building the WebAssembly module...")
	javaScript, err := r.tool.JavaScript(ctx, ship.Module+"/cmd/wasm")
	if err != nil {
		return err
	}
	programs, err := r.commandLines(ctx, javaScript)
	if err != nil {
		return err
	}
	all, err := r.npm(javaScript)
	if err != nil {
		return err
	}
	native, err := r.native(ctx)
	if err != nil {
		return err
	}
	maps.Copy(all, native)
	maps.Copy(all, programs)
	all["SHA256SUMS"] = checksums(all)
	if err := all.Write(out, "SHA256SUMS"); err != nil {
		return err
	}
	for name := range programs {
		if err := os.Chmod(filepath.Join(out, name), 0o755); err != nil {
			return err
		}
	}
	for _, name := range all.Names() {
		fmt.Println(filepath.Join(out, name))
	}
	return nil
}

// commandLines returns programs that carry the JavaScript package, so that they publish and serve the workshop with no Go.
func (r release) commandLines(ctx context.Context, javaScript ship.Folder) (ship.Folder, error) {
	scratch, err := os.MkdirTemp("", "puzzleroom-package")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	engine, err := ship.NewEngine(javaScript)
	if err != nil {
		return nil, err
	}
	carrying, err := r.tool.CarryingFlag(ctx, engine, scratch)
	if err != nil {
		return nil, err
	}
	programs := ship.Folder{}
	for _, target := range r.targets {
		fmt.Fprintf(os.Stderr, "Building the command line for %s...\n", target)
		goos, goarch, _ := strings.Cut(target, "/")
		program, err := r.tool.For(goos, goarch).Compile(ctx, carrying, "-ldflags=-s -w -X main.version=v"+r.version, ship.Module+"/cmd/puzzleroom")
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("puzzleroom-%s-%s-%s", r.version, goos, goarch)
		if goos == "windows" {
			name += ".exe"
		}
		programs[name] = program
	}
	return programs, nil
}

// native returns the C library with its header, and the wheel around it.
func (r release) native(ctx context.Context) (ship.Folder, error) {
	fmt.Fprintln(os.Stderr, "Building the C library and the wheel...")
	library, err := r.tool.Compile(ctx, "-buildmode=c-shared", ship.Module+"/cmd/libpuzzleroom")
	if err != nil {
		return nil, fmt.Errorf("%w; the C library needs a C compiler", err)
	}
	header, err := r.tool.Source(ctx, "cmd/libpuzzleroom/puzzleroom.h")
	if err != nil {
		return nil, err
	}
	host, err := platformOf(runtime.GOOS, runtime.GOARCH, library)
	if err != nil {
		return nil, err
	}
	name, wheel, err := r.wheel(host, library)
	return ship.Folder{host.libraryName: library, "puzzleroom.h": header, name: wheel}, err
}

// checksums returns the list that sha256sum --check reads.
func checksums(folder ship.Folder) []byte {
	var list []byte
	for _, name := range folder.Names() {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(folder[name]), name)
	}
	return list
}
