package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

// allowedRooms reads --rooms.
func (a *app) allowedRooms(paths []string) (*verify.Rooms, error) {
	rooms := &verify.Rooms{}
	var faults []error
	for _, found := range walk.Paths(paths, append(verify.CollectionExts(), ".json")...) {
		faults = append(faults, a.allow(rooms, found))
	}
	if err := cmp.Or(context.Cause(a.ctx), errors.Join(faults...)); err != nil {
		return nil, err
	}
	if rooms.Empty() {
		return nil, fmt.Errorf("--rooms: there is no room in %s", strings.Join(paths, ", "))
	}
	return rooms, nil
}

// allow adds what a file holds. In a folder, a file need not be a room or a game unless its name says that it is one.
func (a *app) allow(rooms *verify.Rooms, found walk.Found) error {
	file, err := a.readFound(found)
	if err != nil {
		return err
	}
	for part := range file.Playable(a.ctx, a.withoutHistory()...) {
		switch {
		case part.Err == nil:
			rooms.Add(found.Path, room.Stage(part.Level), part.Engine.View())
		case isOtherText(found, part.Err):
		case part.Level == 0 && (found.Named || walk.HasEnding(found.Path, ".room.json", ".game.json")):
			return part.Err
		default:
			a.warn("--rooms leaves out " + part.Err.Error())
		}
	}
	return nil
}
