package cli

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// commandGroup is a heading in the help, with its commands.
type commandGroup struct {
	title    string
	commands []*cobra.Command
}

func (a *app) commandGroups() []commandGroup {
	return []commandGroup{
		{"Make a game:", []*cobra.Command{
			a.analyzeCommand(), a.checkCommand(), a.importCommand(), a.playCommand(),
			a.publishCommand(), a.solveCommand(), a.testCommand(), a.workshopCommand(),
		}},
		{"Record and check play:", []*cobra.Command{
			a.diffCommand(), a.exportCommand(), a.inspectCommand(), a.renderCommand(),
			a.rerecordCommand(), a.runCommand(), a.shortenCommand(), a.verifyCommand(),
		}},
		{"Work with other programs:", []*cobra.Command{a.pipeCommand(), a.schemaCommand()}},
	}
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:     a.Name,
		Version: a.Version,
		Short:   "Play, analyse, test and publish puzzle games",
		Long: "Play, analyse, test and publish puzzle games, and verify their replays.\n\n" +
			"Exit status: 0 if all is well, 1 if a check failed, 2 if it could not be done.\nA file named - is standard input or output.",
		Example: `  puzzleroom play
  puzzleroom analyze game.txt
  puzzleroom run first.room.json --moves 'right*32' --record first.replay
  puzzleroom verify first.replay`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, group := range a.commandGroups() {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, c := range group.commands {
			c.GroupID = group.title
			root.AddCommand(c)
		}
	}
	for _, c := range append(root.Commands(), root) {
		c.Example = strings.ReplaceAll(c.Example, "puzzleroom ", a.Name+" ")
	}
	root.InitDefaultHelpCmd()
	if help, _, err := root.Find([]string{"help"}); err == nil {
		help.Args = func(_ *cobra.Command, topic []string) error {
			_, _, err := root.Find(topic)
			return err
		}
	}
	root.SetArgs(a.Args)
	root.SetOut(a.out)
	root.SetErr(a.Stderr)
	return root
}

func (a *app) execute(ctx context.Context) {
	a.ctx = ctx
	defer func() {
		// A game's Look or HUD hook, say.
		if value := recover(); value != nil {
			a.fail(exitTrouble, fmt.Errorf("panic: %v\n%s", value, untabbed(string(debug.Stack()))))
		}
	}()
	root, started := a.rootCommand(), false
	root.PersistentPreRunE = func(c *cobra.Command, _ []string) error {
		err := cmp.Or(c.ValidateRequiredFlags(), c.ValidateFlagGroups())
		started = err == nil
		return err
	}
	printHelp := root.HelpFunc()
	root.SetHelpFunc(func(c *cobra.Command, args []string) {
		// Help that nobody asked for is cobra's answer to a missing command, which a script must not take for success.
		if !started && !c.Flags().Changed("help") {
			c.SetOut(a.Stderr)
			a.exit = exitTrouble
		}
		printHelp(c, args)
	})
	switch c, err := root.ExecuteContextC(ctx); {
	case err != nil && started:
		a.fail(exitTrouble, err)
	case err != nil:
		a.exit = exitTrouble
		a.warn(fmt.Sprintf("%s\nSee '%s --help'.", untabbed(err.Error()), c.CommandPath()))
	}
}

// untabbed keeps our own tabs from being escaped as a stranger's would be.
func untabbed(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\t", "  ") }

// refuseEmpty is for flags that name files. An unset shell variable must not pass for a flag left out.
func refuseEmpty(c *cobra.Command, flags ...string) error {
	for _, name := range flags {
		if flag := c.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return fmt.Errorf("--%s needs a file name", name)
		}
	}
	return nil
}
