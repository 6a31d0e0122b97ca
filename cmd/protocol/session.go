// Package protocol answers the JSON requests that the pipe, the WebAssembly module and the C library all offer,
// for a host that brings a transport of its own. docs/protocol.md describes them.
//
// A session touches no file, stream or signal of the process. Only a request's context stops it.
package protocol

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Handle is the number by which requests name an engine. It counts from 1, and is never reused.
type Handle uint64

// Session holds the engines of one client. It is safe for concurrent use, and separate engines run side by side.
type Session struct {
	// game changes only in its art.
	game       atomic.Pointer[frontend.Game]
	recent     recentGames
	pngBuffers pngBuffers

	mutex      sync.Mutex
	slots      map[Handle]*slot
	lastHandle Handle
}

// NewSession returns a session for a game, or the game's fault. The options follow the game's own.
// The zero Game has the built-in rule sets and art, and no rooms.
func NewSession(g game.Game, options ...engine.Option) (*Session, error) {
	k, err := frontend.NewGame(g, options...)
	if err != nil {
		return nil, err
	}
	s := &Session{slots: map[Handle]*slot{}}
	s.game.Store(k)
	return s, nil
}

// Answer returns the reply to one request, without a line break. Whatever goes wrong, a panic included, is an error reply.
func (s *Session) Answer(ctx context.Context, line []byte) []byte {
	var req request
	r, err := s.answer(ctx, line, &req)
	if err != nil {
		r = refusal(err)
	}
	return r.line(err == nil, req.id)
}

func (s *Session) answer(ctx context.Context, line []byte, req *request) (r reply, err error) {
	defer catch(&err)
	op, err := req.parse(line)
	if err != nil {
		return nil, err
	}
	c := call{ctx: ctx, session: s, kit: s.game.Load(), request: req}
	if req.given["engine"] {
		c.slot, err = s.lock(req.engine)
		if err != nil {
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

func (s *Session) add(added *slot) Handle {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.lastHandle++
	s.slots[s.lastHandle] = added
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
