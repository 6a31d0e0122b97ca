// Package library makes a program the C library or the WebAssembly module of a game. This is a whole one:
//
//	func init() { library.Serve(ice.Game) }
//
//	func main() {}
//
// Build it as either:
//
//	go build -buildmode=c-shared -o libice.so .
//	GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared -o ice.wasm .
//
// The first exports what cmd/libpuzzleroom/puzzleroom.h declares, and the second what cmd/wasm/puzzleroom.js wraps.
package library

import (
	"context"
	"errors"

	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// Exported functions take no receiver, so the session is the process's.
var (
	session      *protocol.Session
	errNoSession = errors.New("the library has no game: call library.Serve from init, since main is never run")
)

// Serve makes the exports answer for a game. Call it once, from init. If the game is faulty, every call is refused with the fault.
func Serve(g game.Game) { session, errNoSession = protocol.NewSession(g) }

func answer(ctx context.Context, request []byte) []byte {
	if session == nil {
		return refusal(errNoSession)
	}
	return session.Answer(ctx, request)
}

// refusal is the reply to a request that never reaches the session.
func refusal(err error) []byte {
	var reply jsontext.Builder
	reply.Raw("ok", []byte("false"))
	reply.Text("error", err.Error())
	return reply.Bytes()
}
