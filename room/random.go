package room

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
)

// Random draws a number from 0 to n-1, each as likely as the others, from the room's generator.
// For an n below 1 it returns 0 and draws nothing.
//
// The generator is SplitMix64, started at the room's seed. A draw multiplies its output by n and
// keeps the high 64 bits; it is repeated while the low 64 bits are below 2^64 mod n.
func (r *GameRoom) Random(n int32) int32 {
	if n < 1 {
		return 0
	}
	bound := uint64(n)
	for {
		r.setRandom(r.random + mixing.Gamma)
		if high, low := bits.Mul64(mixing.Mix(r.random), bound); low >= -bound%bound {
			return int32(high)
		}
	}
}

func (r *GameRoom) setRandom(state uint64) {
	r.retally(roomSalt()+randomHighSalt, r.random>>32, state>>32)
	r.retally(roomSalt()+randomLowSalt, uint64(uint32(r.random)), uint64(uint32(state)))
	r.random = state
}

// HasDrawn reports whether a number has been drawn in the present try, so that the seed has had a say in it.
func (v View) HasDrawn() bool { return v.r.random != v.r.layout.file.Seed }
