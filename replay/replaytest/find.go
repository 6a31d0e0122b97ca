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

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/transcript"
	"github.com/puzzleroom/puzzleroom/room"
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
	level room.Stage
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
			roomFile, _ := f.roomOf(name)
			names[name], played[roomFile] = true, true
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has nothing to check: it needs a room, such as NAME.room.json, and a script NAME.input", dir)
	}
	for _, name := range f.unplayed(played, options) {
		names[name] = true
	}
	var goldens []golden
	for _, name := range slices.Sorted(maps.Keys(names)) {
		roomFile, level := f.roomOf(name)
		for _, ending := range f.formsOf(name, options) {
			goldens = append(goldens, golden{name, f.path(roomFile), f.path(name + scriptEnding), f.path(name + ending), level})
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
	names, err := walk.FS(os.DirFS(dir), append(walk.LevelEndings(), scriptEnding, textEnding, replayEnding)...)
	if err != nil {
		return f, fmt.Errorf("%s: %w", dir, err)
	}
	for _, name := range names {
		f.files[name] = true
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
func (f folder) roomOf(name string) (file string, level room.Stage) {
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

func levelOf(rest, ending string) room.Stage {
	match := levelInName.FindStringSubmatch(rest)
	if match == nil || ending == roomEnding {
		return 0
	}
	level, _ := strconv.Atoi(match[1]) // Nine digits always fit.
	return room.Stage(level)
}

// unplayed returns the names of the rooms and games that no script plays, and that are not part of a game either.
func (f folder) unplayed(played map[string]bool, options Options) (names []string) {
	for file := range f.files {
		if strings.HasSuffix(file, gameEnding) {
			// A faulty game fails its own test.
			_, _ = options.open(f.path(file), engine.WithFiles(watchedFolder{f, path.Dir(file), played}))
		}
	}
	for file := range f.files {
		if played[file] {
			continue
		}
		if name, isRoom := f.nameOfRoom(file, options); isRoom {
			names = append(names, name)
		}
	}
	return names
}

// nameOfRoom takes a text file for a room only if it loads as one.
func (f folder) nameOfRoom(file string, options Options) (name string, isRoom bool) {
	if name, isText := strings.CutSuffix(file, sourceEnding); isText {
		_, err := options.load(f.path(file), 0)
		return name, err == nil
	}
	if name, isGame := strings.CutSuffix(file, gameEnding); isGame {
		return name, true
	}
	return strings.CutSuffix(file, roomEnding)
}

// watchedFolder is a game's folder, which notes the files that the game names.
type watchedFolder struct {
	folder
	within string
	opened map[string]bool
}

func (w watchedFolder) Open(name string) (fs.File, error) {
	file := path.Join(w.within, name)
	w.opened[file] = true
	if err := walk.CheckRegular(w.path(file)); err != nil {
		return nil, err
	}
	return os.OpenInRoot(w.path(w.within), name)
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
