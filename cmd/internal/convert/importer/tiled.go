package importer

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/convert/tiled"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

func readTiled(path string, data []byte, options []engine.Option) (Plan, error) {
	open := func(tileset string) ([]byte, error) {
		tileset = filepath.FromSlash(tileset)
		if !filepath.IsAbs(tileset) {
			tileset = filepath.Join(filepath.Dir(path), tileset)
		}
		if err := walk.CheckRegular(tileset); err != nil {
			return nil, err
		}
		text, err := files.Read(tileset, strings.NewReader(""))
		// A stranger's map can name any path, so nothing else is parsed: a fault would quote the file.
		if err == nil && playable.KindOfStart(tileset, text) != playable.TiledMap {
			return nil, fmt.Errorf("%s is not a Tiled tileset", tileset)
		}
		return text, err
	}
	converted, err := tiled.Convert(data, open, func(rules string, version int) (tiled.Vocabulary, error) {
		return vocabulary(engine.Catalog(options...), room.Ref{Name: strings.ToLower(rules), Version: int32(version)})
	})
	if err != nil {
		return Plan{}, eachNamed(path, err)
	}
	if _, err := engine.New(converted.JSON, append(slices.Clip(options), engine.WithFileName(path+" as a room"))...); err != nil {
		return Plan{}, err
	}
	return Plan{Files: []File{{mapName(path) + ".room.json", safefile.Bytes(converted.JSON)}}, Warnings: converted.Warnings}, nil
}

// eachNamed puts the path before each of several faults.
func eachNamed(path string, err error) error {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return fmt.Errorf("%s: %w", path, err)
	}
	var faults []error
	for _, fault := range joined.Unwrap() {
		faults = append(faults, eachNamed(path, fault))
	}
	return errors.Join(faults...)
}

var reservedOnWindows = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

func mapName(path string) string {
	name := cmp.Or(slug(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))), "map")
	return reservedOnWindows.ReplaceAllString(name, "$1-map")
}

func vocabulary(catalog state.Catalog, rules room.Ref) (tiled.Vocabulary, error) {
	if !slices.Contains(catalog.RuleRefs(), rules) {
		return tiled.Vocabulary{}, fmt.Errorf("%w rule set %.60q, version %d", room.ErrUnsupported, rules.Name, rules.Version)
	}
	schema := catalog.Schema(rules, nil)
	v := tiled.Vocabulary{Terrain: map[string]rune{}, Kinds: map[string]tiled.Kind{}}
	for i, terrain := range schema.Terrain {
		v.Terrain[terrain.Name] = rune(terrain.Glyph)
		if i == 0 {
			v.Floor = rune(terrain.Glyph)
		}
	}
	for _, spec := range schema.Kinds {
		var kind tiled.Kind
		if spec.Facing != room.NoDirection {
			kind.Facing = spec.Facing.String()
		}
		for _, field := range spec.Fields {
			if field.InFile {
				kind.Fields = append(kind.Fields, field.Name)
			}
		}
		if !spec.SpawnOnly {
			v.Kinds[string(spec.Name)] = kind
		}
	}
	return v, nil
}
