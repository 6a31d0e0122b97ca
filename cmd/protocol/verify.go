package protocol

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/deadline"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// verified is a verdict, unless the request's own rooms were at fault.
type verified struct {
	verdict replay.Verdict
	err     error
}

// verify has one deadline for reading the allowed rooms and playing the replay.
func (c call) verify() (reply, error) {
	done, err := deadline.Within(c.ctx, c.timeout(), c.verifyInTime)
	if err != nil {
		done.verdict = replay.VerdictOf(nil, err)
	}
	if done.err != nil {
		return nil, done.err
	}
	object, err := jsontext.Append(nil, done.verdict)
	if err != nil {
		return nil, err
	}
	return reply(nil).withMembersOf(report.AddScore(object, done.verdict.Score)), nil
}

func (c call) verifyInTime(ctx context.Context) verified {
	rooms, err := c.allowedRooms(ctx)
	if ctx.Err() != nil {
		return verified{verdict: replay.VerdictOf(nil, fmt.Errorf("stopped before the replay was read: %w", context.Cause(ctx)))}
	}
	if err != nil {
		return verified{err: err}
	}
	options := replay.Options{Engine: c.prepared.Options, Rooms: rooms, RequireCleared: c.requireCleared, MaxFrames: room.Frame(c.maxFrames)}
	return verified{verdict: replay.Verify(ctx, bytes.NewReader(c.file), options)}
}

// allowedRooms returns nil if the request allows any room.
func (c call) allowedRooms(ctx context.Context) (*replay.Rooms, error) {
	if c.rooms == nil {
		return nil, nil
	}
	rooms := new(replay.Rooms)
	for _, item := range c.rooms {
		file, err := c.fileOf(item)
		if err != nil {
			return nil, err
		}
		for part := range file.Playable(ctx, append(c.prepared.Options, engine.WithoutHistory())...) {
			if part.Err != nil {
				return nil, part.Err
			}
			rooms.Add(file.Name, room.Stage(part.Level), part.Engine)
		}
	}
	return rooms, nil
}

// roomList reads the value of "rooms". An item has the keys of a load request, or else is the value of its "room".
func roomList(list gjson.Result) ([]*request, error) {
	if !list.IsArray() {
		return nil, wrongType("a list of rooms", list)
	}
	var items []*request
	for i, value := range list.Array() {
		if !value.Get("room").Exists() && !value.Get("data").Exists() && !value.Get("own").Exists() || !value.IsObject() {
			value = gjson.Parse(`{"room":` + value.Raw + "}")
		}
		item := &request{name: fmt.Sprintf("rooms[%d]", i)}
		if err := item.readKeys("it", loadOperation(), value); err != nil {
			return nil, fmt.Errorf("has a fault in item %d: %w", i, err)
		}
		items = append(items, item)
	}
	if items == nil {
		return nil, errors.New("is empty, so no replay could pass; leave it out to allow any room")
	}
	return items, nil
}
