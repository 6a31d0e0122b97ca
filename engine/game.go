package engine

import (
	"errors"
	"io"
	"io/fs"

	"github.com/puzzleroom/puzzleroom/room"
)

// WithFiles gives [New] the folder of a game file, in which it finds the rooms that the game names by their paths.
// Use an [io/fs.FS] from os.OpenRoot to keep links from leading out of it.
func WithFiles(folder fs.FS) Option { return func(c *config) { c.folder = folder } }

// WithLevel makes [New] take one room out of a game, counting from 1, and play it on its own. 0 is the whole game.
func WithLevel(level room.Stage) Option { return func(c *config) { c.level = level } }

func (c *config) source(data []byte) room.Source {
	source := room.Source{Name: c.fileName, Data: data, Level: c.level}
	if c.folder != nil {
		source.Read = c.read
	}
	return source
}

// read stops just past the limit, which is enough for the loader to refuse the file.
func (c *config) read(path string) ([]byte, error) {
	info, err := fs.Stat(c.folder, path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	file, err := c.folder.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, room.MaxFileBytes+1))
	return data, errors.Join(err, file.Close())
}

// noteGame follows a game from one try to the next, and reports whether the frame just played began one.
func (e *Engine) noteGame() (began bool) {
	f := e.frame
	began = e.between
	if began {
		e.machine = e.machine.For(f.View)
		e.tally.countFor(e.machine.Rules().Counters)
	}
	e.between = f.Phase() == room.Between
	if f.Phase() == room.Cleared || e.between && f.Cause() == "" {
		e.tally.addSplit(f.View)
	}
	return began
}
