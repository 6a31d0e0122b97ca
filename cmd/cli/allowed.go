package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/internal/deadline"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

// allowedRooms is what --rooms names.
type allowedRooms struct {
	rooms    verify.Rooms
	warnings []string
	faults   []error
}

// errRoomsLate is the cause of every verdict when --rooms could not be read within --timeout.
var errRoomsLate = errors.New("stopped while reading --rooms")

// readAllowedRooms reads --rooms within a time limit, which is 0 for none.
func (a *app) readAllowedRooms(paths []string, limit time.Duration) (*verify.Rooms, error) {
	var stopped error
	read, late := deadline.Within(a.ctx, limit, func(ctx context.Context) *allowedRooms {
		read := &allowedRooms{}
		for _, found := range walk.Paths(paths, walk.LevelEndings()...) {
			if ctx.Err() == nil {
				read.faults = append(read.faults, a.allow(ctx, read, found))
			}
		}
		stopped = context.Cause(ctx)
		return read
	})
	if late == nil {
		late = stopped
	}
	switch {
	case a.ctx.Err() != nil:
		return nil, context.Cause(a.ctx)
	case late != nil:
		return nil, fmt.Errorf("%w: %w", errRoomsLate, late)
	}
	a.warnAll(read.warnings)
	if err := errors.Join(read.faults...); err != nil {
		return nil, err
	}
	if read.rooms.Empty() {
		return nil, fmt.Errorf("--rooms: there is no room in %s", strings.Join(paths, ", "))
	}
	return &read.rooms, nil
}

// allow adds what a file holds. A bad level of a collection is only left out, since published collections often have one.
func (a *app) allow(ctx context.Context, read *allowedRooms, found walk.Found) error {
	file, err := a.readFound(found)
	if err != nil {
		return err
	}
	for part := range file.Playable(ctx, a.withoutHistory()...) {
		read.warnings = append(read.warnings, badByteWarnings(found.Path, part.Warnings)...)
		switch {
		case a.isOtherFile(found, file, part):
		case part.Err == nil:
			read.rooms.Add(found.Path, room.Stage(part.Level), part.Engine)
		case part.Level == 0:
			return part.Err
		default:
			read.warnings = append(read.warnings, "--rooms leaves out "+part.Err.Error())
		}
	}
	return nil
}
