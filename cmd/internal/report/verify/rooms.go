package verify

import (
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// Rooms are the allowed rooms and their sizes. A Sokoban level of another size can be refused without being built.
type Rooms struct {
	replay.Rooms
	sizes map[roomSize]bool
}

type roomSize struct{ width, height, entities int }

func (s roomSize) tiles() int { return s.width * s.height }

// Add allows a room or a game, which is at its start.
func (r *Rooms) Add(path string, level room.Stage, eng *engine.Engine) {
	if r.sizes == nil {
		r.sizes = map[roomSize]bool{}
	}
	start := eng.View()
	bounds := start.Layout().Bounds()
	r.sizes[roomSize{int(bounds.Width), int(bounds.Height), start.Len()}] = true
	r.Rooms.Add(path, level, eng)
}

// Empty reports whether no room was added.
func (r *Rooms) Empty() bool { return len(r.sizes) == 0 }

func sizeOfLevel(level *collection.Level) roomSize {
	size := roomSize{height: len(level.Rows), entities: 1}
	for _, row := range level.Rows {
		size.width = max(size.width, len(row))
		size.entities += strings.Count(row, "$") + strings.Count(row, "*")
	}
	return size
}
