// Command web compiles the engine for a browser, and then publishes a game as one HTML file, writes the workshop
// to a folder, or serves the workshop on 127.0.0.1:
//
//	go run github.com/puzzleroom/puzzleroom/cmd/web --out game.html .
//	go run ./cmd/web --out site keep.game.json
//	go run ./cmd/web
//
// A folder is a Go package that exports a game.Game as Game, whose rules are compiled in. A file is a game, a room,
// a Sokoban collection or a PuzzleScript file. With no argument the games are puzzleroom's own.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

type options struct {
	// path is a game file, the folder of a Go package, or "" for the built-in games.
	path            string
	art, title, out string
	port            int
}

// source is what a page is made from. A title that is not "" replaces its own.
type source interface {
	// contents loads every room, so that a faulty one is refused before the engine is built.
	contents(ctx context.Context, title string) (ship.Contents, error)
	engine(ctx context.Context) (ship.Engine, error)
	publish(ctx context.Context, engine ship.Engine, title string) ([]byte, error)
}

func main() {
	var o options
	flag.StringVar(&o.out, "out", "", "publish the game to this `path` if it ends in .html, or else write the workshop to this folder")
	flag.IntVar(&o.port, "port", ship.DefaultPort, "without --out, serve the workshop on this port of 127.0.0.1; 0 picks a free one")
	flag.StringVar(&o.art, "art", "", "use the sprites and sounds of this art.json `file`")
	flag.StringVar(&o.title, "title", "", "give the page this `title`, and not the game's own")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: web [flags] [GAME FILE | FOLDER OF A GO PACKAGE THAT EXPORTS Game]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.Arg(0) != "" {
		o.path = flag.Arg(0)
		_ = flag.CommandLine.Parse(flag.Args()[1:]) // Flags may follow it too. A bad one exits.
	}
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := o.run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, report.PlainLines(strings.ReplaceAll(err.Error(), "\t", "  ")))
		os.Exit(2)
	}
}

func (o options) run(ctx context.Context) error {
	scratch, err := os.MkdirTemp("", "puzzleroom-web")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	from, err := o.open(ctx, scratch)
	if err != nil {
		return err
	}
	contents, err := from.contents(ctx, o.title)
	if err != nil {
		return err
	}
	if walk.HasEnding(o.out, ".html", ".htm") {
		return o.publish(ctx, from)
	}
	engine, err := build(ctx, from)
	if err != nil {
		return err
	}
	site, err := engine.Workshop(contents)
	switch {
	case err != nil:
		return err
	case o.out != "":
		return site.Write(o.out)
	}
	return site.Serve(ctx, o.port, os.Stdout)
}

func (o options) open(ctx context.Context, scratch string) (source, error) {
	if info, err := os.Stat(o.path); err != nil || !info.IsDir() {
		return openFile(o.path, o.art)
	}
	if o.art != "" {
		return nil, errors.New("--art is for a game file; a Go package gives its own, as Game.Art")
	}
	return openPackage(ctx, o.path, scratch)
}

func build(ctx context.Context, from source) (ship.Engine, error) {
	fmt.Fprintln(os.Stderr, "Building the engine...")
	return from.engine(ctx)
}

func (o options) publish(ctx context.Context, from source) error {
	if err := ship.PageKind().Check(o.out); err != nil {
		return err
	}
	engine, err := build(ctx, from)
	if err != nil {
		return err
	}
	page, err := from.publish(ctx, engine, o.title)
	if err != nil {
		return err
	}
	return safefile.Replace(o.out, ship.PageKind(), safefile.Bytes(page))
}
