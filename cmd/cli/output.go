package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

// writeFile writes a whole file or nothing, or for "-" writes to standard output. Every command writes through it.
func (a *app) writeFile(path string, kind safefile.Kind, write func(io.Writer) error) error {
	if path == files.Stdio {
		return write(a.out)
	}
	if err := a.checkOutput(path, kind); err != nil {
		return err
	}
	return safefile.Replace(path, kind, write)
}

// checkOutput refuses an output that would replace one of the command's inputs, or a file of another kind.
// A command that works for long calls it first, once its inputs are noted. An empty path is a flag that was not given.
func (a *app) checkOutput(path string, kind safefile.Kind) error {
	if path == "" || path == files.Stdio {
		return nil
	}
	if a.inputs.Has(path) {
		return fmt.Errorf("%s is an input too; name another file to write", path)
	}
	_ = a.out.Flush() // The path may lead to standard output. The error stays for Main.
	return kind.Check(path)
}

// noteInput keeps any output from replacing a file that the command reads.
func (a *app) noteInput(path string) {
	if stdin, isFile := a.Stdin.(*os.File); isFile && path == files.Stdio {
		a.inputs.AddOpen(stdin)
	}
	a.inputs.Add(path)
}
