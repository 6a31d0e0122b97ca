package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// levelFlag is a number from 1, and 0 if it is not given.
type levelFlag struct{ level *int }

func addLevelFlag(c *cobra.Command, level *int) {
	c.Flags().Var(levelFlag{level}, "level", "take only room `N` of a game or a collection, counting from 1")
}

func (levelFlag) Type() string { return "int" }

func (f levelFlag) String() string { return strconv.Itoa(*f.level) }

func (f levelFlag) Set(text string) error {
	level, err := strconv.Atoi(text)
	if err != nil || level < 1 {
		return errors.New("levels are numbered from 1")
	}
	*f.level = level
	return nil
}

// readFile reads a file, or for "-" standard input. If it is a game, its paths cannot lead out of its folder.
func (a *app) readFile(path string) (playable.File, error) {
	a.noteInput(path)
	data, err := files.Read(path, a.in)
	if err != nil || path == files.Stdio {
		return playable.File{Name: path, Data: data}, err
	}
	return playable.File{Name: path, Data: data, Folder: files.FolderOf(path, &a.inputs)}, nil
}

// loadLevel opens one room of a game or a collection, or with 0 all of it.
func (a *app) loadLevel(path string, level int, more ...engine.Option) (*engine.Engine, error) {
	file, err := a.readFile(path)
	if err != nil {
		return nil, err
	}
	file.Level = level
	eng, err := file.Start(a.ctx, slices.Concat(a.Engine, more)...)
	if err == nil {
		a.warnOfBadBytes(path, eng)
	}
	return eng, err
}

func (a *app) warnOfBadBytes(path string, eng *engine.Engine) {
	a.warnAll(badByteWarnings(path, eng.View().Layout().Warnings()))
}

// badByteWarnings explain why a title or a message may be garbled. Only check and publish show a file's other warnings.
func badByteWarnings(path string, all []room.Fault) (warnings []string) {
	for _, w := range all {
		if errors.Is(w.Err, charset.ErrNotUTF8) {
			warnings = append(warnings, fmt.Sprintf("%s: warning: line %d: %v", path, w.Line, w.Err))
		}
	}
	return warnings
}

func (a *app) warnAll(warnings []string) {
	for _, warning := range warnings {
		a.warn(warning)
	}
}

func describeWarning(w room.Fault) string {
	return fmt.Sprintf("line %d, column %d: %v", w.Line, w.Column, w.Err)
}

// openReplay starts to play a replay file. The caller closes the file.
func (a *app) openReplay(ctx context.Context, path string) (*replay.Reader, io.Closer, error) {
	in, file, err := a.openReplayFile(path)
	if err != nil {
		return nil, nil, err
	}
	reader, err := replay.NewReader(ctx, in, replay.Options{Engine: a.Engine})
	if err != nil {
		files.Close(file)
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	a.warnOfBadBytes(path, reader.Engine())
	return reader, file, nil
}

// notReplayError holds what was read in place of a replay, since standard input cannot be read twice.
type notReplayError struct{ file playable.File }

func (e *notReplayError) Error() string {
	return fmt.Sprintf("%s: %v", e.file.Name, e.file.NotA("a replay"))
}

// openReplayFile opens a file that should be a replay, and otherwise says what it is.
func (a *app) openReplayFile(path string) (io.Reader, io.Closer, error) {
	a.noteInput(path)
	file, err := files.Open(path, a.in)
	if err != nil {
		return nil, nil, err
	}
	in, isReplay := playable.StartsAsReplay(path, file)
	if isReplay {
		return in, file, nil
	}
	defer files.Close(file)
	data, err := files.ReadAll(path, in)
	if err != nil {
		return nil, nil, err
	}
	return nil, nil, &notReplayError{playable.File{Name: path, Data: data}}
}
