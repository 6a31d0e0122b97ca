package room

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"math"
	"path"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// The limits of a game file.
const (
	maxStages = 10_000
	maxLives  = 1_000_000
	// maxItems leaves room for several messages before each stage.
	maxItems = 10 * maxStages
)

// gameFormat is the format of a game file, and of any snapshot or replay that holds one.
const gameFormat = 2

const (
	roomsKey   = "rooms"
	messageKey = "message"
)

// jsonDocument is a JSON object that should be a room or a game: a whole file, or an item of a game.
type jsonDocument struct {
	source *jsonsrc.Source
	keys   jsonsrc.Object
	// IsObject is false if the text is no JSON object, which is then its fault.
	IsObject bool
	origin   *origin
}

// parseDocument decodes a file and checks its syntax. Reading stops when the context ends.
func parseDocument(ctx context.Context, data []byte) jsonDocument {
	source, root := jsonsrc.Open(ctx, data)
	return documentOf(source, root)
}

func documentOf(source *jsonsrc.Source, value jsonsrc.Value) jsonDocument {
	keys, isObject := value.Object(jsonsrc.Object{})
	return jsonDocument{source: source, keys: keys, IsObject: isObject}
}

// IsGame tells a game from a room, whose rule set may have a key "rooms" of its own. A source is a game.
func (d jsonDocument) IsGame() bool {
	return d.keys.Has(roomsKey) && !d.keys.Has(mapKey) || d.IsSource()
}

// Faults returns all that is wrong with the whole file so far, in file order.
func (d jsonDocument) Faults() []jsonsrc.Fault { return d.source.Faults() }

// FaultCount returns their number.
func (d jsonDocument) FaultCount() int { return d.source.FaultCount() }

// Full reports whether looking for more faults is pointless.
func (d jsonDocument) Full() bool { return d.source.Full() }

// Fail notes a fault at the object.
func (d jsonDocument) Fail(err error) { d.keys.Fail("%w", err) }

// gameDescription is all that a game file says.
type gameDescription struct {
	fileNotes
	// Lives is 0 for no limit.
	Lives int32
	Rooms []*description
	// Messages are those before each room, and then those after the last.
	Messages [][]string
	// Source is nil unless the game was compiled from one.
	Source *sourceFile
}

// gameItem is a game's room, which is yet to be read.
type gameItem struct {
	value jsonsrc.Value
	// Path is that of its file within the game's folder. If it is "", the room is Inline.
	Path   string
	Inline jsonDocument
}

// Fail notes a fault at the item.
func (i gameItem) Fail(err error) { i.value.Fail("%w", err) }

// errNested is for an item that is a game.
var errNested = errors.New("this is a game, and a game cannot hold another; list its rooms instead")

// ReadGame reads all but the rooms themselves.
func (d jsonDocument) ReadGame() (*gameDescription, []gameItem) {
	g := &gameDescription{Messages: [][]string{nil}}
	value := d.keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number > gameFormat {
		value.Fail("%w format %d; this version reads games of format %d", ErrUnsupported, number, gameFormat)
		return g, nil
	}
	g.fileNotes = readNotes(d.keys)
	if lives, ok := d.keys.Take("lives").Int(1, maxLives); ok {
		g.Lives = lives
	}
	items := d.readItems(g, d.keys.Need(roomsKey))
	d.keys.RefuseRest(func() []string { return []string{"$schema", "format", "name", "author", "meta", "lives", roomsKey} })
	return g, items
}

func (d jsonDocument) readItems(g *gameDescription, list jsonsrc.Value) []gameItem {
	if past := list.ItemPast(maxItems); past.Exists() {
		past.Fail("the game is past the %w of %d items", commands.ErrLimit, maxItems)
	}
	var items []gameItem
	before := d.FaultCount()
	for value := range list.Items {
		item, isRoom := d.readItem(g, value)
		if !isRoom {
			continue
		}
		if len(items) == maxStages {
			value.Fail("the game is past the %w of %d rooms", commands.ErrLimit, maxStages)
		}
		items = append(items, item)
		g.Messages = append(g.Messages, nil)
	}
	if len(items) == 0 && d.FaultCount() == before && list.Exists() {
		list.Fail(`the game has no rooms; list a room file's path, or a room such as {"map": ["@HC"]}`)
	}
	return items
}

// readItem adds a message to the game, and returns anything else that may be a room.
func (d jsonDocument) readItem(g *gameDescription, value jsonsrc.Value) (item gameItem, isRoom bool) {
	item.value = value
	if value.IsString() {
		item.Path = readPath(value)
		return item, item.Path != ""
	}
	item.Inline = documentOf(d.source, value)
	keys := item.Inline.keys
	switch {
	case item.Inline.IsGame():
		item.Fail(errNested)
		return item, false
	case keys.Has(messageKey) && !keys.Has(mapKey):
		text, _ := keys.Need(messageKey).Text()
		last := len(g.Messages) - 1
		g.Messages[last] = append(g.Messages[last], text)
		keys.RefuseRest(func() []string { return []string{messageKey} })
		return item, false
	}
	return item, item.Inline.IsObject
}

// readPath takes either slash, so that a game reads alike on every system. It returns "" after a fault.
func readPath(value jsonsrc.Value) string {
	written, _ := value.Text()
	cleaned := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	hasDrive := strings.Index(cleaned, ":") == 1
	switch {
	case cleaned == ".":
		value.Fail("the path %.200q names no file", written)
	case !fs.ValidPath(cleaned) || hasDrive:
		value.Fail("the path %.200q leads outside the game file's folder", written)
	default:
		return cleaned
	}
	return ""
}

// JSON returns the game as a file on one line that needs no other.
func (g *gameDescription) JSON() []byte {
	if g.Source != nil {
		return g.Source.JSON()
	}
	var game jsontext.Builder
	game.Int("format", gameFormat)
	g.writeNotes(&game)
	g.writeLives(&game)
	list := []byte{'['}
	for stage, messages := range g.Messages {
		for _, text := range messages {
			var message jsontext.Builder
			message.Text(messageKey, text)
			list = append(list, message.Bytes()...)
			list = append(list, ',')
		}
		if stage < len(g.Rooms) {
			list = append(list, g.Rooms[stage].JSON()...)
			list = append(list, ',')
		}
	}
	list[len(list)-1] = ']'
	game.Raw(roomsKey, list)
	return game.Bytes()
}

// ID returns the SHA-256, in hexadecimal, of the lives and of the rooms' ids. docs/formats.md defines it.
func (g *gameDescription) ID() string {
	ids := make([]string, len(g.Rooms))
	for i, file := range g.Rooms {
		ids[i] = file.ID()
	}
	var game jsontext.Builder
	g.writeLives(&game)
	game.Texts(roomsKey, ids)
	sum := sha256.Sum256(game.Bytes())
	return hex.EncodeToString(sum[:])
}

func (g *gameDescription) writeLives(game *jsontext.Builder) {
	if g.Lives > 0 {
		game.Int("lives", g.Lives)
	}
}
