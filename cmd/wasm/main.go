// Command wasm is the protocol as a WebAssembly module, which puzzleroom.js wraps:
//
//	GOOS=wasip1 GOARCH=wasm go build -buildmode=c-shared -o puzzleroom.wasm ./cmd/wasm
//
// It has no files, clock or network of its own, and runs only while one of its exports is called.
package main

import (
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/library"
)

func init() { library.Serve(rooms.Game()) }

func main() {}
