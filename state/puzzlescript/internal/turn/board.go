package turn

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

const (
	wordBits = 64
	allBits  = ^uint64(0)
)

// A tile is a bit of a plane. Tiles are numbered column by column, which is the order in which things move.
type tile = int

// A patch is some of the tiles of one word of a plane.
type patch struct {
	word int
	bits uint64
}

func patchOf(t tile) patch { return patch{int(uint(t) / wordBits), 1 << (uint(t) % wordBits)} }

func (p patch) only(bits uint64) patch { return patch{p.word, p.bits & bits} }

// A bitSet is a set of small numbers.
type bitSet []uint64

func wordsFor(count int) int { return (count + wordBits - 1) / wordBits }

func (s bitSet) add(n int) { s[uint(n)/wordBits] |= 1 << (uint(n) % wordBits) }

func (s bitSet) has(n int) bool { return s[uint(n)/wordBits]>>(uint(n)%wordBits)&1 != 0 }

func (s bitSet) count() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

// next returns the least member that is at least from, or end if there is none below that.
func (s bitSet) next(from, end int) int {
	for from < end {
		if rest := s[uint(from)/wordBits] >> (uint(from) % wordBits); rest != 0 {
			return min(from+bits.TrailingZeros64(rest), end)
		}
		from = from&^(wordBits-1) + wordBits
	}
	return end
}

// addRange adds the numbers from first up to end.
func (s bitSet) addRange(first, end int) {
	for first < end {
		count := min(end-first, wordBits-first%wordBits)
		s[first/wordBits] |= allBits >> (wordBits - count) << (first % wordBits)
		first += count
	}
}

// A board is all the planes of a level.
type board struct {
	*Game
	agenda
	width, height int
	strides       [program.Action]int
	// size is the number of words in a plane.
	size int
	// words has the planes in order, from margin on. A shifted read may run into a neighbour or a margin, at tiles where no rule fits.
	words  []uint64
	margin int
	counts []int32
	// differing is scratch memory for load.
	differing []uint32
	// touched has the objects whose planes may differ from the room's.
	touched bitSet
	// crowded says that a layer of some tile has held two objects, as a rule with "random" can bring about.
	crowded bool
	spent   work
}

func newBoard(g *Game, width, height int) board {
	size := wordsFor(width * height)
	b := board{Game: g, agenda: newAgenda(g), width: width, height: height, size: size, margin: size + 1}
	b.strides = [program.Action]int{program.Up: -1, program.Down: 1, program.Left: -height, program.Right: height}
	b.words = make([]uint64, int(g.planeCount)*size+2*b.margin)
	b.counts = make([]int32, g.planeCount)
	b.differing = make([]uint32, len(g.objects)*size)
	b.touched = make(bitSet, wordsFor(len(g.objects)))
	for _, f := range g.fits {
		b.fill(f)
	}
	return b
}

func (b *board) fill(f fit) {
	left, top, right, bottom := 0, 0, b.width, b.height
	switch reach := f.cells - 1; f.direction {
	case program.Up:
		top += reach
	case program.Down:
		bottom -= reach
	case program.Left:
		left += reach
	default:
		right -= reach
	}
	for x := left; x < right && top < bottom; x++ {
		b.plane(f.plane).addRange(x*b.height+top, x*b.height+bottom)
		b.counts[f.plane] += int32(bottom - top)
	}
}

// stride returns how far apart the numbers of neighbouring tiles are in a direction.
func (b *board) stride(direction movement) int { return b.strides[direction%program.Action] }

// ahead counts the tiles between one and the edge of the board.
func (b *board) ahead(t tile, direction movement) int {
	x, y := int(uint32(t)/uint32(b.height)), int(uint32(t)%uint32(b.height))
	switch direction {
	case program.Up:
		return y
	case program.Down:
		return b.height - 1 - y
	case program.Left:
		return x
	default:
		return b.width - 1 - x
	}
}

func (b *board) start(p plane) int { return b.margin + int(p)*b.size }

func (b *board) plane(p plane) bitSet { return b.words[b.start(p):][:b.size] }

func (b *board) word(p plane, word int) uint64 { return b.words[b.start(p)+word] }

// within returns the tiles of a patch that are in a plane.
func (b *board) within(p plane, at patch) uint64 { return b.word(p, at.word) & at.bits }

