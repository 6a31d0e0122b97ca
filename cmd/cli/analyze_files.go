package cli

import (
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay/replaytest"
)

// subject is what one file gives to analyse: a game, a single level, or the level that a replay ends in.
type subject struct {
	foundRoom
	// played says that the engine holds a replay's history.
	played bool
	// pathColumns is the width of the longest path, if a room is to be a row in a table of several files. Otherwise it is 0.
	pathColumns int
	// design is nil unless it is to be saved.
	design *replaytest.Design
	route  analysis.Route
}

func (s subject) isListedRoom() bool { return s.pathColumns > 0 && !s.played && !s.isWholeGame() }

func (s subject) hasSeveralLevels() bool { return s.isWholeGame() && s.file.Levels() > 1 }

// subjectsAt reads each file at some paths when its turn comes. It checks the flags that take one level before any work is done.
func (s *analyzing) subjectsAt(paths []string) (iter.Seq[subject], error) {
	subjects := s.subjectsIn(walk.Paths(paths, walk.LevelEndings()...))
	if !s.takesOneLevel() {
		return subjects, nil
	}
	var only []subject
	for subject := range subjects {
		if len(only) > 0 || subject.hasSeveralLevels() {
			return nil, errors.New("--edits and --graph take one level; name one file, and choose its level with --level")
		}
		only = append(only, subject)
	}
	return slices.Values(only), s.checkOutput(s.graph, graphKind())
}

func (f analyzeFlags) takesOneLevel() bool { return f.edits || f.graph != "" }

func (s *analyzing) subjectsIn(all []walk.Found) iter.Seq[subject] {
	pathColumns := 0
	if len(all) > 1 && s.level == 0 && !s.takesOneLevel() {
		for _, found := range all {
			pathColumns = max(pathColumns, utf8.RuneCountInString(found.Path))
		}
	}
	return func(yield func(subject) bool) {
		for _, found := range all {
			next, isSubject := s.subjectIn(found)
			next.pathColumns = pathColumns
			if s.ctx.Err() != nil || isSubject && !yield(next) {
				return
			}
		}
	}
}

// subjectIn returns false for a file that was never meant to hold levels.
func (s *analyzing) subjectIn(found walk.Found) (subject, bool) {
	r := foundRoom{Found: found, level: s.level}
	file, err := s.readFound(found)
	if err != nil {
		r.err = err
		return subject{foundRoom: r}, true
	}
	file.Level = s.level
	if kind := playable.KindOfStart(found.Path, file.Data); found.Named && (kind == playable.Replay || kind == playable.Snapshot) {
		r.eng, r.err = file.Resume(s.ctx, s.Engine...)
		if r.err == nil {
			r.level = int(r.eng.View().Stage())
		}
		return subject{foundRoom: r, played: true}, true
	}
	r.file, r.err = file.Parse(s.ctx, s.Engine...)
	// A collection is never played as a whole here, and may have more levels than a game can.
	if r.err == nil && (s.level != 0 || !r.file.IsList()) {
		r.eng, r.err = playable.Start(s.ctx, r.file, s.level, s.withoutHistory()...)
	}
	return subject{foundRoom: r}, !s.isOtherFile(found, file, playable.Part{File: r.file, Err: r.err})
}

// openDesign reads the design file that --save is to write. It returns nil if nothing is to be saved.
func (s *analyzing) openDesign(subject subject) (*replaytest.Design, error) {
	if !s.save || subject.file == nil {
		return nil, nil
	}
	design, err := replaytest.OpenDesign(s.ctx, subject.Path, subject.file)
	if err != nil {
		return nil, err
	}
	owner, isTaken := s.designOwners[filepath.Clean(design.Path())]
	switch {
	case owner == filepath.Clean(subject.Path):
		return nil, nil // The file was named twice, and is saved once.
	case isTaken:
		return nil, fmt.Errorf("%s and %s would share the design file %s; rename one of them", owner, subject.Path, design.Path())
	}
	s.designOwners[filepath.Clean(design.Path())] = filepath.Clean(subject.Path)
	return design, nil
}

func (s *analyzing) saveDesign(design *replaytest.Design) {
	if design == nil {
		return
	}
	switch changed, err := design.Save(); {
	case err != nil:
		s.fail(exitTrouble, err)
	case changed:
		s.output.notes = append(s.output.notes, "Wrote "+design.Path())
	default:
		s.output.notes = append(s.output.notes, design.Path()+" is up to date")
	}
}
