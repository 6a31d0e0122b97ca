package engine

import (
	"sort"

	"github.com/puzzleroom/puzzleroom/room"
)

const (
	// closestSpacing bounds the frames that a seek plays again, until the key frames first thin out.
	closestSpacing room.Frame = 192
	// mostKeyFrames, over 14 hours' worth, keeps a very long wait from filling the budget.
	mostKeyFrames = 1 << 14
)

// keyFrames are whole states along the timeline, each packed against its first frame.
type keyFrames struct {
	origin             *room.Snapshot
	list               []keyFrame
	bytes, budgetBytes int64
	spacing, due       room.Frame
}

type keyFrame struct {
	frame room.Frame
	// stretch multiplies the spacing after this one.
	stretch room.Frame
	room    room.Packed
}

func newKeyFrames(origin *room.Snapshot, v room.View, budgetBytes int64) keyFrames {
	k := keyFrames{origin: origin, budgetBytes: budgetBytes, spacing: closestSpacing}
	k.add(v)
	return k
}

func (k *keyFrames) add(v room.View) {
	key := keyFrame{v.Frame(), stretchFor(v), v.Pack(k.origin)}
	k.list, k.bytes = append(k.list, key), k.bytes+key.room.Bytes()
	for len(k.list) > 1 && (k.bytes > k.budgetBytes || len(k.list) > mostKeyFrames) {
		k.thin()
	}
	k.due = key.frame + key.stretch*k.spacing
}

// stretchFor spaces key frames out in a room that is large and mostly idle, where taking one costs as much as many frames.
func stretchFor(v room.View) room.Frame {
	bounds, busy := v.Layout().Bounds(), 8
	for range v.Active() {
		busy++
	}
	size := v.Len() + int(bounds.Width*bounds.Height)/16
	return room.Frame(max(1, size/(16*busy)))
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
	k.list, k.spacing = kept, min(2*k.spacing, 1<<32)
}

func (k *keyFrames) countUpTo(frame room.Frame) int {
	return sort.Search(len(k.list), func(i int) bool { return k.list[i].frame > frame })
}

func (k *keyFrames) latestUpTo(frame room.Frame) keyFrame { return k.list[k.countUpTo(frame)-1] }

func (k *keyFrames) dropAfter(frame room.Frame) {
	count := k.countUpTo(frame)
	for _, key := range k.list[count:] {
		k.bytes -= key.room.Bytes()
	}
	clear(k.list[count:])
	k.list = k.list[:count]
	k.due = k.list[count-1].frame + k.list[count-1].stretch*k.spacing
}
