package replaytest

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/transcript"
)

const (
	roomEnding, gameEnding, sourceEnding   = ".room.json", ".game.json", ".txt"
	scriptEnding, textEnding, replayEnding = ".input", ".golden", ".replay"
)

// roomEndings are in two ranks. A file of the second may be anything, and is a room only if a script finds no other.
var roomEndings = [][]string{{roomEnding, gameEnding}, {sourceEnding, ".sok", ".xsb", ".slc", ".json"}}

var levelInName = regexp.MustCompile(`\.level-(\d{1,9})(\.|$)`)

// golden is the files of one test, any of which may be missing.
type golden struct {
	name              string
	room, input, path string
	// level is the one room of a game that the script plays, or 0 for all.
	level int
}

// folder is the files under dir, by their paths from there.
type folder struct {
	dir   string
	files map[string]bool
}

// find makes a test of every script, every golden, and every room that has neither.
func find(dir string, options Options) ([]golden, error) {
	f, err := list(dir)
	if err != nil {
		return nil, err
	}
	names, played := map[string]bool{}, map[string]bool{}
	for file := range f.files {
		if ending := path.Ext(file); ending == scriptEnding || ending == replayEnding || f.isTextGolden(file) {
			name := strings.TrimSuffix(file, ending)
			room, _ := f.roomOf(name)
			names[name], played[room] = true, true
		}
	}
	for _, name := range f.unplayed(played, options) {
		names[name] = true
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has nothing to check: it needs a room, such as NAME.room.json, and a script NAME.input", dir)
	}
	var goldens []golden
	for _, name := range slices.Sorted(maps.Keys(names)) {
		room, level := f.roomOf(name)
		for _, ending := range f.formsOf(name, options) {
			goldens = append(goldens, golden{name, f.path(room), f.path(name + scriptEnding), f.path(name + ending), level})
		}
	}
	return goldens, nil
}

func list(dir string) (folder, error) {
	f := folder{dir, map[string]bool{}}
	info, err := os.Stat(dir)
	if err != nil {
		return f, err
	}
	if !info.IsDir() {
		return f, fmt.Errorf("%s is a file; name the folder that holds the rooms and their scripts", dir)
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
			f.files[file] = true
		}
		return err
	})
	if err != nil {
		return f, fmt.Errorf("%s: %w", dir, err)
	}
	return f, nil
}

func (f folder) path(file string) string { return filepath.Join(f.dir, file) }

// isTextGolden looks inside, since other tests in Go keep files of that ending too.
func (f folder) isTextGolden(file string) bool {
	if !f.files[file] || path.Ext(file) != textEnding {
		return false
	}
	stored, err := readFile(f.path(file))
	if err == nil {
		_, err = parseText(stored)
	}
	return !errors.Is(err, transcript.ErrForeign)
}

// roomOf returns the room file whose name is the longest start of a script's, and the level that the rest of that names.
func (f folder) roomOf(name string) (file string, level int) {
	for _, endings := range roomEndings {
		for stem, rest := name, "."; rest != ""; stem = strings.TrimSuffix(stem, rest) {
			for _, ending := range endings {
				if f.files[stem+ending] {
					return stem + ending, levelOf(name[len(stem):], ending)
				}
			}
			rest = path.Ext(stem)
		}
	}
	return name + roomEnding, 0
}

func levelOf(rest, ending string) int {
	match := levelInName.FindStringSubmatch(rest)
	if match == nil || ending == roomEnding {
		return 0
	}
	level, _ := strconv.Atoi(match[1]) // Nine digits always fit.
	return level
}

// unplayed returns the names of the rooms and games that no script plays.
func (f folder) unplayed(played map[string]bool, _ Options) (names []string) {
	for file := range f.files {
		for _, ending := range roomEndings[0] {
			if name, ok := strings.CutSuffix(file, ending); ok && !played[file] {
				names = append(names, name)
			}
		}
	}
	return names
}

// formsOf returns the endings of the goldens that a script has, or else of the one that it is to get.
func (f folder) formsOf(name string, options Options) []string {
	switch hasText, hasReplay := f.isTextGolden(name+textEnding), f.files[name+replayEnding]; {
	case hasText && hasReplay:
		return []string{textEnding, replayEnding}
	case !hasReplay && (hasText || options.Text):
		return []string{textEnding}
	}
	return []string{replayEnding}
}
