package verify

import (
	"fmt"
	"sync"

	"github.com/puzzleroom/puzzleroom/room"
)

// Rooms are the rooms and games that a replay may be of. Once they are added, any number of goroutines may use them.
type Rooms struct {
	all   []*allowed
	byID  map[string]*allowed
	sizes map[roomSize]bool
}

// roomSize is known of a Sokoban level before it is built.
type roomSize struct{ width, height, entities int }

func (s roomSize) tiles() int { return s.width * s.height }

type allowed struct {
	AllowedRoom
	outline func() *outline
}

// AllowedRoom says which of the allowed rooms a verdict is of. Nothing in it comes from the file that was checked.
type AllowedRoom struct {
	RoomPath string `json:"room_path"`
	// RoomLevel counts from 1, and is 0 for a whole file.
	RoomLevel int    `json:"room_level,omitempty"`
	RoomName  string `json:"room_name"`
}

// Add allows a room or a game, which is at its start. Of several with one id, the first stands for all.
func (r *Rooms) Add(path string, level int, start room.View) {
	layout := start.Layout()
	id := layout.ID()
	if r.byID[id] != nil {
		return
	}
	if r.byID == nil {
		r.byID, r.sizes = map[string]*allowed{}, map[roomSize]bool{}
	}
	r.sizes[roomSize{int(layout.Bounds().Width), int(layout.Bounds().Height), start.Len()}] = true
	text := layout.JSON()
	name := layout.Name()
	if game := layout.Game(); game != nil {
		name = game.Name()
	}
	r.byID[id] = &allowed{AllowedRoom{path, level, name}, sync.OnceValue(func() *outline { return outlineOf(text) })}
	r.all = append(r.all, r.byID[id])
}

// Len returns the number of rooms.
func (r *Rooms) Len() int { return len(r.all) }

const noneAllowed = "its room is none of the allowed ones"

// explain names the allowed room that is nearest to a room's text, and the first difference.
func (r *Rooms) explain(roomText []byte) string {
	here := outlineOf(roomText)
	nearest, least := r.all[0], r.all[0].outline().distance(here)
	for _, other := range r.all[1:] {
		if distance := other.outline().distance(here); distance < least {
			nearest, least = other, distance
		}
	}
	message := fmt.Sprintf("%s; the nearest is %s", noneAllowed, Result{Path: nearest.RoomPath, Level: nearest.RoomLevel}.Name())
	if difference := firstDifference(here, nearest.outline()); difference != "" {
		message += ": " + difference
	}
	return message
}
