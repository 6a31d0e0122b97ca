// Package protocol answers the JSON requests that the pipe, the WebAssembly module and the C library all offer,
// for a host that brings a transport of its own. docs/protocol.md describes them.
//
// A session touches no file, stream or signal of the process. Only a request's context stops it.
package protocol

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/gym"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Session holds the engines of one client. It is safe for concurrent use, and separate engines run side by side.
type Session struct {
	// game changes only in its art.
	game       atomic.Pointer[frontend.Game]
	recent     recentGames
	pngBuffers pngBuffers

	engines   *handles[slot]
	gyms      *handles[gym.Gym]
	positions *handles[gym.Position]
}

// NewSession returns a session for a game, or the game's fault. The options follow the game's own.
// The zero Game has the built-in rule sets and art, and no rooms.
func NewSession(g game.Game, options ...engine.Option) (*Session, error) {
	k, err := frontend.NewGame(g, options...)
	if err != nil {
		return nil, err
	}
	s := &Session{engines: newHandles[slot]("engine"), gyms: newHandles[gym.Gym]("gym"), positions: newHandles[gym.Position]("position")}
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
	c := call{ctx: ctx, session: s, prepared: s.game.Load(), request: req}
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
	found, err := s.engines.find(handle)
	if err == nil {
		found.mutex.Lock()
	}
	return found, err
}
