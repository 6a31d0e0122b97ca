package playable

import (
	"context"
	"encoding/xml"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/state"
)

// Kind is what a file is, whether or not it is a good one of its kind.
type Kind string

// The kinds.
const (
	Unknown      Kind = "other"
	Empty        Kind = "empty"
	Room         Kind = "room"
	Game         Kind = "game"
	Collection   Kind = "collection" // Of Sokoban levels.
	Moves        Kind = "moves"      // Sokoban move lists with no board.
	PuzzleScript Kind = "puzzlescript"
	Source       Kind = "source" // A game in some other rule language.
	TiledMap     Kind = "tiled"
	Snapshot     Kind = "snapshot"
	Replay       Kind = "replay"
	Script       Kind = "script"
)

const snapshotMagic = "puzzleroom snapshot\n"

// KindOf tells what a file is by its content, and where that leaves a doubt by the ending of its name.
func KindOf(name string, data []byte) Kind { return File{Name: name, Data: data}.Kind() }

// Kind is [KindOf] the file. The options may bring rule languages of their own.
func (f File) Kind(options ...engine.Option) Kind {
	kind, _, _ := f.identify(context.Background(), options) // Whoever opens the file meets the error.
	return kind
}

// identify also returns what it had to read to know a Sokoban file, or why that could not be read.
func (f File) identify(ctx context.Context, options []engine.Option) (Kind, *collection.Collection, error) {
	text := xmltext.Read(f.Data)
	if kind, _ := sniff(f.Name, text.Content); kind != Unknown {
		return kind, nil, nil
	}
	if isSource(text.Content, options) {
		return Source, nil, nil
	}
	levels, err := collection.Read(ctx, text)
	switch {
	case errors.Is(err, collection.ErrNotSokoban):
		return Unknown, nil, nil
	case err == nil && levels.MovesOnly():
		return Moves, levels, nil
	}
	return Collection, levels, err
}

// isSource reports whether one of the engine's rule languages claims a file, whose levels may well look like Sokoban's.
func isSource(text string, options []engine.Option) bool {
	// PuzzleScript would also claim a collection with the headings "Rules" and "Levels", so kindOfText speaks for it.
	languages := slices.DeleteFunc(slices.Clone(engine.Catalog(options...).Languages), func(l state.Language) bool {
		return l.Name == string(PuzzleScript)
	})
	return slices.ContainsFunc(languages, func(l state.Language) bool { return l.Recognize != nil && l.Recognize(text) })
}

// sniff knows every kind but Sokoban's, mostly from the start of a file. sure is false if it went by the name, or by the first sign alone.
func sniff(name, text string) (kind Kind, sure bool) {
	if strings.HasPrefix(text, snapshotMagic) {
		return Snapshot, true
	}
	first := jsontext.First(text)
	isObject := first == "{"
	switch {
	case isObject:
		kind = kindOfObject(text)
	case strings.HasPrefix(first, "<"):
		kind = kindOfXML(text)
	default:
		kind = kindOfText(text)
	}
	if kind != Unknown {
		return kind, true
	}
	kind = kindOfName(name)
	if kind == Unknown && isObject {
		kind = Room
	}
	if kind == Unknown && strings.TrimSpace(text) == "" {
		kind = Empty
	}
	return kind, false
}

func kindOfName(name string) Kind {
	switch strings.ToLower(path.Ext(name)) {
	case ".json":
		return Room
	case ".replay":
		return Replay
	case ".tmx", ".tmj", ".tsx", ".tsj":
		return TiledMap
	case ".input":
		return Script
	}
	return Unknown
}

// kindOfObject goes by the object's own keys. The JSON may be faulty or cut short.
func kindOfObject(text string) Kind {
	found := map[Kind]bool{}
	for key := range jsontext.Keys(text) {
		found[kindOfKey(key)] = true
	}
	for _, kind := range []Kind{Room, Game, Replay, TiledMap} {
		if found[kind] {
			return kind
		}
	}
	return Unknown
}

func kindOfKey(key string) Kind {
	switch strings.ToLower(key) {
	case "rooms", "source":
		return Game
	case "map":
		return Room
	case "room":
		return Replay
	case "layers", "tilewidth", "tiledversion":
		return TiledMap
	}
	return Unknown
}

func kindOfXML(text string) Kind {
	decoder := xmltext.NewDecoder(text)
	for {
		token, err := decoder.RawToken()
		root, isRoot := token.(xml.StartElement)
		if isRoot && (root.Name.Local == "map" || root.Name.Local == "tileset") {
			return TiledMap
		}
		if isRoot || err != nil {
			return Unknown
		}
	}
}

// kindOfText knows PuzzleScript by the headings of its sections, each on a line of its own: two, of which one is no common word.
func kindOfText(text string) Kind {
	const longestHeadingBytes, searchedBytes = 200, 4 << 20
	found := map[string]bool{}
	for line := range strings.FieldsFuncSeq(text[:min(len(text), searchedBytes)], func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.Trim(line, "= \t")
		if len(line) < len("rules") || len(line) > longestHeadingBytes {
			continue
		}
		heading, _, _ := strings.Cut(strings.ToLower(line), "(")
		heading = strings.TrimSpace(heading)
		switch heading {
		case "objects", "legend", "sounds", "collisionlayers", "rules", "winconditions", "levels":
			found[heading] = true
		}
		if len(found) >= 2 && (found["objects"] || found["collisionlayers"] || found["winconditions"]) {
			return PuzzleScript
		}
	}
	return Unknown
}
