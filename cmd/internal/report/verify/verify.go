// Package verify checks replay files and Sokoban solutions, many at a time, and gives a verdict for each.
package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/deadline"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// Result is one verdict, and what it is for.
type Result struct {
	Path string `json:"path"`
	// Level and Solution count from 1, and are 0 for a replay.
	Level    int `json:"level,omitempty"`
	Solution int `json:"solution,omitempty"`
	replay.Verdict
}

// MarshalJSON puts the score's members among the verdict's.
func (r Result) MarshalJSON() ([]byte, error) {
	type members Result
	text, err := jsontext.Append(nil, members(r))
	return report.AddScore(text, r.Score), err
}

// Name says what was checked.
func (r Result) Name() string {
	switch {
	case r.Level == 0:
		return r.Path
	case r.Solution == 0:
		return fmt.Sprintf("%s level %d", r.Path, r.Level)
	}
	return fmt.Sprintf("%s level %d solution %d", r.Path, r.Level, r.Solution)
}

// Report is all that one file gave.
type Report struct {
	Results []Result
	// Warnings name a line that is not UTF-8, where that changes no verdict.
	Warnings []string
	// Empty says that a file which was named holds nothing to check.
	Empty bool
}

// Verifier says how to check files.
type Verifier struct {
	Options replay.Options
	// Rooms is nil if any room is allowed.
	Rooms *Rooms
	// Timeout, if not 0, is for each file.
	Timeout time.Duration
	Stdin   io.Reader
}

// checkInTime bounds all the work on a file, from opening it to its last level.
func (v Verifier) checkInTime(ctx context.Context, job Job) Report {
	checked, err := deadline.Within(ctx, v.Timeout, func(ctx context.Context) Report { return v.check(ctx, job) })
	if err != nil {
		return failure(job, err)
	}
	return checked
}

func failure(job Job, err error) Report {
	return Report{Results: []Result{{Path: job.Path, Verdict: replay.VerdictOf(nil, err)}}}
}

func (v Verifier) check(ctx context.Context, job Job) Report {
	if job.Err != nil {
		return failure(job, job.Err)
	}
	file, err := files.Open(job.Path, v.Stdin)
	if err != nil {
		return failure(job, err)
	}
	defer files.Close(file)
	in, isReplay := playable.StartsAsReplay(job.Path, file)
	if !isReplay || !job.Named && !walk.HasEnding(job.Path, replayEnding) {
		return v.checkCollection(ctx, job, in)
	}
	options := v.Options
	if v.Rooms != nil {
		options.Rooms = &v.Rooms.Rooms
	}
	if v.isUpload(job.Path) {
		options.MaxBytes = room.MaxFileBytes
	}
	return Report{Results: []Result{{Path: job.Path, Verdict: replay.Verify(ctx, in, options)}}}
}

const replayEnding = ".replay"

func (v Verifier) checkCollection(ctx context.Context, job Job, in io.Reader) Report {
	data, err := v.readAll(job.Path, in)
	if err != nil {
		return failure(job, err)
	}
	levels, err := v.parseCollection(ctx, job.Path, data)
	if _, wrongKind := errors.AsType[*playable.WrongKindError](err); wrongKind && !job.Named && !promisesVerdict(job.Path, data) {
		return Report{}
	}
	var warnings []string
	if err == nil && levels.Warning != nil {
		warnings = []string{fmt.Sprintf("%s: warning: %v", job.Path, levels.Warning)}
	}
	if err == nil && levels.MovesOnly() {
		// Prose can pass for moves.
		if !job.Named && walk.HasEnding(job.Path, ".txt") {
			return Report{}
		}
		levels, err = OnBoardsBeside(job.Path, levels)
	}
	if err != nil {
		return failure(job, err)
	}
	report := v.checkLevels(ctx, job.Path, levels.Levels)
	report.Warnings = warnings
	report.Empty = len(report.Results) == 0 && job.Named && !job.paired
	return report
}

// isUpload reports whether a file is a stranger's: it comes on standard input, and only some rooms are allowed.
func (v Verifier) isUpload(path string) bool { return v.Rooms != nil && path == files.Stdio }

// These bound the cost of an upload that is no replay.
const (
	maxUploadBytes = 1 << 20
	maxUploadParts = 20_000
)

func (v Verifier) readAll(path string, in io.Reader) ([]byte, error) {
	if !v.isUpload(path) {
		return files.ReadAll(path, in)
	}
	data, err := io.ReadAll(io.LimitReader(in, maxUploadBytes+1))
	if len(data) > maxUploadBytes {
		return nil, fmt.Errorf("an upload that is no replay is past the %w of %d bytes (1 MiB)", commands.ErrLimit, maxUploadBytes)
	}
	return data, err
}

func (v Verifier) parseCollection(ctx context.Context, path string, data []byte) (*collection.Collection, error) {
	c, err := playable.File{Name: path, Data: data}.Sokoban(ctx, "a replay", v.Options.Engine...)
	if err != nil || !v.isUpload(path) {
		return c, err
	}
	parts := len(c.Levels)
	for _, level := range c.Levels {
		parts += len(level.Solutions)
	}
	if parts > maxUploadParts {
		return nil, fmt.Errorf("the upload is past the %w of %d levels and move lists", commands.ErrLimit, maxUploadParts)
	}
	return c, nil
}
