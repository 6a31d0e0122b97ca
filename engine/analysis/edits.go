package analysis

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// MaxEdits is the most edits that [Edits] tries for one level.
const MaxEdits = 100_000

// Edit is one changed tile, and what it makes of the level.
type Edit struct {
	// X and Y count from 0, at the top left.
	X int `json:"x"`
	Y int `json:"y"`
	// Glyph takes the place of Was.
	Glyph string `json:"glyph"`
	Was   string `json:"was"`
	// Removes says that Glyph is bare floor, and that Was is not just another way to draw that.
	Removes bool `json:"removes,omitempty"`

	// The rest is as in a [Report].
	Status   solver.Status `json:"status"`
	Reason   solver.Reason `json:"reason,omitempty"`
	Moves    int           `json:"moves"`
	Shortest bool          `json:"shortest"`
	// Fault is a fault of the rules that the edit has brought about. Its status is then [solver.GaveUp].
	Fault string `json:"message,omitempty"`
}

// Edits tries each tile of a level with each other glyph that the level shows, and with bare floor, and looks for a shortest solution of each.
// It returns the edits that load, row by row. The bounds in the options are for each edit.
// If ctx ends, it returns the edits that it has finished, with the context's cause.
func Edits(ctx context.Context, file *state.File, level room.Stage, options Options) ([]Edit, error) {
	original, err := engine.Start(file, level, engine.WithoutHistory(), engine.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	e := editor{ctx: ctx, file: file, level: level, tiles: file.Tiles(level), board: original.View().Board()}
	if file.Floor(level) != 0 {
		e.floor = string(file.Floor(level))
	}
	edits, err := e.candidates()
	if err != nil {
		return nil, err
	}
	options = options.withDefaults()
	e.tryAll(edits, options)
	// An edit that ran out of its share of the memory gets all of it, so that the answer is the same for any number of jobs.
	for i := range edits {
		if options.Jobs > 1 && edits[i].Reason == solver.OutOfMemory {
			edits[i] = e.try(edits[i], options)
		}
	}
	return slices.DeleteFunc(edits, func(edit Edit) bool { return edit.Status == "" }), context.Cause(ctx)
}

// editor tries edits of one level. It never changes, so all jobs share it.
type editor struct {
	ctx   context.Context
	file  *state.File
	level room.Stage
	// tiles are the level as it is written, and board as it starts.
	tiles, board []string
	// floor is "" if no glyph stands for bare floor.
	floor string
}

func (e editor) candidates() ([]Edit, error) {
	tiles := strings.Split(strings.Join(e.tiles, ""), "")
	glyphs := slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(e.tiles, "")+e.floor, "")))
	if count := len(tiles) * (len(glyphs) - 1); count > MaxEdits {
		return nil, fmt.Errorf("the level has %d possible edits, past the %w of %d", count, commands.ErrLimit, MaxEdits)
	}
	var edits []Edit
	for y, row := range e.tiles {
		for x, was := range strings.Split(row, "") {
			for _, glyph := range glyphs {
				if glyph != was {
					edits = append(edits, Edit{X: x, Y: y, Glyph: glyph, Was: was})
				}
			}
		}
	}
	return edits, nil
}

// tryAll gives each job one edit at a time. The caller's goroutine is one of the jobs, and the one that reports.
func (e editor) tryAll(edits []Edit, options Options) {
	var taken, finished atomic.Int64
	share := options
	share.Jobs, share.BudgetBytes = 1, max(options.BudgetBytes/int64(options.Jobs), 1)
	work := func(report func(Progress)) {
		own := share
		own.Report = func(progress Progress) {
			progress.EditsTried, progress.Edits = int(finished.Load()), len(edits)
			if report != nil {
				report(progress)
			}
		}
		for i := taken.Add(1) - 1; i < int64(len(edits)) && e.ctx.Err() == nil; i = taken.Add(1) - 1 {
			edit := e.try(edits[i], own)
			edits[i] = edit
			finished.Add(1)
			var done Progress
			if edit.Status != "" {
				done.Tried = &edit
			}
			own.Report(done)
		}
	}
	var others sync.WaitGroup
	for range min(options.Jobs, len(edits)) - 1 {
		others.Go(func() { work(nil) })
	}
	work(options.Report)
	others.Wait()
}

// try returns the edit with its outcome. It has no status if it does not load, or if the context ended first.
func (e editor) try(edit Edit, options Options) Edit {
	tiles := slices.Clone(e.tiles)
	row := strings.Split(tiles[edit.Y], "")
	row[edit.X] = edit.Glyph
	tiles[edit.Y] = strings.Join(row, "")
	edited, err := e.file.Redraw(e.level, tiles)
	if err != nil {
		return Edit{}
	}
	eng, err := engine.Start(edited, 0, engine.WithoutHistory(), engine.WithContext(e.ctx))
	if err != nil {
		return Edit{}
	}
	edit.Removes = edit.Glyph == e.floor && !slices.Equal(eng.View().Board(), e.board)
	report, err := Shortest(e.ctx, eng, options)
	switch {
	case e.ctx.Err() != nil:
		return Edit{}
	case err != nil:
		edit.Status, edit.Reason, edit.Fault = solver.GaveUp, "", err.Error()
	default:
		edit.Status, edit.Reason, edit.Moves, edit.Shortest = report.Status, report.Reason, report.Moves, report.Shortest
	}
	return edit
}
