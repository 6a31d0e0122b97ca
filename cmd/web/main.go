// Command web builds the browser player for a game, and serves it on loopback or writes it to a folder:
//
//	go run ./cmd/web
//	go run ./cmd/web --out site keep.game.json
//	go run github.com/puzzleroom/puzzleroom/cmd/web --out site .
//
// With no argument the game is puzzleroom's own. A file is a game, a room, a Sokoban collection or a PuzzleScript file.
// A folder is a Go package that exports a game.Game as Game. It needs Go, to compile the engine to WebAssembly.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
)

func main() {
	out := flag.String("out", "", "write the page to this `folder`, and do not serve it")
	port := flag.Int("port", 8080, "serve on this port of 127.0.0.1; 0 picks a free one")
	var from source
	flag.StringVar(&from.art, "art", "", "draw a game `file` with this art.json")
	flag.StringVar(&from.title, "title", "", "give the page this `title`, and not the game's own")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: web [flags] [GAME FILE | FOLDER OF A GO PACKAGE THAT EXPORTS Game]")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.Arg(0) != "" {
		from.path = flag.Arg(0)
		_ = flag.CommandLine.Parse(flag.Args()[1:]) // Flags may follow it too. A bad one exits.
	}
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, from, *out, *port)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, report.PlainLines(strings.ReplaceAll(err.Error(), "\t", "  ")))
		os.Exit(2)
	}
}

func run(ctx context.Context, from source, out string, port int) error {
	fmt.Fprintln(os.Stderr, "Building the player...")
	s, err := buildSite(ctx, from)
	if err != nil {
		return err
	}
	if out != "" {
		return s.write(out)
	}
	return serve(ctx, s, port, os.Stdout)
}

func serve(ctx context.Context, handler http.Handler, port int, stdout io.Writer) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with --port", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	fmt.Fprintf(stdout, "Play at http://%s/ and stop with Ctrl-C.\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
