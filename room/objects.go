package room

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"

	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
)

const wordBits = 64

// Objects returns the names of the board's objects, by id, or nil if the rule set declares no board. Do not change them.
func (l *Layout) Objects() []string { return l.tables.board.Objects }

// planeWords is the length of one object's plane.
func (l *Layout) planeWords() int { return int(l.width*l.height+wordBits-1) / wordBits }

func (l *Layout) boardWords() int { return len(l.tables.board.salts) * l.planeWords() }

// planeNumber counts planes over all sheets.
func (l *Layout) planeNumber(sheet int, o ObjectID) int {
	b := &l.tables.board
	if uint(sheet) >= uint(len(b.sheets)) || uint(o) >= uint(len(b.Objects)) {
		fault("object %d of sheet %d is not declared", o, sheet)
	}
	return sheet*len(b.Objects) + int(o)
}

// bitOf returns where a tile of the map is in any plane.
func (l *Layout) bitOf(t Tile) (word int, mask uint64) {
	number := t.X*l.height + t.Y
	return int(number / wordBits), 1 << (number % wordBits)
}

func (c *contents) hasObject(sheet int, t Tile, o ObjectID) bool {
	word, mask := c.layout.bitOf(t)
	return c.planes[c.layout.planeNumber(sheet, o)*c.layout.planeWords()+word]&mask != 0
}

// HasObject reports whether an object is on a tile of the board.
func (v View) HasObject(t Tile, o ObjectID) bool {
	return v.r.layout.inMap(t) && v.r.hasObject(0, t, o)
}

// Stack yields the objects on a tile of the board, from the bottom up.
func (v View) Stack(t Tile) iter.Seq[ObjectID] {
	return func(yield func(ObjectID) bool) {
		l := v.r.layout
		if !l.inMap(t) {
			return
		}
		word, mask := l.bitOf(t)
		size := l.planeWords()
		for o := range l.Objects() {
			if v.r.planes[o*size+word]&mask != 0 && !yield(ObjectID(o)) {
				return
			}
		}
	}
}

// SetObject puts an object on a tile of the board, or takes it off. Outside the map it does nothing.
func (r *GameRoom) SetObject(t Tile, o ObjectID, present bool) {
	if r.layout.inMap(t) {
		r.setObject(0, t, o, present)
	}
}

func (r *GameRoom) setObject(sheet int, t Tile, o ObjectID, present bool) {
	if r.hasObject(sheet, t, o) != present {
		word, mask := r.layout.bitOf(t)
		r.flipObjects(r.layout.planeNumber(sheet, o), word, mask)
	}
}

// Planes returns a whole sheet, for rules that test many tiles at once. Do not change it. It follows writes, until the room is restored.
//
// It has a plane for each object, in order, all of one length. A plane has a bit for each tile, column by column:
// tile x,y is bit n%64 of word n/64, where n is x*height + y.
func (v View) Planes(sheet int) []uint64 {
	l := v.r.layout
	return slices.Clip(v.r.planes[l.planeNumber(sheet, 0)*l.planeWords():][:len(l.Objects())*l.planeWords()])
}

// SetPlane writes one object's plane on a sheet. [View.Planes] gives the form.
func (r *GameRoom) SetPlane(sheet int, o ObjectID, plane []uint64) {
	l := r.layout
	number, size := l.planeNumber(sheet, o), l.planeWords()
	if len(plane) != size || bits.Len64(plane[size-1]) > int(l.width*l.height)-(size-1)*wordBits {
		fault("a plane for %q does not fit the map", l.Objects()[o])
	}
	for word, old := range r.planes[number*size:][:size] {
		if old != plane[word] {
			r.flipObjects(number, word, old^plane[word])
		}
	}
}

func (r *GameRoom) flipObjects(plane, word int, flipped uint64) {
	l := r.layout
	held := &r.planes[plane*l.planeWords()+word]
	*held ^= flipped
	for rest := flipped; rest != 0; rest &= rest - 1 {
		number := uint32(word*wordBits + bits.TrailingZeros64(rest))
		t := Tile{X: int32(number / uint32(l.height)), Y: int32(number % uint32(l.height))}
		share := mixing.Mix(tileSalt(t) + l.tables.board.salts[plane])
		if *held&rest&-rest == 0 {
			share = -share
		}
		r.sum += share
		r.touchTile(t)
	}
	r.boardRevision++
}

// BoardRevision changes whenever the sheets may have: at a write, and when the room is restored. It is not state.
// It tells a rule set whether what it has worked out from the board, and keeps in its [Scratch], still holds.
func (v View) BoardRevision() uint64 { return v.r.boardRevision }

// Scratch returns the room's working memory of some type, which create makes the first time and after a change of layout.
// It is not state: no snapshot, clone or rewind knows of it, so what it holds must never change what a frame does.
func Scratch[T any](r *GameRoom, create func(*GameRoom) *T) *T {
	for _, kept := range r.scratch {
		if memory, ok := kept.(*T); ok {
			return memory
		}
	}
	memory := create(r)
	r.scratch = append(r.scratch, memory)
	return memory
}

// appendChangedPlanes writes each word that differs from the base's, after how far it is from the last one, and then 0.
// A room without a board writes nothing.
func (c *contents) appendChangedPlanes(b []byte, base *contents) []byte {
	if len(c.planes) == 0 {
		return b
	}
	last, old := -1, base.planes[:len(c.planes)]
	for i, word := range c.planes {
		if word != old[i] {
			b = binary.BigEndian.AppendUint64(binary.AppendUvarint(b, uint64(i-last)), word)
			last = i
		}
	}
	return append(b, 0)
}

func (c *contents) unpackPlanes(d *decoder) {
	if len(c.planes) == 0 {
		return
	}
	at := -1
	for gap := d.uint64(); gap != 0; gap = d.uint64() {
		at += int(gap)
		c.planes[at] = d.fixed64()
	}
}
