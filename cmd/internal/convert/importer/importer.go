// Package importer turns Sokoban collections and Tiled maps into room files and replays.
package importer

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/replay"
)

// Plan is what an import would write, and what it would leave out.
type Plan struct {
	Files []File
	// LeftOut are the bad levels, and the move lists that do not clear theirs.
	LeftOut []verify.Result
	// Warnings are slips that kept no room from being imported.
	Warnings []string
}

// File is one room file or replay. Its name is safe on every system, and has no folder.
type File struct {
	Name  string
	write func(io.Writer) error
}

// Read plans the import of one file, which it tells apart by content.
func Read(ctx context.Context, path string, data []byte, options []engine.Option) (Plan, error) {
	levels, err := playable.File{Name: path, Data: data}.Sokoban(ctx, "a Tiled map", options...)
	other, isOther := errors.AsType[*playable.WrongKindError](err)
	switch {
	case isOther && other.Kind == playable.TiledMap:
		return readTiled(path, data, options)
	case err != nil:
	case levels.MovesOnly():
		levels, err = verify.OnBoardsBeside(path, levels)
	default:
		if _, moves := verify.MovesBeside(path); moves != nil {
			err = levels.Attach(moves)
		}
	}
	if err != nil {
		return Plan{}, fmt.Errorf("%s: %w", path, err)
	}
	var plan Plan
	if levels.Warning != nil {
		plan.Warnings = []string{levels.Warning.Error()}
	}
	for i := 0; i < len(levels.Levels) && ctx.Err() == nil; i++ {
		level := &levels.Levels[i]
		// The number keeps names distinct and in order, and keeps out the names that Windows reserves.
		name := fmt.Sprintf("%0*d", max(3, len(strconv.Itoa(len(levels.Levels)))), level.Number)
		if title := slug(level.Title); title != "" && title != strconv.Itoa(level.Number) {
			name += "-" + title
		}
		plan.addLevel(ctx, path, name, level, options)
	}
	return plan, context.Cause(ctx)
}

func (p *Plan) addLevel(ctx context.Context, path, name string, level *collection.Level, options []engine.Option) {
	judge, err := verify.NewJudge(ctx, level, options)
	if err != nil {
		p.LeftOut = append(p.LeftOut, verify.Result{Path: path, Level: level.Number, Verdict: replay.VerdictOf(nil, err)})
		return
	}
	p.Files = append(p.Files, File{name + ".room.json", safefile.Bytes(level.RoomJSON())})
	replayName := name + ".replay"
	for _, solution := range level.Solutions {
		if ctx.Err() != nil {
			return
		}
		if verdict := judge.Play(ctx, solution, 0); verdict.Status != replay.OK {
			p.LeftOut = append(p.LeftOut, verify.Result{Path: path, Level: level.Number, Solution: solution.Number, Verdict: verdict})
			continue
		}
		if p.Files[len(p.Files)-1].Name != name+".room.json" {
			replayName = fmt.Sprintf("%s.%d.replay", name, solution.Number)
		}
		// Record loads the level again, so that a plan does not hold an engine for each.
		p.Files = append(p.Files, File{replayName, func(w io.Writer) error { return verify.Record(ctx, w, level, solution, options) }})
	}
}

// slug keeps a title's ASCII letters and digits, in lower case.
func slug(title string) string {
	const longest = 48
	title = norm.NFC.String(title) // An accent gives the same name, whether it was saved with its letter or after it.
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	joined := strings.Join(words, "-")
	return strings.TrimRight(joined[:min(len(joined), longest)], "-")
}

// Write writes the files into a folder, and tells of each. Unless forced, it writes none if any exists.
func (p Plan) Write(ctx context.Context, dir string, force bool, written func(path string)) error {
	for _, file := range p.Files {
		path := filepath.Join(dir, file.Name)
		switch info, err := os.Lstat(path); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !force:
			return fmt.Errorf("%s exists, so nothing was written; use another --out, or --force", path)
		case !info.Mode().IsRegular():
			return fmt.Errorf("%s is not a regular file, so nothing was written", path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, file := range p.Files {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		path := filepath.Join(dir, file.Name)
		if err := safefile.Replace(path, safefile.Anything(), file.write); err != nil {
			return err
		}
		written(path)
	}
	return nil
}
