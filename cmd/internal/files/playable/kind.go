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
	"github.com/puzzleroom/puzzleroom/room/roomfile"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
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

// snapshotMagic leaves out the line break, so that a snapshot whose line ends were converted is called a damaged one.
const snapshotMagic = "puzzleroom snapshot"

// KindOf tells what a file is by its content, and where that leaves a doubt by the ending of its name.
func KindOf(name string, data []byte) Kind { return File{Name: name, Data: data}.Kind() }

// Kind is [KindOf] the file. The options may bring rule languages of their own.
func (f File) Kind(options ...engine.Option) Kind {
	return f.identify(context.Background(), options).kind // Whoever opens the file meets any error.
}

// identified is a file that has been decoded, and its kind told.
type identified struct {
	kind    Kind
	input   roomfile.Input
	catalog state.Catalog
	// sokoban is what had to be read to know a Sokoban file, unless sokobanErr says why it could not be.
	sokoban    *collection.Collection
	sokobanErr error
	// tooLarge is nil for a file within the limit.
	tooLarge error
}

func (f File) identify(ctx context.Context, options []engine.Option) identified {
	file := identified{catalog: engine.Catalog(options...), tooLarge: roomfile.CheckSize(f.Name, f.Data)}
	file.input = roomfile.Input{Name: f.Name, Text: xmltext.Read(f.Data), Folder: f.Folder}
	file.kind, _ = sniff(f.Name, file.input.Text.Content, file.catalog.Languages)
	if file.kind == Unknown {
		file.readSokoban(ctx)
	}
	return file
}

func (f *identified) readSokoban(ctx context.Context) {
	levels, err := collection.Read(ctx, f.input.Text)
	switch {
	case errors.Is(err, collection.ErrNotSokoban):
	case err != nil:
		f.kind, f.sokobanErr = Collection, err
	case levels.MovesOnly():
		f.kind, f.sokoban = Moves, levels
	default:
		f.kind, f.sokoban = Collection, levels
	}
}

// sniff knows every kind but Sokoban's, mostly from the start of a file. sure is false if it went by the name, or by the first sign alone.
func sniff(name, text string, languages []state.Language) (kind Kind, sure bool) {
	if strings.HasPrefix(text, snapshotMagic) {
		return Snapshot, true
	}
	first := jsontext.First(text)
	isObject := first == "{"
	switch {
	case isObject:
		kind = kindOfObject(text)
	case strings.HasPrefix(first, "<") && isTiledXML(text):
		kind = TiledMap
	default:
		kind = kindOfSource(text, languages)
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

func isTiledXML(text string) bool {
	decoder := xmltext.NewDecoder(text)
	for {
		token, err := decoder.RawToken()
		if root, isRoot := token.(xml.StartElement); isRoot || err != nil {
			return root.Name.Local == "map" || root.Name.Local == "tileset"
		}
	}
}

// kindOfSource asks the rule languages, whose levels may well look like Sokoban's. PuzzleScript is known even if it is not among them.
func kindOfSource(text string, languages []state.Language) Kind {
	builtIn := puzzlescript.Language()
	isBuiltIn := func(l state.Language) bool { return l.Name == builtIn.Name }
	if !slices.ContainsFunc(languages, isBuiltIn) {
		languages = append(slices.Clip(languages), builtIn)
	}
	switch language, recognized := (state.Catalog{Languages: languages}).Recognize(text); {
	case !recognized:
		return Unknown
	case isBuiltIn(language):
		return PuzzleScript
	}
	return Source
}
