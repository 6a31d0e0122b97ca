package explore

import "encoding/binary"

// frontier is a queue of the rooms whose moves have yet to be played, each as its differences from the first position.
// It reuses its pages, and so leaves no garbage.
type frontier struct {
	// A page holds rooms, each after its length. read is how far the first page has been taken.
	pages, spare [][]byte
	read         int
	// count is the number of rooms that wait, and largest the size of the largest so far.
	count   int64
	largest int
}

// frontierBytes is the most that a room takes in a page.
func frontierBytes(delta []byte) int64 { return int64(binary.MaxVarintLen32 + len(delta)) }

func (f *frontier) push(delta []byte) {
	size := int(frontierBytes(delta))
	if last := len(f.pages) - 1; last < 0 || len(f.pages[last])+size > cap(f.pages[last]) {
		f.pages = append(f.pages, f.newPage(size))
	}
	page := &f.pages[len(f.pages)-1]
	*page = append(binary.AppendUvarint(*page, uint64(len(delta))), delta...)
	f.count++
	f.largest = max(f.largest, len(delta))
}

func (f *frontier) newPage(size int) []byte {
	if last := len(f.spare) - 1; last >= 0 {
		page := f.spare[last]
		f.spare = f.spare[:last]
		if cap(page) >= size {
			return page[:0]
		}
	}
	// Pages grow with the frontier, since most levels are small.
	const leastBytes, mostBytes = 1 << 10, 1 << 18
	return make([]byte, 0, max(size, int(min(mostBytes, leastBytes+f.count*int64(size)))))
}

// pop returns the oldest room. Its bytes are valid until the next push.
func (f *frontier) pop() []byte {
	if f.read == len(f.pages[0]) {
		f.spare = append(f.spare, f.pages[0])
		f.pages, f.read = f.pages[1:], 0
	}
	length, header := binary.Uvarint(f.pages[0][f.read:])
	delta := f.pages[0][f.read+header:][:length]
	f.read += header + len(delta)
	f.count--
	return delta
}
