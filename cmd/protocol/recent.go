package protocol

import (
	"bytes"
	"slices"
	"sync"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/state"
)

// recentGames keeps the games that a session parsed last, since a client opens their levels one after another.
type recentGames struct {
	mutex sync.Mutex
	// games start with the newest.
	games []parsedGame
}

type parsedGame struct {
	from   playable.File
	parsed *state.File
}

// find returns nil unless a file of the same name and bytes was parsed lately.
func (r *recentGames) find(file playable.File) *state.File {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, game := range r.games {
		if game.from.Name == file.Name && bytes.Equal(game.from.Data, file.Data) {
			return game.parsed
		}
	}
	return nil
}

// keep passes over a game that names other files, since those may change while its own bytes stay.
func (r *recentGames) keep(file playable.File, parsed *state.File) {
	const mostGames = 3
	if !parsed.IsGame() || slices.ContainsFunc(parsed.Paths(), func(path string) bool { return path != "" }) {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	newest := parsedGame{playable.File{Name: file.Name, Data: file.Data}, parsed}
	r.games = slices.Concat([]parsedGame{newest}, r.games[:min(len(r.games), mostGames-1)])
}

// parse is [playable.File.Parse] for the session's rules. It parses or compiles a game once for all its levels.
func (c call) parse(file playable.File) (*state.File, error) {
	if parsed := c.session.recent.find(file); parsed != nil {
		return parsed, nil
	}
	parsed, err := file.Parse(c.ctx, c.prepared.Options...)
	if err == nil {
		c.session.recent.keep(file, parsed)
	}
	return parsed, err
}
