// Command web builds the browser player, and serves it on loopback or writes it to a folder:
//
//	go run ./cmd/web
//	go run ./cmd/web --out site
//
// It compiles the engine to WebAssembly, so it runs in a checkout, or in a module that requires this one.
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
	"syscall"
	"time"
)

func main() {
	out := flag.String("out", "", "write the page to this `folder`, and do not serve it")
	port := flag.Int("port", 8080, "serve on this port of 127.0.0.1; 0 picks a free one")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, *out, *port)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	}
}

func run(ctx context.Context, out string, port int) error {
	fmt.Fprintln(os.Stderr, "Building the player...")
	s, err := buildSite(ctx)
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
