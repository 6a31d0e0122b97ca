package engine

import (
	"slices"
	"sort"

	"github.com/puzzleroom/puzzleroom/room"
)

const (
	// closestSpacing bounds the frames that a seek plays again in a room of the usual size, until the key frames first thin out.
	closestSpacing room.Frame = 192
	// mostKeyFrames, over 14 hours' worth, keeps a very long wait from filling the budget.
	mostKeyFrames = 1 << 14
	// mostThinning keeps the spacing from overflowing.
	mostThinning = 1 << 24
)

// keyFrames are whole states along the timeline, each packed against its first frame.
type keyFrames struct {
	origin             *room.Snapshot
	list               []keyFrame
	bytes, budgetBytes int64
	// thinning multiplies the spacing.
	thinning int64
	// The next one is due when play has reached both dueFrame and dueWork.
	dueFrame room.Frame
	dueWork  int64
}

type keyFrame struct {
	frame room.Frame
	room  room.Snapshot
	progress
	// price is the work that must be done after it before another is worth taking.
	price int64
}

// progress is what an engine derives from the input beside the room.
type progress struct {
	tally tally
	// work is the sum of every frame's.
	work int64
	// workAtRest is what work was after the last frame that began at rest.
	workAtRest int64
	// between says that a game's next frame begins a try.
	between bool
}

func (p progress) copied() progress {
	p.tally.counts = slices.Clone(p.tally.counts)
	return p
}

func newKeyFrames(origin *room.Snapshot, v room.View, p progress, budgetBytes int64) keyFrames {
	k := keyFrames{origin: origin, budgetBytes: budgetBytes, thinning: 1}
	k.add(v, p)
	return k
}

func (k *keyFrames) isDue(frame room.Frame, work int64) bool {
	return frame >= k.dueFrame && work >= k.dueWork
}

func (k *keyFrames) add(v room.View, p progress) {
	key := keyFrame{frame: v.Frame(), room: v.Pack(k.origin), progress: p.copied(), price: priceOf(v)}
	k.list = append(k.list, key)
	k.bytes += key.room.Bytes()
	for len(k.list) > 1 && (k.bytes > k.budgetBytes || len(k.list) > mostKeyFrames) {
		k.thin()
	}
	k.scheduleAfter(key)
}

// priceOf spaces key frames out while a large room is mostly idle, since taking one then costs as much as many frames.
// At this price they add about a tenth to the cost of play.
func priceOf(v room.View) int64 {
	const tilesPerEntity = 16
	bounds := v.Layout().Bounds()
	size := int64(v.Len()) + int64(bounds.Width*bounds.Height)/tilesPerEntity
	return size * 3 / 2
}

func (k *keyFrames) scheduleAfter(key keyFrame) {
	k.dueFrame = key.frame + closestSpacing*room.Frame(k.thinning)
	k.dueWork = key.work + key.price*k.thinning
}

// thin drops every other key frame.
func (k *keyFrames) thin() {
	kept := k.list[:0]
	for i, key := range k.list {
		if i%2 == 0 {
			kept = append(kept, key)
		} else {
			k.bytes -= key.room.Bytes()
		}
	}
	clear(k.list[len(kept):])
	k.list = kept
	k.thinning = min(2*k.thinning, mostThinning)
}

func (k *keyFrames) countUpTo(frame room.Frame) int {
	return sort.Search(len(k.list), func(i int) bool { return k.list[i].frame > frame })
}

func (k *keyFrames) latestUpTo(frame room.Frame) *keyFrame { return &k.list[k.countUpTo(frame)-1] }

func (k *keyFrames) dropAfter(frame room.Frame) {
	count := k.countUpTo(frame)
	for _, key := range k.list[count:] {
		k.bytes -= key.room.Bytes()
	}
	clear(k.list[count:])
	k.list = k.list[:count]
	k.scheduleAfter(k.list[count-1])
}
