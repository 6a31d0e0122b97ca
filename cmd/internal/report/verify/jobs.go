package verify

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

const movesEnding = ".sol"

// collectionEndings returns the endings of Sokoban files.
func collectionEndings() []string { return []string{".sok", ".xsb", ".txt", ".slc", movesEnding} }

// Job is one file to check.
type Job struct {
	walk.Found
	// paired says that its moves are in another job's file.
	paired bool
}

// Jobs returns the files to check, each once, in bytewise path order. A named NAME.sok brings the NAME.sol beside it.
func Jobs(paths []string) []Job {
	var jobs []Job
	for _, found := range walk.Paths(paths, append(collectionEndings(), replayEnding)...) {
		job := Job{Found: found}
		if found.Named && !walk.HasEnding(found.Path, replayEnding) {
			if path, moves := MovesBeside(found.Path); moves != nil {
				jobs = append(jobs, Job{Found: walk.Found{Path: path, Named: true}})
				job.paired = true
			}
		}
		jobs = append(jobs, job)
	}
	jobs = withoutRepeats(jobs)
	slices.SortFunc(jobs, func(a, b Job) int { return cmp.Compare(a.Path, b.Path) })
	return jobs
}

func withoutRepeats(jobs []Job) []Job {
	var unique []Job
	seen := map[string]int{}
	for _, job := range jobs {
		path := filepath.Clean(job.Path)
		if i, repeated := seen[path]; !repeated {
			seen[path] = len(unique)
			unique = append(unique, job)
		} else if job.Named {
			unique[i] = job
		}
	}
	return unique
}

// readBeside reads the first Sokoban file that differs from path only in its ending, which is one of those given.
func readBeside(path string, endings ...string) (string, *collection.Collection) {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	for _, ending := range endings {
		for _, other := range []string{stem + ending, stem + strings.ToUpper(ending)} {
			if path == files.Stdio || strings.EqualFold(path, other) || walk.CheckRegular(other) != nil {
				continue
			}
			if data, err := files.Read(other, nil); err == nil {
				if c, err := (playable.File{Name: other, Data: data}).Sokoban(context.Background(), ""); err == nil {
					return other, c
				}
			}
		}
	}
	return "", nil
}

// MovesBeside returns the NAME.sol beside a file of boards, if there is one and it holds only moves.
func MovesBeside(path string) (string, *collection.Collection) {
	if other, moves := readBeside(path, movesEnding); moves != nil && moves.MovesOnly() {
		return other, moves
	}
	return "", nil
}

// OnBoardsBeside returns the boards that lie beside a file of moves, with those moves and no others.
func OnBoardsBeside(path string, moves *collection.Collection) (*collection.Collection, error) {
	_, boards := readBeside(path, collectionEndings()...)
	if boards == nil || boards.MovesOnly() {
		return nil, fmt.Errorf("it holds only moves, and there is no %s.sok beside it", strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	for i := range boards.Levels {
		boards.Levels[i].Solutions = nil
	}
	return boards, boards.Attach(moves)
}

// promisesVerdict reports whether a file's name promises what its content lacks, as with one that was never written to the end.
// Other programs use .sol too.
func promisesVerdict(path string, data []byte) bool {
	if !walk.HasEnding(path, movesEnding) {
		return walk.HasEnding(path, replayEnding) || walk.PromisesLevels(path, data)
	}
	_, boards := readBeside(path, collectionEndings()...)
	return boards != nil
}
