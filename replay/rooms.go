package replay

import (
	"fmt"
	"sync"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Rooms are the rooms and games that a replay may be of. The zero value allows none.
// Once all are added, any number of goroutines may verify against them.
type Rooms struct {
	all  []*allowedRoom
	byID map[string]*allowedRoom
	// outlines are made when the first replay has to be compared with the rooms' texts.
	outlines func() *outlineIndex
}

// AllowedRoom names one of the [Rooms]. Nothing in it comes from the replay that was verified.
type AllowedRoom struct {
	RoomPath string `json:"room_path"`
	// RoomLevel counts from 1, and is 0 for a whole file.
	RoomLevel room.Stage `json:"room_level,omitempty"`
	RoomName  string     `json:"room_name"`
}

type allowedRoom struct {
	AllowedRoom
	layout *room.Layout
	// machine says which commands a player can send. A replay's own copy of the room cannot be trusted for that,
	// since a room's id does not cover it.
	machine *state.Machine
}

// Add allows the room or the game that an engine plays. The path and the level, which is 0 for a whole file, name it
// in verdicts. Of several rooms with one id, the first is named.
func (r *Rooms) Add(path string, level room.Stage, eng *engine.Engine) {
	layout := eng.View().Layout()
	id := layout.ID()
	if r.byID[id] != nil {
		return
	}
	if r.byID == nil {
		r.byID = map[string]*allowedRoom{}
	}
	name := layout.Name()
	if game := layout.Game(); game != nil {
		name = game.Name()
	}
	r.byID[id] = &allowedRoom{AllowedRoom{path, level, name}, layout, eng.Machine()}
	r.all = append(r.all, r.byID[id])
	r.outlines = sync.OnceValue(func() *outlineIndex { return indexOutlines(r.all) })
}

// Find returns the allowed room that has an id, or nil. Nil Rooms have none.
func (r *Rooms) Find(id string) *AllowedRoom {
	if r == nil || r.byID[id] == nil {
		return nil
	}
	return new(r.byID[id].AllowedRoom)
}

const noneAllowed = "its room is none of the allowed ones"

// Refusal returns the message for a room that is not allowed, given as valid JSON.
// It names the allowed room that is most like it, and their first difference.
func (r *Rooms) Refusal(roomJSON string) string { return r.refusal(outlineOf(roomJSON)) }

func (r *Rooms) refusal(refused *outline) string {
	if len(r.all) == 0 {
		return noneAllowed
	}
	nearest := r.outlines().nearest(refused)
	message := noneAllowed + "; the nearest is " + nearest.RoomPath
	if nearest.RoomLevel != 0 {
		message += fmt.Sprintf(" level %d", nearest.RoomLevel)
	}
	if difference := firstDifference(refused, nearest.outline); difference != "" {
		message += ": " + difference
	}
	return message
}

// screen refuses, without parsing it, a room whose text is too long to be that of an allowed one.
func (r *Rooms) screen(roomJSON string) error {
	const (
		slackBytes = 64 << 10
		// longestSpelling is how many times longer a room can be for listing its entities one by one.
		longestSpelling = 64
		mostNoteBytes   = 8 << 20
	)
	size, most := int64(len(roomJSON)), int64(slackBytes)
	if size > most && len(r.all) > 0 {
		most += longestSpelling * r.outlines().longestBytes
	}
	if size <= most {
		return nil
	}
	if refused := outlineOf(roomJSON); size-int64(refused.noteBytes) > most {
		return &statusError{status: WrongRoom, message: r.refusal(refused)}
	}
	if size > most+mostNoteBytes {
		return fmt.Errorf("its room's names, messages and meta are past the %w of %d bytes (8 MiB)", commands.ErrLimit, mostNoteBytes)
	}
	return nil
}
