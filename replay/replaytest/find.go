package replaytest

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// golden is the files of one test, any of which may be missing.
type golden struct {
	name                string
	room, input, replay string
}

// find makes a test of every script, every golden, and every room that has neither.
func find(dir string) ([]golden, error) {
	rooms, names := map[string]bool{}, map[string]bool{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		if name, ok := strings.CutSuffix(file, ".room.json"); ok {
			rooms[name] = true
		} else if ending := path.Ext(file); ending == ".input" || ending == ".replay" {
			names[strings.TrimSuffix(file, ending)] = true
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	unplayed := maps.Clone(rooms)
	for name := range names {
		delete(unplayed, roomOf(name, rooms))
	}
	maps.Copy(names, unplayed)
	if len(names) == 0 {
		return nil, fmt.Errorf("%s has nothing to check: it needs a NAME.room.json and a NAME.input", dir)
	}
	var goldens []golden
	for _, name := range slices.Sorted(maps.Keys(names)) {
		base := filepath.Join(dir, name)
		goldens = append(goldens, golden{name, filepath.Join(dir, roomOf(name, rooms)+".room.json"), base + ".input", base + ".replay"})
	}
	return goldens, nil
}

func roomOf(name string, rooms map[string]bool) string {
	if shorter := strings.TrimSuffix(name, path.Ext(name)); !rooms[name] && rooms[shorter] {
		return shorter
	}
	return name
}
