package replay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/deadline"
	"github.com/puzzleroom/puzzleroom/room"
)

// Status is a verdict in one word.
type Status string

// The statuses.
const (
	OK          Status = "ok"          // Every check matches, whatever the outcome.
	Skipped     Status = "skipped"     // A Sokoban saved game, from the command line.
	Desync      Status = "desync"      // A check or the last line disagrees.
	Unsolved    Status = "unsolved"    // It had to clear its room, and does not.
	WrongRoom   Status = "wrong-room"  // Its room is not an allowed one, or it starts from a snapshot.
	Truncated   Status = "truncated"   // The header is whole, but the last line is missing or cut.
	Unsupported Status = "unsupported" // An unknown format, rule set, mutator or version.
	Invalid     Status = "invalid"     // Unreadable, empty or malformed; the rules panicked; or no player could have played it.
	Limit       Status = "limit"       // Past a limit, or the context ended.
)

// Verdict is what became of checking one replay. The first fault in file order decides.
type Verdict struct {
	Status Status `json:"status"`
	// Message says what is wrong. If the status is OK, it is empty or a warning.
	Message string `json:"message,omitempty"`
	// RoomID, Frames, Phase and Hash are those of the last frame played, if the room loaded.
	// Of a room that is not allowed, only the id is known.
	RoomID string     `json:"room_id,omitempty"`
	Frames room.Frame `json:"frames"`
	Phase  room.Phase `json:"phase,omitempty"`
	Hash   room.Hash  `json:"hash,omitempty"`
	// Splits has an entry for each stage of a game that was cleared.
	Splits []engine.Split `json:"splits,omitempty"`
	// Cause is why a lost run was lost.
	Cause room.Cause `json:"cause,omitempty"`
	// Score is what a leaderboard ranks by. It is nil if the room did not load.
	Score *engine.Score `json:"-"`
	// Frame is the first wrong one of a desync. Diffs come from the replay's trace or from the sync test.
	Frame *room.Frame      `json:"frame,omitempty"`
	Diffs []room.FieldDiff `json:"diffs,omitempty"`
	// AllowedRoom says which of Options.Rooms was played. It is nil without that option, and for a refused room.
	*AllowedRoom
}

// Verify plays a replay and checks every frame, in constant memory. It stops with [Limit] when the context ends.
func Verify(ctx context.Context, r io.Reader, options Options) Verdict {
	verdict, err := deadline.Within(ctx, options.Timeout, func(ctx context.Context) Verdict { return verify(ctx, r, options) })
	if err != nil {
		return VerdictOf(nil, err)
	}
	return verdict
}

func verify(ctx context.Context, r io.Reader, options Options) Verdict {
	reader, err := NewReader(ctx, r, options)
	if err != nil {
		return VerdictOf(nil, err)
	}
	reader.verdictOnly = true
	verdict := verdictOf(reader.eng, reader.roomID, reader.finish())
	verdict.AllowedRoom = options.Rooms.Find(reader.roomID)
	if err := badBytesIn(reader.recordedLayout); err != nil && verdict.Status == OK {
		verdict.Message = "warning: " + err.Error()
	}
	return verdict
}

// VerdictOf returns the verdict for play that ended with an error, or with none. The engine is nil if the room did not load.
func VerdictOf(eng *engine.Engine, err error) Verdict {
	var id string
	if eng != nil {
		id = eng.View().Layout().ID()
	} else if known, ok := errors.AsType[*statusError](err); ok {
		id = known.roomID
	}
	return verdictOf(eng, id, err)
}

func verdictOf(eng *engine.Engine, roomID string, err error) Verdict {
	v := Verdict{Status: statusOf(err), RoomID: roomID}
	if err != nil {
		v.Message = err.Error()
	}
	if eng != nil {
		v.Frames, v.Phase, v.Hash = eng.Frame(), eng.Phase(), eng.Hash()
		v.Cause, v.Score = eng.View().Cause(), new(eng.Score())
		v.Splits = v.Score.Splits
	}
	if desync, ok := errors.AsType[*DesyncError](err); ok {
		v.Frame, v.Diffs = &desync.Frame, desync.Diffs
	}
	return v
}

func statusOf(err error) Status {
	if err == nil {
		return OK
	}
	if known, ok := errors.AsType[*statusError](err); ok {
		return known.status
	}
	_, desync := errors.AsType[*DesyncError](err)
	switch {
	case desync:
		return Desync
	case errors.Is(err, commands.ErrLimit), errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return Limit
	case errors.Is(err, room.ErrUnsupported):
		return Unsupported
	}
	return Invalid
}

// statusError is a fault whose status does not follow from a cause.
type statusError struct {
	status  Status
	message string
	// roomID is that of a room that was refused before it was built.
	roomID string
}

func (e *statusError) Error() string { return e.message }

// DesyncError says that play has parted from the record.
type DesyncError struct {
	// Frame is the first wrong one.
	Frame room.Frame
	// Diffs and Recorded are known from a trace or from the sync test, and are otherwise nil.
	Diffs            []room.FieldDiff
	Recorded, Actual *room.GameRoom
	reason           string
}

// Error names the frame and the first few fields.
func (e *DesyncError) Error() string {
	const mostShown = 4
	var parts []string
	if e.reason != "" {
		parts = append(parts, e.reason)
	}
	for _, d := range e.Diffs[:min(len(e.Diffs), mostShown)] {
		parts = append(parts, d.String())
	}
	if more := len(e.Diffs) - mostShown; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	if len(parts) == 0 {
		parts = []string{"the state does not match its check"}
	}
	return fmt.Sprintf("desync at frame %d: %s", e.Frame, strings.Join(parts, "; "))
}
