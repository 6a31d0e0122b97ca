package cli_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/cmd/game"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"puzzleroom": func() { os.Exit(cli.Main(context.Background(), cli.Config{})) },
		"faultygame": func() { os.Exit(cli.Main(context.Background(), faultyGame())) },
		"crates":     func() { os.Exit(cli.Main(context.Background(), cli.Config{Game: crates()})) },
		"onterminal": onTerminal,
	})
}

// crates is a game that keeps its rooms and art in folders of the current one.
func crates() game.Game {
	return game.Game{Name: "crates", DefaultRules: "sokoban", Rooms: os.DirFS("rooms"), Art: os.DirFS("art")}
}

// onTerminal is puzzleroom with both of its outputs on the terminal that ttyin gives it.
func onTerminal() {
	terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
	if err != nil {
		panic(err)
	}
	os.Exit(cli.Main(context.Background(), cli.Config{Stdout: terminal, Stderr: terminal}))
}

// TestScripts runs testdata/script. $ROOT is the top of the module.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup:               func(env *testscript.Env) error { env.Setenv("ROOT", root); return nil },
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "edit": edit, "cut": cut},
	})
}

// exits STATUS PROGRAM ARGS... runs a program, and demands that exit status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, not %s", status, args[0])
	}
}

// edit FROM TO OLD NEW copies a file, with the first OLD in it replaced.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	before, after, found := strings.Cut(ts.ReadFile(args[0]), args[2])
	if !found {
		ts.Fatalf("%s does not hold %q", args[0], args[2])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(before+args[3]+after), 0o666))
}

// cut FROM TO N copies a file without its last N bytes.
func cut(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	n, err := strconv.Atoi(args[2])
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text[:len(text)-n]), 0o666))
}
