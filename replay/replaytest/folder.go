package replaytest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/transcript"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	roomEnding, gameEnding   = ".room.json", ".game.json"
	textEnding, replayEnding = ".golden", ".replay"
	scriptEnding             = ".input"
	designEnding             = ".design"
)

// roomEndings are in two ranks. A script plays a file of the second rank only if it finds none of the first.
var roomEndings = [][]string{{roomEnding, gameEnding}, {".txt", ".sok", ".xsb", ".slc", ".json"}}

var levelInName = regexp.MustCompile(`(?i)\.level-(\d{1,9})(\.|$)`)

// fileName is a file's path from the folder, with slashes. Its ending is in lower case, however the file spells it.
type fileName struct{ stem, ending string }

func nameOf(file string) fileName {
	stem := walk.Stem(file)
	return fileName{stem, strings.ToLower(file[len(stem):])}
}

// folder is the files under dir that tests are made of.
type folder struct {
	dir     string
	options Options
	// names are in the order of the walk.
	names  []fileName
	paths  map[fileName]string
	levels map[fileName]*levelFile
	// twins are the files whose names differ from an earlier one's only in the letter case of the ending.
	twins []string
}

func listFolder(ctx context.Context, dir string, options Options) (*folder, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; name the folder that holds the rooms and their scripts", dir)
	}
	files, err := walk.FS(os.DirFS(dir), append(walk.LevelEndings(), scriptEnding, textEnding, replayEnding, designEnding)...)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	f := &folder{dir: dir, options: options, paths: map[fileName]string{}, levels: map[fileName]*levelFile{}}
	for _, file := range files {
		name := nameOf(file)
		if f.has(name) {
			f.twins = append(f.twins, file)
			continue
		}
		f.names = append(f.names, name)
		f.paths[name] = filepath.Join(dir, file)
		if walk.HasEnding(file, walk.LevelEndings()...) {
			f.levels[name] = newLevelFile(ctx, f.paths[name], options)
		}
	}
	return f, nil
}

func (f *folder) has(name fileName) bool { return f.paths[name] != "" }

// path returns where a file is, or where it would be.
func (f *folder) path(name fileName) string {
	if f.has(name) {
		return f.paths[name]
	}
	return filepath.Join(f.dir, name.stem+name.ending)
}

// hasTextGolden looks inside the file, since other tests in Go keep files of that ending too.
func (f *folder) hasTextGolden(stem string) bool {
	name := fileName{stem, textEnding}
	if !f.has(name) {
		return false
	}
	stored, err := readFile(f.path(name))
	if err == nil {
		_, err = parseText(stored)
	}
	return !errors.Is(err, transcript.ErrForeign)
}

// hasRecording reports whether a replay is someone's play, such as a saved game, and no golden. Only a golden has a trace.
func (f *folder) hasRecording(stem string) bool {
	stored, err := readFile(f.path(fileName{stem, replayEnding}))
	if err != nil {
		return false
	}
	header, _, _ := strings.Cut(strings.TrimSpace(charset.Read(stored).Content), "\n")
	return gjson.Valid(header) && !gjson.Get(header, "trace").IsArray()
}

// roomOf returns the file whose name is the longest start of a script's, and the level that the rest of the script's name gives.
// If there is no such file, it returns one that does not exist.
func (f *folder) roomOf(ctx context.Context, script string) (*levelFile, room.Stage) {
	var candidates []fileName
	for _, endings := range roomEndings {
		for stem, rest := script, "."; rest != ""; stem = strings.TrimSuffix(stem, rest) {
			candidates = append(candidates, f.existing(stem, endings)...)
			rest = path.Ext(stem)
		}
	}
	if len(candidates) == 0 {
		return newLevelFile(ctx, f.path(fileName{script, roomEnding}), f.options), 0
	}
	name := f.firstWithLevels(ctx, candidates)
	return f.levels[name], levelOf(script[len(name.stem):], name.ending)
}

func (f *folder) existing(stem string, endings []string) (names []fileName) {
	for _, ending := range endings {
		if name := (fileName{stem, ending}); f.has(name) {
			names = append(names, name)
		}
	}
	return names
}

// firstWithLevels passes over notes that share a game's name. If no file holds levels, it returns the first.
func (f *folder) firstWithLevels(ctx context.Context, names []fileName) fileName {
	for _, name := range names {
		if len(names) == 1 || f.levels[name].holdsLevels(ctx) {
			return name
		}
	}
	return names[0]
}

func levelOf(rest, ending string) room.Stage {
	match := levelInName.FindStringSubmatch(rest)
	if match == nil || ending == roomEnding {
		return 0
	}
	level, _ := strconv.Atoi(match[1]) // Nine digits always fit.
	return room.Stage(level)
}

// formsOf returns the endings of the goldens that a script has, or else of the one that it is to get.
func (f *folder) formsOf(script string) []string {
	hasText, hasRecording := f.hasTextGolden(script), f.hasRecording(script)
	switch hasReplay := f.has(fileName{script, replayEnding}) && !hasRecording; {
	case hasText && hasReplay:
		return []string{textEnding, replayEnding}
	case !hasReplay && (hasText || hasRecording || f.options.Text):
		return []string{textEnding}
	}
	return []string{replayEnding}
}
