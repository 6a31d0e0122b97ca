// Command libpuzzleroom is the protocol as a C library, which puzzleroom.h declares:
//
//	go build -buildmode=c-shared -o libpuzzleroom.so ./cmd/libpuzzleroom
package main

import (
	"github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/cmd/library"
)

func init() { library.Serve(rooms.Game()) }

func main() {}
