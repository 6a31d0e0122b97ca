// Command libice is the game as a C library, or as a WebAssembly module.
package main

import (
	"example.com/ice"
	"github.com/puzzleroom/puzzleroom/cmd/library"
)

func init() { library.Serve(ice.Game) }

func main() {}
