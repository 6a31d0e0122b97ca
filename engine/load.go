package engine

import (
	"io/fs"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
	"github.com/puzzleroom/puzzleroom/state"
)

// WithFiles gives [New] and [Parse] the folder of a game file, in which they find the rooms that the game names by their paths.
// Use an [io/fs.FS] from os.OpenRoot to keep links from leading out of it.
func WithFiles(folder fs.FS) Option { return func(c *config) { c.folder = folder } }

// WithLevel makes [New] take one room out of a game, counting from 1, and play it on its own. 0 is the whole game.
func WithLevel(level room.Stage) Option { return func(c *config) { c.level = level } }

// New loads a room file, a game file, or a source in a registered rule language. A fault in the file gives a [*room.LoadError].
// It is [Parse] and then [Start].
func New(roomJSON []byte, options ...Option) (*Engine, error) {
	c := newConfig(options)
	file, err := c.parse(roomJSON)
	if err != nil {
		return nil, err
	}
	return c.start(file, c.level)
}

// Parse reads or compiles a file once, so that [Start] can begin any of its levels at that level's own cost.
func Parse(data []byte, options ...Option) (*state.File, error) {
	c := newConfig(options)
	return c.parse(data)
}

func (c *config) parse(data []byte) (*state.File, error) {
	input, err := roomfile.Decode(c.fileName, data)
	if err != nil {
		return nil, err
	}
	input.Folder = c.folder
	return c.catalog.Parse(c.loading, input)
}

// Start returns an engine at frame 0 of one level of a file, counting from 1, or for level 0 of the whole file.
// It plays by the rules that the file was parsed with, so options that register rules have no effect here.
func Start(file *state.File, level room.Stage, options ...Option) (*Engine, error) {
	c := newConfig(append([]Option{WithCatalog(state.Catalog{})}, options...))
	if c.strict {
		file = file.WithStrictReads()
	}
	return c.start(file, level)
}

func (c *config) start(file *state.File, level room.Stage) (*Engine, error) {
	machine, r, err := file.Open(c.loading, level)
	if err != nil {
		return nil, err
	}
	e := &Engine{config: *c, machine: machine, frame: state.NewRunner(r)}
	e.config.catalog = file.Catalog()
	e.beginTimeline(nil)
	return e, nil
}
