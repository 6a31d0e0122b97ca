// Package protocol answers the JSON requests that the pipe, the WebAssembly build and the C library all offer.
// docs/protocol.md describes them.
package protocol

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/puzzleroom/puzzleroom/cmd/internal/plain"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Handle is the number by which requests name an engine. It counts from 1, and is never reused.
type Handle uint64

// Session holds the engines of one client. It is safe for concurrent use, and separate engines run side by side.
type Session struct {
	options []engine.Option

	mutex      sync.Mutex
	slots      map[Handle]*slot
	lastHandle Handle
}

// slot holds an engine, which a request may swap for a changed fork.
type slot struct {
	mutex sync.Mutex
	eng   *engine.Engine
}

// NewSession returns a session whose engines get these options.
func NewSession(options ...engine.Option) *Session {
	return &Session{options: slices.Clone(options), slots: map[Handle]*slot{}}
}

// Answer returns the reply to one request, without a line break. Whatever goes wrong, a panic included, is an error reply.
func (s *Session) Answer(ctx context.Context, line []byte) []byte {
	r, err := s.answer(ctx, line)
	if err != nil {
		return Refusal(err)
	}
	return plain.SafeJSON(append(append([]byte(`{"ok":true`), r...), '}'))
}

// Refusal returns the reply that reports an error.
func Refusal(err error) []byte {
	return append(append([]byte(`{"ok":false`), reply(nil).with("error", err.Error())...), '}')
}

func (s *Session) answer(ctx context.Context, line []byte) (r reply, err error) {
	defer catch(&err)
	op, req, err := parse(line)
	if err != nil {
		return nil, err
	}
	c := call{ctx: ctx, session: s, request: req}
	if slices.Contains(op.needs, "engine") {
		if c.slot, err = s.lock(req.engine); err != nil {
			return nil, err
		}
		defer c.mutex.Unlock()
	}
	return op.do(c)
}

func catch(err *error) {
	if value := recover(); value != nil {
		*err = fmt.Errorf("panic: %v", value)
	}
}

// lock returns an engine's slot, which the caller unlocks.
func (s *Session) lock(handle Handle) (*slot, error) {
	s.mutex.Lock()
	found, issued := s.slots[handle], handle >= 1 && handle <= s.lastHandle
	s.mutex.Unlock()
	switch {
	case found != nil:
		found.mutex.Lock()
		return found, nil
	case issued:
		return nil, errDropped(handle)
	}
	return nil, fmt.Errorf("there is no engine %d", handle)
}

func errDropped(handle Handle) error { return fmt.Errorf("engine %d was dropped", handle) }

func (s *Session) add(eng *engine.Engine) Handle {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.lastHandle++
	s.slots[s.lastHandle] = &slot{eng: eng}
	return s.lastHandle
}

func (s *Session) remove(handle Handle) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.slots[handle] == nil { // Another thread came first.
		return errDropped(handle)
	}
	delete(s.slots, handle)
	return nil
}

// reply is the members that follow "ok", each led by a comma.
type reply []byte

func (r reply) withRaw(key string, value json.RawMessage) reply {
	return append(append(r, `,"`+key+`":`...), value...)
}

func (r reply) with(key string, value any) reply { return r.withRaw(key, encode(value)) }

// withMembers adds each member of a struct.
func (r reply) withMembers(value any) reply {
	object := encode(value)
	return append(append(r, ','), object[1:len(object)-1]...)
}

func (r reply) withState(eng *engine.Engine) reply {
	first, last := eng.Span()
	return r.with("first", first).with("last", last).withRaw("state", eng.StateJSON())
}

func encode(value any) json.RawMessage {
	line, err := plain.JSON(value)
	if err != nil {
		panic(err) // Replies are plain data.
	}
	return line[:len(line)-len("\n")]
}
