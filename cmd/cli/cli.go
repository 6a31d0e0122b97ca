// Package cli is the puzzleroom command line, as a function. A game with rules of its own gets the whole tool from a few lines:
//
//	func main() {
//		os.Exit(cli.Main(context.Background(), cli.Config{Game: ice.Game}))
//	}
package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Config says what the tool knows and where it runs. The zero value is the puzzleroom command itself.
type Config struct {
	// Game gives the tool its name, rules, rooms, art and keys. With no rooms or rules of its own, it has the built-in rooms.
	Game game.Game
	// Name and Version are what the help and --version show. The name is by default the game's.
	Name, Version string
	// Engine registers more rule sets and mutators, after the game's.
	Engine []engine.Option
	// Args leave out the program's name. These four are the process's own if nil.
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// The exit statuses. With several files, the highest wins.
const (
	exitOK      = 0
	exitFailed  = 1 // A check failed.
	exitTrouble = 2 // It could not be done.
)

// Main runs one command, and returns its exit status: 0 if all is well, 1 if a check failed, 2 if it could not be done.
// While it runs, an interrupt cancels the command.
func Main(ctx context.Context, config Config) int {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // So that a second interrupt ends the process.
	// With this a closed pipe is an error, and files that are half written get cleaned up.
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)

	a := newApp(ctx, config)
	if err := a.useGame(); err != nil {
		a.fail(exitTrouble, err)
		return a.exit
	}
	a.execute(ctx)
	if err := a.out.Flush(); err != nil && !a.outReported {
		a.fail(exitTrouble, fmt.Errorf("writing the output: %w", err))
	}
	return a.exit
}

func newApp(ctx context.Context, config Config) *app {
	config.Name = cmp.Or(config.Name, config.Game.Name, "puzzleroom")
	config.Version = cmp.Or(config.Version, builtVersion())
	if config.Args == nil {
		config.Args = append([]string{}, os.Args[1:]...)
	}
	if config.Stdin == nil {
		config.Stdin = os.Stdin
	}
	if config.Stdout == nil {
		config.Stdout = os.Stdout
	}
	if config.Stderr == nil {
		config.Stderr = os.Stderr
	}
	return &app{
		Config: config, in: &interruptible{ctx: ctx, r: config.Stdin}, out: bufio.NewWriter(config.Stdout),
		colourful: os.Getenv("NO_COLOR") == "" && isTerminal(config.Stdout),
	}
}

// useGame checks the game, and leaves in Engine every option that its rooms need.
func (a *app) useGame() error {
	a.Game.Name = cmp.Or(a.Game.Name, a.Name)
	if a.Game.Rooms == nil && len(a.Game.Rules) == 0 && a.Game.DefaultRules == "" {
		a.Game.Rooms = rooms.Game().Rooms
	}
	g := a.Game
	a.hasOwnCode = len(g.Rules)+len(g.Mutators)+len(g.Languages)+len(g.Keys)+len(a.Engine) > 0 || g.Art != nil || g.DefaultRules != ""
	var err error
	a.prepared, err = frontend.NewGame(a.Game, a.Engine...)
	if err != nil {
		return err
	}
	a.Engine = a.prepared.Options
	return nil
}

func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
