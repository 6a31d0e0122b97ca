package estimate

import "math/bits"

const wordBits = 64

// A flood measures distances by spreading a set of tiles a step at a time, around walls.
type flood struct {
	height int
	// open has the tiles without a wall, and belowTop and aboveBottom those that are not in the first and last rows.
	open, belowTop, aboveBottom plane
	// wet has a margin of empty words at each end, so that it can be read a column to either side.
	wet, next []uint64
	margin    int
	left      plane
}

func newFlood(width, height int) flood {
	size := (width*height + wordBits - 1) / wordBits
	f := flood{height: height, open: make(plane, size), margin: height/wordBits + 2}
	f.belowTop, f.aboveBottom, f.left = f.newPlane(), f.newPlane(), f.newPlane()
	f.wet, f.next = make([]uint64, size+2*f.margin), make([]uint64, size+2*f.margin)
	for t := range width * height {
		word, bit := t/wordBits, uint64(1)<<(t%wordBits)
		f.open[word] |= bit
		if t%height > 0 {
			f.belowTop[word] |= bit
		}
		if t%height < height-1 {
			f.aboveBottom[word] |= bit
		}
	}
	return f
}

func (f *flood) newPlane() plane { return make(plane, len(f.open)) }

// steps returns the sum of the distances from some tiles to the nearest few of some others.
func (f *flood) steps(from, to plane, wanted int32) (sum int32) {
	const farthest = 4 * lostSteps
	copy(f.wet[f.margin:], from)
	copy(f.left, to)
	for distance := int32(1); distance < farthest; distance++ {
		reached, spread := f.spread()
		reached = min(reached, wanted)
		sum, wanted = sum+reached*distance, wanted-reached
		if wanted == 0 || !spread {
			return sum + wanted*max(distance, lostSteps)
		}
	}
	return sum + wanted*farthest
}

// spread wets the neighbours of all wet tiles, and counts those of left that it touches.
func (f *flood) spread() (reached int32, spread bool) {
	for word := range f.open {
		at := uint(f.margin+word) * wordBits
		near := f.window(at-1)&f.belowTop[word] | f.window(at+1)&f.aboveBottom[word] |
			f.window(at-uint(f.height)) | f.window(at+uint(f.height))
		reached += int32(bits.OnesCount64(near & f.left[word]))
		f.left[word] &^= near
		wet := f.wet[f.margin+word]
		f.next[f.margin+word] = wet | near&f.open[word]
		spread = spread || near&f.open[word]&^wet != 0
	}
	f.wet, f.next = f.next, f.wet
	return reached, spread
}

// window returns 64 of the wet bits, from one on.
func (f *flood) window(first uint) uint64 {
	word, shift := first/wordBits, first%wordBits
	return f.wet[word]>>shift | f.wet[word+1]<<1<<(wordBits-1-shift)
}
