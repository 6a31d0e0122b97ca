package turn

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

// A Room keeps all that outlasts a turn, on sheets: the board, and then [Game.Spares]. A sheet is a plane for each object,
// one after another. A plane has a bit for each tile, column by column, and ends at a whole word.
type Room interface {
	// Planes returns a sheet, to be read. It follows SetPlane.
	Planes(sheet int) []uint64
	// SetPlane writes one object's plane.
	SetPlane(sheet int, o program.Object, tiles []uint64)
	// BoardRevision is the same only as long as the sheets are.
	BoardRevision() uint64
	// Random draws a number from 0 to n-1.
	Random(n int32) int32
}

const (
	boardSheet      = 0
	checkpointSheet = 1
	directions      = 4
)

// Spares names the sheets that follow the board: its checkpoint, if a rule sets one; and the objects that
// are left moving in each direction, if a late rule can leave any.
func (g *Game) Spares() (names []string) {
	if g.hasCheckpoints {
		names = append(names, "checkpoint")
	}
	if g.drifts {
		names = append(names, "moving_up", "moving_down", "moving_left", "moving_right")
	}
	return names
}

func (g *Game) driftSheet(direction int) int {
	if g.hasCheckpoints {
		return checkpointSheet + 1 + direction
	}
	return boardSheet + 1 + direction
}

// firstSheet returns the level as it starts.
func (r *Runner) firstSheet(level *program.Level) []uint64 {
	sheet := make(bitSet, len(r.objects)*r.size)
	for y := range level.Height {
		for x, stack := range level.Tiles[y*level.Width:][:level.Width] {
			for _, o := range level.Stacks[stack] {
				sheet.add(int(o)*r.size*wordBits + x*level.Height + y)
			}
		}
	}
	return sheet
}

// catchUp renews the board from a room that something else has changed.
func (r *Runner) catchUp() {
	for sheet := range r.sheets {
		r.sheets[sheet] = r.room.Planes(sheet)
	}
	if !r.current { // A frame that failed may have left movements behind.
		r.unpinAll()
		r.stopAll()
	}
	r.load(r.sheets[boardSheet])
	clear(r.touched)
}

// revert drops all that has happened since the last commit.
func (r *Runner) revert() {
	r.stopAll()
	r.load(r.sheets[boardSheet])
	clear(r.touched)
}

// commit writes the board to the room, and reports whether that changed it.
func (r *Runner) commit() (changed bool) {
	end := len(r.objects)
	for o := r.touched.next(0, end); o < end; o = r.touched.next(o+1, end) {
		if r.store(boardSheet, object(o), r.plane(plane(o))) {
			changed = true
		}
	}
	clear(r.touched)
	return changed
}

// store writes one object's plane to the room, and reports whether that changed it.
func (r *Runner) store(sheet int, o object, tiles []uint64) bool {
	flips := 0
	for word, old := range r.sheets[sheet][int(o)*r.size:][:len(tiles)] {
		flips += bits.OnesCount64(old ^ tiles[word])
	}
	if flips == 0 {
		return false
	}
	r.spend(work(flips) * hashingWork)
	r.room.SetPlane(sheet, o, tiles)
	return true
}

func (r *Runner) saveCheckpoint() {
	for o := range r.objects {
		r.store(checkpointSheet, object(o), r.plane(plane(o)))
	}
}

func (r *Runner) loadCheckpoint() {
	r.stopAll()
	if r.hasCheckpoints {
		r.load(r.sheets[checkpointSheet])
	} else {
		r.load(r.first)
	}
}

// saveDrift keeps the movements that late rules have started.
func (r *Runner) saveDrift() {
	r.spend(work(len(r.first)) * directions * planeWork)
	tiles := r.hitsOf(0)
	for direction := range directions {
		for o := range r.objects {
			heading := r.layers[r.objects[o].layer].heading(program.Up << direction)
			for word := range tiles {
				tiles[word] = r.word(plane(o), word) & r.word(heading, word)
			}
			r.store(r.driftSheet(direction), object(o), tiles)
		}
	}
}

func (r *Runner) loadDrift() {
	for direction := range directions {
		for i, tiles := range r.sheets[r.driftSheet(direction)] {
			r.steer(steer{layer: r.objects[i/r.size].layer, start: program.Up << direction}, patch{i % r.size, tiles})
		}
	}
}
