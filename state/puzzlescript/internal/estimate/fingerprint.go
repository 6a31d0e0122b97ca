package estimate

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// tileFactor times its inverse is 1, modulo 2^64.
const (
	tileFactor        = 0xd1342543de82ef95
	inverseTileFactor = 0x572b5ee77a54e3bd
)

// A Fingerprint is a hash of one board at a time. It is the sum, over all objects on the board, of the object's weight
// times tileFactor to the power of its tile's number. So the same change, made one tile further on, changes the sum tileFactor times as much.
//
// A player's objects that differ only in looks have the same weight. It is for one goroutine.
type Fingerprint struct {
	board      []uint64
	planeWords int
	players    []program.Object
	objects    []weightedObject
	tiles      []weightedTile
	// sum is of all objects, and arrangement of all but the player's.
	sum, arrangement uint64
}

type weightedObject struct {
	weight   uint64
	isPlayer bool
}

type weightedTile struct {
	power, inversePower uint64
	// contents is the sum of the weights of the objects on it.
	contents uint64
}

// NewFingerprint returns the fingerprint of a level's first board.
func NewFingerprint(p *program.Program, width, height int, start []uint64) *Fingerprint {
	f := &Fingerprint{
		board: make([]uint64, len(start)), planeWords: len(start) / len(p.Objects), players: p.Player.Objects,
		objects: make([]weightedObject, len(p.Objects)), tiles: make([]weightedTile, width*height),
	}
	for o := range f.objects {
		f.objects[o].weight = mix(uint64(o)) | 1
	}
	for _, o := range f.players {
		f.objects[o].isPlayer = true
		if p.PlayerHasPoses {
			f.objects[o].weight = f.objects[f.players[0]].weight
		}
	}
	next := weightedTile{power: 1, inversePower: 1}
	for t := range f.tiles {
		f.tiles[t] = next
		next.power *= tileFactor
		next.inversePower *= inverseTileFactor
	}
	f.Load(start)
	return f
}

// Load turns to another board. It costs little if that is much like the last one.
func (f *Fingerprint) Load(board []uint64) {
	for i, word := range board {
		if word != f.board[i] {
			f.loadWord(i, word)
		}
	}
}

func (f *Fingerprint) loadWord(index int, word uint64) {
	object, tiles := f.objects[index/f.planeWords], f.tiles[index%f.planeWords*wordBits:]
	for changed := word ^ f.board[index]; changed != 0; changed &= changed - 1 {
		bit, weight := bits.TrailingZeros64(changed), object.weight
		if word>>bit&1 == 0 {
			weight = -weight
		}
		tiles[bit].contents += weight
		f.sum += weight * tiles[bit].power
		if !object.isPlayer {
			f.arrangement += weight * tiles[bit].power
		}
	}
	f.board[index] = word
}

// Key is the same for boards that differ only in the player's looks.
func (f *Fingerprint) Key() uint64 { return mix(f.sum) }

// playerTile returns the first tile with a player on it, or 0 if there is none.
func (f *Fingerprint) playerTile() int {
	for word := range f.planeWords {
		var tiles uint64
		for _, o := range f.players {
			tiles |= f.board[int(o)*f.planeWords+word]
		}
		if tiles != 0 {
			return word*wordBits + bits.TrailingZeros64(tiles)
		}
	}
	return 0
}

// mix spreads each bit of a number over all bits of the result.
func mix(z uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	z = (z + 1) * odd
	z = (z ^ z>>32) * odd
	return z ^ z>>29
}
