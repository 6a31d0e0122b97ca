package playable

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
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
	if kind, _ := sniff(f.Name, f.Data); kind != Unknown {
		return kind, nil, nil
	}
	if isSource(f.Data, options) {
		return Source, nil, nil
	}
	levels, err := collection.ReadContext(ctx, f.Data)
	switch {
	case errors.Is(err, collection.ErrNotSokoban):
		return Unknown, nil, nil
	case err == nil && levels.MovesOnly():
		return Moves, levels, nil
	}
	return Collection, levels, err
}

// isSource reports whether one of the engine's rule languages claims a file, whose levels may well look like Sokoban's.
func isSource(data []byte, options []engine.Option) bool {
	// PuzzleScript would also claim a collection with the headings "Rules" and "Levels", so kindOfText speaks for it.
	languages := slices.DeleteFunc(slices.Clone(engine.Catalog(options...).Languages), func(l state.Language) bool {
		return l.Name == string(PuzzleScript)
	})
	if len(languages) == 0 {
		return false
	}
	text := string(charset.Decode(data))
	return slices.ContainsFunc(languages, func(l state.Language) bool { return l.Recognize != nil && l.Recognize(text) })
}

// sniff knows every kind but Sokoban's, mostly from the start of a file. sure is false if it went by the name, or by the first sign alone.
func sniff(name string, data []byte) (kind Kind, sure bool) {
	if bytes.HasPrefix(data, []byte(snapshotMagic)) {
		return Snapshot, true
	}
	text := charset.Decode(data)
	start := text[skipBlanks(text, 0):]
	isObject := bytes.HasPrefix(start, []byte("{"))
	switch {
	case isObject:
		kind = kindOfObject(start)
	case bytes.HasPrefix(start, []byte("<")):
		kind = kindOfXML(start)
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
	if kind == Unknown && len(bytes.TrimSpace(text)) == 0 {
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

// kindOfObject goes by the object's own keys. It takes JSON that is faulty or cut short, and does not recurse.
func kindOfObject(text []byte) Kind {
	found := map[Kind]bool{}
	depth := 1
	for at := skipBlanks(text, 1); at < len(text) && depth > 0; {
		end := at + 1
		switch text[at] {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case '"':
			end = jsontext.StringEnd(text, at)
		}
		next := skipBlanks(text, end)
		if depth == 1 && next < len(text) && text[next] == ':' {
			found[kindOfKey(text[at:end])] = true
		}
		at = next
	}
	for _, kind := range []Kind{Room, Game, Replay, TiledMap} {
		if found[kind] {
			return kind
		}
	}
	return Unknown
}

func kindOfKey(quoted []byte) Kind {
	const longestKeyBytes = 16
	switch strings.ToLower(string(quoted[:min(len(quoted), longestKeyBytes)])) {
	case `"rooms"`, `"source"`:
		return Game
	case `"map"`:
		return Room
	case `"room"`:
		return Replay
	case `"layers"`, `"tilewidth"`, `"tiledversion"`:
		return TiledMap
	}
	return Unknown
}

// skipBlanks returns the first offset from at that is in neither white space nor a JSON comment.
func skipBlanks(text []byte, at int) int {
	for at < len(text) {
		rest, length := text[at:], 0
		switch {
		case rest[0] <= ' ':
			length = 1
		case rest[0] != '/':
			return at
		case bytes.HasPrefix(rest, []byte("//")):
			length = bytes.IndexAny(rest, "\r\n")
		case bytes.HasPrefix(rest, []byte("/*")):
			comment, _, _ := bytes.Cut(rest[1:], []byte("*/"))
			length = len(comment) + len("/*/")
		default:
			return at
		}
		if length < 0 {
			break
		}
		at += length
	}
	return len(text)
}

func kindOfXML(text []byte) Kind {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // It is UTF-8 by now.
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
func kindOfText(text []byte) Kind {
	const longestHeadingBytes, searchedBytes = 200, 4 << 20
	found := map[string]bool{}
	for line := range bytes.FieldsFuncSeq(text[:min(len(text), searchedBytes)], func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = bytes.Trim(line, "= \t")
		if len(line) < len("rules") || len(line) > longestHeadingBytes {
			continue
		}
		heading, _, _ := strings.Cut(strings.ToLower(string(line)), "(")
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
