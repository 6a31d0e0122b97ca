// Command libpuzzleroom is the protocol as a C library, which puzzleroom.h declares:
//
//	go build -buildmode=c-shared -o libpuzzleroom.so ./cmd/libpuzzleroom
package main

func main() {}
