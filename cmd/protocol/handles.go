package protocol

import (
	"fmt"
	"sync"
)

// Handle is the number by which requests name an engine, a gym or a position. Each of those counts from 1, and no number is reused.
type Handle uint64

// handles holds the things of one sort that a client has opened.
type handles[Thing any] struct {
	// noun names the sort in errors.
	noun string

	mutex sync.Mutex
	open  map[Handle]*Thing
	last  Handle
}

func newHandles[Thing any](noun string) *handles[Thing] {
	return &handles[Thing]{noun: noun, open: map[Handle]*Thing{}}
}

func (h *handles[Thing]) add(thing *Thing) Handle {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.last++
	h.open[h.last] = thing
	return h.last
}

func (h *handles[Thing]) find(handle Handle) (*Thing, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.open[handle], h.check(handle)
}

func (h *handles[Thing]) remove(handle Handle) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	err := h.check(handle)
	delete(h.open, handle)
	return err
}

func (h *handles[Thing]) check(handle Handle) error {
	switch {
	case h.open[handle] != nil:
		return nil
	case handle >= 1 && handle <= h.last:
		return fmt.Errorf("%s %d was dropped", h.noun, handle)
	}
	return fmt.Errorf("there is no %s %d", h.noun, handle)
}
