package replaytest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/design"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Design is a design file whose entries have been matched with a game's levels. It is how a tool saves its analyses.
// Levels count from 1, and a room on its own is level 1.
type Design struct {
	path   string
	levels *levelFile
	// stored is the text that was read, as this package would write it. It is nil if there was no file.
	stored []byte

	file *design.File
	// entries has each level's entry, or nil.
	entries []*design.Entry
	// gone are the entries that no level has.
	gone []*design.Entry
}

// OpenDesign reads the design file beside a file of levels, or begins one if there is none.
func OpenDesign(ctx context.Context, levelsPath string, file *state.File) (*Design, error) {
	levels := &levelFile{path: levelsPath, parse: func() (*state.File, error) { return file, nil }}
	d, err := openDesign(ctx, designPathOf(levelsPath), levels)
	if err != nil {
		return nil, err
	}
	for level := room.Stage(1); level <= file.Levels(); level++ {
		// A level that does not load is the caller's to report.
		if eng, err := levels.start(ctx, level); err == nil {
			if _, err := d.solutionOf(d.entry(level), eng); err != nil {
				return nil, err
			}
		}
	}
	return d, nil
}

// designPathOf keeps the spelling of a design file that is there already, whose ending may be in capitals.
func designPathOf(levelsPath string) string {
	stem := walk.Stem(levelsPath)
	siblings, _ := os.ReadDir(filepath.Dir(levelsPath)) // If that fails, so will reading the file.
	for _, sibling := range siblings {
		if ending, found := strings.CutPrefix(sibling.Name(), filepath.Base(stem)); found && strings.EqualFold(ending, designEnding) {
			return stem + ending
		}
	}
	return stem + designEnding
}

func openDesign(ctx context.Context, path string, levels *levelFile) (*Design, error) {
	data, err := readFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	d := &Design{path: path, levels: levels}
	d.file, err = design.Parse(path, data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) > 0 {
		d.stored = d.file.Bytes()
	}
	count, err := levels.count(ctx)
	if err != nil {
		return nil, err
	}
	tiles := make([]design.Fingerprint, count)
	for i := range tiles {
		tiles[i] = levels.fingerprint(room.Stage(i + 1))
	}
	d.entries, d.gone = design.Match(d.file.Entries, tiles, func(e *design.Entry, index int) bool {
		l, err := d.startLevel(ctx, analysis.Route{}, room.Stage(index+1), e)
		return err == nil && l.attempt.Clears
	})
	return d, context.Cause(ctx)
}

// Path returns where the design file is, or will be.
func (d *Design) Path() string { return d.path }

func (d *Design) entry(level room.Stage) *design.Entry {
	if level < 1 || int(level) > len(d.entries) {
		return nil
	}
	return d.entries[level-1]
}

// Solution returns the solution that the file has for a level, or nil. It is what [analysis.FindRoute] takes as known.
func (d *Design) Solution(level room.Stage) commands.Script {
	l, err := d.startLevel(context.Background(), analysis.Route{}, level, d.entry(level))
	if err != nil {
		return nil
	}
	return l.solution
}

// Analyze analyses a level, with the help of its entry's solution, and records the findings in that entry.
// It keeps what people have edited, and whatever was neither proved nor disproved. If ctx is cancelled it records nothing,
// but at a deadline it records what it has. Different levels may be analysed at once.
func (d *Design) Analyze(ctx context.Context, leg analysis.Leg, options analysis.Options) (analysis.Report, error) {
	l, err := d.levelOn(context.WithoutCancel(ctx), leg, d.entry(leg.Level))
	if err != nil {
		return analysis.Report{}, err
	}
	report, err := l.analyze(ctx, options)
	if err == nil && !errors.Is(ctx.Err(), context.Canceled) {
		l.record(report, options)
		d.entries[leg.Level-1] = l.entry
	}
	return report, err
}

// Save writes the file, unless it would say nothing new. Entries get their levels' present numbers.
// One whose level is gone is dropped, and only what people wrote in it stays, as comments.
func (d *Design) Save() (changed bool, err error) {
	for _, e := range d.gone {
		d.file.Retire(e)
	}
	d.gone, d.file.Entries = nil, nil
	for i, e := range d.entries {
		if e != nil {
			e.Level = room.Stage(i + 1)
			e.Tiles = cmp.Or(d.levels.fingerprint(e.Level), e.Tiles)
			d.file.Entries = append(d.file.Entries, e)
		}
	}
	text := d.file.Bytes()
	if bytes.Equal(text, d.stored) {
		return false, nil
	}
	if err := safefile.Replace(d.path, d.unchangedKind(), safefile.Bytes(text)); err != nil {
		return false, err
	}
	d.stored = text
	return true, nil
}

// unchangedKind refuses to replace the file if someone has edited it since it was read, as they may during a long analysis.
func (d *Design) unchangedKind() safefile.Kind {
	return safefile.Kind{Name: "as it was when this run began", Matches: func(path string, _ []byte) bool {
		data, err := readFile(path)
		if err != nil {
			return false
		}
		present, err := design.Parse(path, data)
		return err == nil && bytes.Equal(present.Bytes(), d.stored)
	}}
}
