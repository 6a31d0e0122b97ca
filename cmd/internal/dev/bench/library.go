package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/elliotchance/orderedmap/v2"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/eggerland"
)

func library() []row {
	rows := []row{updateAgainstCopying(), idleEntities(), hiddenWatchers(), snapshotAndRestore()}
	return slices.Concat(rows, anHour(), scaling())
}

// plainEntity is an entity as an engine that copies its state every frame would hold it.
type plainEntity struct {
	id             room.ID
	kind           room.Kind
	mode           room.Mode
	position       room.Position
	facing, step   room.Direction
	pace, progress room.Pace
	timer          int32
}

// copyingHistory plays the same frames with no history, and keeps a copy of an ordered map and its entities for each.
func copyingHistory(p *pacer) work {
	entities := orderedmap.NewOrderedMap[room.ID, *plainEntity]()
	for e := range p.eng.View().All() {
		step, pace, progress := e.Step()
		entities.Set(e.ID(), &plainEntity{e.ID(), e.Kind(), e.Mode(), e.Position(), e.Facing(), step, pace, progress, e.Int(eggerland.Timer)})
	}
	const keptFrames = 3600
	history := make([]*orderedmap.OrderedMap[room.ID, *plainEntity], keptFrames)
	return repeated(200, func() {
		p.play(1)
		entities = entities.Copy()
		for el := entities.Front(); el != nil; el = el.Next() {
			el.Value = new(*el.Value)
		}
		history[p.eng.Frame()%keptFrames] = entities
	})
}

func updateAgainstCopying() row {
	ours, copying := nanosEach(newPacer(busyRoom(40, 11)).frames, copyingHistory(newPacer(busyRoom(40, 11), engine.WithoutHistory())))
	return row{"Update with history, against copying", copying.over(ours), atLeast(25), "x",
		fmt.Sprintf("%.0f ns against %.0f ns", ours.median(), copying.median())}
}

func idleEntities() row {
	few, many := newPacer(busyRoom(20, 11)), newPacer(busyRoom(100_020, 318))
	// Long rounds, so that each holds the large room's rare key frames too.
	long := func(p *pacer) work { return func() int { p.play(hourFrames); return hourFrames } }
	fewNs, manyNs := nanosEach(long(few), long(many))
	return row{"Frame among 100,000 idle, against 20", manyNs.over(fewNs), atMost(2), "x",
		fmt.Sprintf("%.0f ns among %d, %.0f ns among %d", manyNs.median(), many.eng.View().Len(), fewNs.median(), few.eng.View().Len())}
}

func hiddenWatchers() row {
	fewNs, manyNs := nanosEach(newPacer(watchedRoom(100), engine.WithoutHistory()).frames, newPacer(watchedRoom(10_000), engine.WithoutHistory()).frames)
	return row{"Frame among 10,000 hidden watchers, against 100", manyNs.over(fewNs), atMost(2), "x",
		fmt.Sprintf("%.0f ns against %.0f ns", manyNs.median(), fewNs.median())}
}

func snapshotAndRestore() row {
	p := newPacer(busyRoom(40, 11), engine.WithoutHistory())
	p.play(100)
	r := p.eng.View().Clone()
	var buffer room.Snapshot
	frame, snapshot := nanosEach(p.frames, repeated(1000, func() {
		r.Save(&buffer)
		room.Drive(r).Restore(&buffer)
	}))
	return row{"Snapshot and restore, 40 entities", snapshot.over(frame), atMost(4), " frames",
		fmt.Sprintf("%.0f ns; a frame is %.0f ns", snapshot.median(), frame.median())}
}

func anHour() []row {
	p := newPacer(busyRoom(40, 11))
	before := liveHeapBytes()
	p.play(hourFrames)
	historyBytes := liveHeapBytes() - before
	var file bytes.Buffer
	check(replay.Write(&file, p.eng))

	// Key frames are evenly spaced, so any 512 frames in a row hold the worst case.
	worst := hourFrames/2 + slowestOf(512, func(i int) { seekFromStart(p.eng, hourFrames/2+i) })
	frame, seek := nanosEach(newPacer(busyRoom(40, 11), engine.WithoutHistory()).frames, repeated(10, func() { seekFromStart(p.eng, worst) }))
	return []row{
		{"Seek in an hour's play, at worst", seek.over(frame), atMost(300), " frames", fmt.Sprintf("%.1f us, to frame %d", seek.median()/1000, worst)},
		{"An hour's history", historyBytes / 1e6, atMost(3), " MB", ""},
		{"An hour's replay", float64(file.Len()) / 1e6, atMost(1), " MB", ""},
	}
}

func seekFromStart(eng *engine.Engine, frame int) {
	check(eng.Seek(0))
	check(eng.Seek(room.Frame(frame)))
}

func scaling() []row {
	smallRoom, largeRoom := busyRoom(10_000, 102), busyRoom(100_000, 322)
	var small, large samples
	for range rounds {
		small = append(small, nanosToLoad(smallRoom))
		large = append(large, nanosToLoad(largeRoom))
	}
	short, long := recorded(hourFrames/2), recorded(5*hourFrames)
	shortNs, longNs := nanosEach(repeated(1, func() { verify(bytes.NewReader(short)) }), repeated(1, func() { verify(bytes.NewReader(long)) }))
	shortHeap, longHeap := heapWhileVerifying(short), heapWhileVerifying(long)
	return []row{
		{"Loading a room 10x larger", large.over(small), atMost(12), "x", fmt.Sprintf("%.1f ms for 100,000 entities", large.median()/1e6)},
		{"Verifying a replay 10x longer", longNs.over(shortNs), atMost(12), "x", fmt.Sprintf("%.0f ms for 5 hours", longNs.median()/1e6)},
		{"Its memory", longHeap / shortHeap, atMost(1.5), "x", fmt.Sprintf("%.0f kB against %.0f kB", longHeap/1e3, shortHeap/1e3)},
	}
}

// nanosToLoad starts with no spare memory, as a new process does. Otherwise only the small room would find enough to reuse.
func nanosToLoad(roomJSON []byte) float64 {
	debug.FreeOSMemory()
	start := time.Now()
	must(engine.New(roomJSON))
	return float64(time.Since(start).Nanoseconds())
}

func recorded(frames room.Frame) []byte {
	p := newPacer(busyRoom(40, 11))
	p.play(frames)
	var file bytes.Buffer
	check(replay.Write(&file, p.eng))
	return file.Bytes()
}

func verify(r io.Reader) {
	if verdict := replay.Verify(context.Background(), r, replay.Options{}); verdict.Status != replay.OK {
		panic(verdict.Message)
	}
}

// heapProbe is the end of a file, and notes the live heap when the verifier gets there.
type heapProbe struct{ bytes float64 }

func (p *heapProbe) Read([]byte) (int, error) {
	p.bytes = liveHeapBytes()
	return 0, io.EOF
}

func heapWhileVerifying(file []byte) float64 {
	var probe heapProbe
	liveHeapBytes() // Once more, to empty the pools.
	before := liveHeapBytes()
	verify(io.MultiReader(bytes.NewReader(file), &probe))
	runtime.KeepAlive(file)
	return probe.bytes - before
}
