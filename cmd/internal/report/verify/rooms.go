package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// Rooms are the rooms and games that a replay may be of. Once they are added, any number of goroutines may use them.
type Rooms struct {
	all   []*allowed
	byID  map[string]*allowed
	sizes map[roomSize]bool
	// longestBytes is the length of the longest room's text.
	longestBytes int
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
	text := string(layout.JSON())
	r.longestBytes = max(r.longestBytes, len(text))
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

// verify is [replay.Verify] for these rooms, or if there are none for any.
func (r *Rooms) verify(ctx context.Context, in io.Reader, options replay.Options) replay.Verdict {
	if r == nil {
		return replay.Verify(ctx, in, options)
	}
	var roomText string
	refused := false
	options.ScreenRoom = func(text string) error {
		roomText = text
		return r.screen(text)
	}
	options.AllowRoom = func(id string) bool {
		refused = r.byID[id] == nil
		return !refused
	}
	verdict := replay.Verify(ctx, in, options)
	if refused && verdict.Status == replay.WrongRoom {
		verdict.Message = r.explain(outlineOf(roomText))
	}
	return verdict
}

// screen refuses a room that is too long to be an allowed one. A room can be much longer for listing its entities one by one.
func (r *Rooms) screen(text string) error {
	const slackBytes, longestSpelling, mostNoteBytes = 64 << 10, 64, 8 << 20
	most := slackBytes + longestSpelling*int64(r.longestBytes)
	if int64(len(text)) <= most {
		return nil
	}
	if here := outlineOf(text); int64(len(text)-here.noteBytes) > most {
		return errors.New(r.explain(here))
	}
	if int64(len(text)) > most+mostNoteBytes {
		return fmt.Errorf("its room's names, messages and meta are past the %w of %d bytes (8 MiB)", commands.ErrLimit, mostNoteBytes)
	}
	return nil
}

// explain names the allowed room that is nearest to a room, and the first difference.
func (r *Rooms) explain(here *outline) string {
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
