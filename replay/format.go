// Package replay writes, resumes and verifies replays. A replay is one straight history as JSON Lines: the room,
// the input, and a check on every frame. It needs no other file, and doubles as a saved game with full undo.
// docs/formats.md describes it.
package replay

import (
	"encoding/binary"
	"math/bits"

	"github.com/puzzleroom/puzzleroom/room"
)

const (
	newestFormat  = 2
	framesPerLine = 256
	checkBytes    = 2
	digestBytes   = 8
)

// checks is one line's: the low 16 bits of each frame's hash, which find the first wrong frame,
// and a digest of the whole hashes, which leaves next to no chance of missing one.
type checks struct {
	perFrame []byte
	digest   uint64
}

func (c *checks) add(hash room.Hash) {
	c.perFrame = binary.BigEndian.AppendUint16(c.perFrame, uint16(hash))
	c.digest = fold(c.digest, hash)
}

func fold(digest uint64, hash room.Hash) uint64 {
	return (bits.RotateLeft64(digest, 29) ^ uint64(hash)) * 0x9e3779b97f4a7c15
}

func (c *checks) frames() int { return len(c.perFrame) / checkBytes }

// matches takes a frame of the line, counting from 1.
func (c *checks) matches(frame room.Frame, hash room.Hash) bool {
	return binary.BigEndian.Uint16(c.perFrame[checkBytes*(frame-1):]) == uint16(hash)
}

// ending is a replay's last line.
type ending struct {
	Frames room.Frame `json:"frames"`
	Phase  room.Phase `json:"phase"`
	Hash   room.Hash  `json:"hash"`
}

func endingOf(v room.View) ending { return ending{v.Frame(), v.Phase(), v.Hash()} }
