package replay

import (
	"errors"
	"slices"

	"github.com/puzzleroom/puzzleroom/engine"
)

// open reads the header, and makes an engine at the replay's first frame.
func (r *Reader) open() error {
	h, err := readHeader(&r.lines)
	if err != nil {
		return r.atLine(err)
	}
	own, err := r.ownRoom(h)
	if err != nil {
		return err
	}
	r.eng, r.roomID, r.recordedLayout = own.eng, own.id, own.eng.View().Layout()
	if r.options.Room != nil {
		if err := r.changeRoom(h); err != nil {
			return err
		}
	}
	if h.hasStart() {
		if err := h.restoreStart(r.eng, r.roomID); err != nil {
			return r.atLine(err)
		}
	}
	r.traced = h.trace.IsArray()
	r.firstTrace = keptTrace(h.trace, r.eng.View())
	return nil
}

// ownRoom loads the room in the header, unless that is refused.
func (r *Reader) ownRoom(h header) (loadedRoom, error) {
	if r.options.Rooms != nil {
		if err := r.options.Rooms.screen(h.room.Raw); err != nil {
			return loadedRoom{}, err
		}
	}
	cache := r.options.Cache
	admit := func(id string) error {
		if r.options.Room != nil {
			return nil // It is the other room that must be allowed.
		}
		return r.allow(h, id, h.room.Raw)
	}
	own, cached := cache.get(h.room.Raw)
	var err error
	if cached {
		own.eng.SetContext(r.ctx)
		err = admit(own.id)
	} else {
		own, err = r.loadOwn(h, admit)
	}
	switch _, refused := errors.AsType[*statusError](err); {
	case refused:
		return own, err
	case err != nil || !h.describes(own.eng.View().Layout()):
		return own, r.atLine(h.explainLoad(r.options.Engine, err))
	case !cached:
		cache.put(h.room.Raw, own)
	}
	return own, nil
}

// loadOwn asks admit before it builds the room, since that is most of the cost of a large one.
func (r *Reader) loadOwn(h header, admit func(id string) error) (loadedRoom, error) {
	options := append(slices.Clip(r.options.Engine), engine.WithFileName("room"), engine.WithFiles(nil))
	file, err := engine.Parse([]byte(h.room.Raw), options...)
	if err != nil {
		return loadedRoom{}, err
	}
	var id string
	if r.options.restrictsRooms() {
		id, err = file.ID(engine.Context(options...), 0)
		if err != nil {
			return loadedRoom{}, err
		}
		if err := admit(id); err != nil {
			return loadedRoom{}, err
		}
	}
	eng, err := engine.Start(file, 0, options...)
	if err != nil {
		return loadedRoom{}, err
	}
	if id == "" {
		id = eng.View().Layout().ID()
	}
	return loadedRoom{eng, id}, nil
}

// loadedRoom is an engine at frame 0, and its room's id.
type loadedRoom struct {
	eng *engine.Engine
	id  string
}

func load(text []byte, options []engine.Option) (loadedRoom, error) {
	eng, err := engine.New(text, options...)
	if err != nil {
		return loadedRoom{}, err
	}
	return loadedRoom{eng, eng.View().Layout().ID()}, nil
}

// changeRoom puts the room of the options in place of the replay's own.
func (r *Reader) changeRoom(h header) error {
	other, err := load(r.options.Room, r.options.Engine)
	switch {
	case err != nil:
		return err
	case !h.hasStart():
		r.replacedEngine, r.eng, r.roomID = r.eng, other.eng, other.id
	case other.id != r.roomID:
		return errors.New("the replay starts from a snapshot, so it cannot be played in another room")
	}
	return r.allow(h, r.roomID, string(other.eng.View().Layout().JSON()))
}

// allow returns the refusal of a room that may not be played, or nil.
func (r *Reader) allow(h header, id, roomJSON string) error {
	switch options := r.options; {
	case !options.restrictsRooms():
	case h.hasStart():
		return &statusError{WrongRoom, "it starts from a snapshot, not from the room's first frame", id}
	case options.Rooms != nil && options.Rooms.Find(id) == nil:
		return &statusError{WrongRoom, options.Rooms.Refusal(roomJSON), id}
	case options.AllowRoom != nil && !options.AllowRoom(id):
		return &statusError{WrongRoom, noneAllowed, id}
	}
	return nil
}