// gain puts tiles in a plane, which must not have them.
func (b *board) gain(p plane, at patch) {
	b.words[b.start(p)+at.word] |= at.bits
	b.counts[p] += int32(bits.OnesCount64(at.bits))
	if b.sleepers[p][gains] != noWatch {
		b.wake(p, gains)
	}
}

// lose takes tiles out of a plane, which must have them.
func (b *board) lose(p plane, at patch) {
	b.words[b.start(p)+at.word] &^= at.bits
	b.counts[p] -= int32(bits.OnesCount64(at.bits))
	if b.sleepers[p][losses] != noWatch {
		b.wake(p, losses)
	}
}

// put adds an object to tiles that do not have it.
func (b *board) put(o object, at patch) {
	info := &b.objects[o]
	if b.within(b.layers[info.layer].occupied, at) != 0 {
		b.crowded = true
	}
	b.touched.add(int(o))
	b.gain(plane(o), at)
	b.joinUnions(o, at)
}

func (b *board) joinUnions(o object, at patch) {
	for _, union := range b.objects[o].unions {
		if fresh := at.only(^b.word(union, at.word)); fresh.bits != 0 {
			b.gain(union, fresh)
		}
	}
}

// lift removes an object from tiles that have it.
func (b *board) lift(o object, at patch) {
	info := &b.objects[o]
	b.touched.add(int(o))
	b.lose(plane(o), at)
	for _, union := range info.unions {
		b.lose(union, at)
	}
	if b.crowded {
		for _, other := range b.layers[info.layer].objects {
			b.joinUnions(other, at.only(b.word(plane(other), at.word)))
		}
	}
}

// steer stops and starts movements on a layer of some tiles, and reports whether that changed anything.
func (b *board) steer(s steer, at patch) (changed bool) {
	l := &b.layers[s.layer]
	wasMoving := b.within(l.moving(), at)
	if wasMoving == 0 {
		return b.setOff(l, s.start, at)
	}
	var moving uint64
	for bit := range plane(movementBits) {
		p, m := l.motion+bit, movement(1)<<bit
		held := b.within(p, at)
		switch {
		case s.start&m != 0 && held != at.bits:
			b.gain(p, at.only(^held))
			held, changed = at.bits, true
		case s.stop&m != 0 && held != 0:
			b.lose(p, at.only(held))
			held, changed = 0, true
		}
		moving |= held
	}
	if started := moving &^ wasMoving; started != 0 {
		b.gain(l.moving(), at.only(started))
	}
	if stopped := wasMoving &^ moving; stopped != 0 {
		b.lose(l.moving(), at.only(stopped))
	}
	return changed
}

// setOff starts movements on tiles that have none, and reports whether there were any to start.
func (b *board) setOff(l *layer, m movement, at patch) bool {
	if m == 0 || at.bits == 0 {
		return false
	}
	for rest := m; rest != 0; rest &= rest - 1 {
		b.gain(l.heading(rest), at)
	}
	b.gain(l.moving(), at)
	return true
}

// stopAll ends every movement.
func (b *board) stopAll() {
	for i := range b.layers {
		if l := &b.layers[i]; b.counts[l.moving()] != 0 {
			for p := l.motion; p <= l.moving(); p++ {
				b.empty(p)
			}
		}
	}
}

func (b *board) empty(p plane) {
	if b.counts[p] != 0 {
		clear(b.plane(p))
		b.counts[p] = 0
		b.wake(p, losses)
	}
}

// load makes the objects' planes equal to those of a sheet.
func (b *board) load(sheet []uint64) {
	own := b.words[b.margin:][:len(sheet)]
	differing := differences(b.differing[:len(sheet)], own, sheet)
	// All removals go first, so that an object that takes another's place does not seem to crowd it.
	for _, i := range differing {
		if extra := own[i] &^ sheet[i]; extra != 0 {
			b.lift(object(i/uint32(b.size)), patch{int(i % uint32(b.size)), extra})
		}
	}
	for _, i := range differing {
		if missing := sheet[i] &^ own[i]; missing != 0 {
			b.put(object(i/uint32(b.size)), patch{int(i % uint32(b.size)), missing})
		}
	}
}

// differences lists, in a buffer that has room for all, the places at which two sheets differ.
func differences(buffer []uint32, a, b []uint64) []uint32 {
	count := 0
	for i, word := range b[:len(a)] {
		if word != a[i] {
			buffer[count] = uint32(i)
			count++
		}
	}
	return buffer[:count]
}
