package cli

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/commands"
)

// openScript reads all of the script that is there already before any of it is played, so that a fault or a limit is met at once.
func (a *app) openScript(flags runFlags, extra []commands.Command) (*commands.Scanner, io.Closer, error) {
	name := cmp.Or(flags.input, "--moves")
	var source io.ReadSeeker = strings.NewReader(flags.moves)
	var closer io.Closer = io.NopCloser(nil)
	if flags.input == files.Stdio {
		return scanStream(name, a.in, extra, closer)
	}
	if flags.input != "" {
		file, err := os.Open(flags.input)
		if err != nil {
			return nil, nil, err
		}
		if files.CheckRegular(flags.input) != nil {
			return scanStream(name, file, extra, file)
		}
		source, closer = file, file
	}
	err := checkScript(name, source, extra)
	if err == nil {
		_, err = source.Seek(0, io.SeekStart)
	}
	if err != nil {
		files.Close(closer)
		return nil, nil, err
	}
	return commands.NewScanner(name, source, extra...), closer, nil
}

// scanStream checks the whole lines that have come so far, since a stream may be live, or endless.
func scanStream(name string, stream io.Reader, extra []commands.Command, closer io.Closer) (*commands.Scanner, io.Closer, error) {
	in := bufio.NewReaderSize(stream, 64<<10)
	_, _ = in.Peek(1) // A read error comes again.
	head, _ := in.Peek(in.Buffered())
	lines := string(head[:strings.LastIndexByte(string(head), '\n')+1])
	if err := checkScript(name, strings.NewReader(lines), extra); err != nil && !strings.Contains(lines, "\x00") {
		files.Close(closer)
		return nil, nil, err
	}
	return commands.NewScanner(name, in, extra...), closer, nil
}

func checkScript(name string, r io.Reader, extra []commands.Command) error {
	scanner := commands.NewScanner(name, r, extra...)
	for scanner.Scan() {
	}
	return scanner.Err()
}
