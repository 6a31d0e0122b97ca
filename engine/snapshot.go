package engine

import (
	"bytes"
	"errors"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Snapshot is one frame of one room. It holds the room file too, so any engine that knows its rule set can restore it.
// It never changes, and any number of goroutines may use it at once.
type Snapshot struct {
	// Either these two are set, or file is: bytes get their meaning from the engine that restores them.
	machine *state.Machine
	saved   *room.Snapshot
	file    []byte
}

var errEmptySnapshot = errors.New("the snapshot is empty")

// Snapshot returns the present frame, without its history.
func (e *Engine) Snapshot() Snapshot {
	s := Snapshot{machine: e.machine, saved: new(room.Snapshot)}
	e.frame.Save(s.saved)
	return s
}

// Origin returns the timeline's first frame, and whether that is anything but the room file's own frame 0.
func (e *Engine) Origin() (origin Snapshot, restored bool) {
	if e.history == nil {
		return e.Snapshot(), e.restored || e.Frame() > 0
	}
	return Snapshot{machine: e.machine, saved: e.history.keys.origin}, e.restored
}

// MarshalBinary returns the snapshot as a file, which is the same on every platform.
func (s Snapshot) MarshalBinary() ([]byte, error) {
	switch {
	case s.saved != nil:
		return s.saved.Room().AppendBinary(nil)
	case s.file != nil:
		return bytes.Clone(s.file), nil
	}
	return nil, errEmptySnapshot
}

// UnmarshalBinary reads a snapshot file, and checks its format and checksum. Its state is checked when it is restored.
func (s *Snapshot) UnmarshalBinary(data []byte) error {
	if _, err := room.SnapshotRoomFile(data); err != nil {
		return err
	}
	*s = Snapshot{file: bytes.Clone(data)}
	return nil
}

// FromSnapshot returns an engine whose timeline begins at a snapshot.
func FromSnapshot(s Snapshot, options ...Option) (*Engine, error) {
	e := &Engine{config: newConfig(options)}
	if err := e.Restore(s); err != nil {
		return nil, err
	}
	e.jumps = 0
	return e, nil
}

// Restore begins a new timeline at a snapshot, which may be of another room. After an error the engine is as it was.
func (e *Engine) Restore(s Snapshot) error {
	if s.saved == nil {
		decoded, err := e.decode(s.file)
		if err != nil {
			return err
		}
		s = decoded
	}
	if e.frame == nil {
		e.frame = state.NewRunner(s.saved.Room())
	} else {
		e.frame.Restore(s.saved)
	}
	e.machine = s.machine
	e.restored = true
	e.broken = nil
	e.jumps++
	e.beginTimeline(s.saved)
	return nil
}

func (e *Engine) decode(data []byte) (Snapshot, error) {
	if data == nil {
		return Snapshot{}, errEmptySnapshot
	}
	roomFile, err := room.SnapshotRoomFile(data)
	if err != nil {
		return Snapshot{}, err
	}
	machine, layout, err := e.load(roomFile)
	if err != nil {
		return Snapshot{}, err
	}
	r, err := layout.ReadSnapshot(e.config.loading, data)
	if err != nil {
		return Snapshot{}, err
	}
	s := Snapshot{machine: machine, saved: new(room.Snapshot)}
	r.Save(s.saved)
	return s, machine.For(r.View).CheckPhase(r.Phase())
}

// load spares the usual case, a snapshot of the room in play, the parsing.
func (e *Engine) load(roomJSON []byte) (*state.Machine, *room.Layout, error) {
	if e.frame != nil && bytes.Equal(roomJSON, e.frame.Layout().JSON()) {
		return e.machine, e.frame.Layout(), nil
	}
	machine, r, err := e.config.catalog.Load(e.config.loading, "the snapshot's room", roomJSON)
	if err != nil {
		return nil, nil, err
	}
	return machine, r.Layout(), nil
}
