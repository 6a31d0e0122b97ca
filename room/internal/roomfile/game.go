package roomfile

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
	MaxStages = 10_000
	maxLives  = 1_000_000
	// maxItems leaves room for several messages before each stage.
	maxItems = 10 * MaxStages
)

// GameFormat is the format of a game file, and of any snapshot or replay that holds one.
const GameFormat = 2

const (
	roomsKey   = "rooms"
	messageKey = "message"
)

// Document is a JSON object that should be a room or a game: a whole file, or an item of a game.
type Document struct {
	source *jsonsrc.Source
	keys   jsonsrc.Object
	// IsObject is false if the text is no JSON object, which is then its fault.
	IsObject bool
	origin   *Origin
}

// Parse decodes a file and checks its syntax. Reading stops when the context ends.
func Parse(ctx context.Context, data []byte) Document {
	source, root := jsonsrc.Open(ctx, data)
	return documentOf(source, root)
}

func documentOf(source *jsonsrc.Source, value jsonsrc.Value) Document {
	keys, isObject := value.Object(jsonsrc.Object{})
	return Document{source: source, keys: keys, IsObject: isObject}
}

// IsGame tells a game from a room, whose rule set may have a key "rooms" of its own. A source is a game.
func (d Document) IsGame() bool { return d.keys.Has(roomsKey) && !d.keys.Has(MapKey) || d.IsSource() }

// Faults returns all that is wrong with the whole file so far, in file order.
func (d Document) Faults() []jsonsrc.Fault { return d.source.Faults() }

// FaultCount returns their number.
func (d Document) FaultCount() int { return d.source.FaultCount() }

// Full reports whether looking for more faults is pointless.
func (d Document) Full() bool { return d.source.Full() }

// Fail notes a fault at the object.
func (d Document) Fail(err error) { d.keys.Fail("%w", err) }

// Game is all that a game file says.
type Game struct {
	Notes
	// Lives is 0 for no limit.
	Lives int32
	Rooms []*File
	// Messages are those before each room, and then those after the last.
	Messages [][]string
	// Source is nil unless the game was compiled from one.
	Source *Source
}

// Item is a game's room, which is yet to be read.
type Item struct {
	value jsonsrc.Value
	// Path is that of its file within the game's folder. If it is "", the room is Inline.
	Path   string
	Inline Document
}

// Fail notes a fault at the item.
func (i Item) Fail(err error) { i.value.Fail("%w", err) }

// ErrNested is for an item that is a game.
var ErrNested = errors.New("this is a game, and a game cannot hold another; list its rooms instead")

// ReadGame reads all but the rooms themselves.
func (d Document) ReadGame() (*Game, []Item) {
	g := &Game{Messages: [][]string{nil}}
	value := d.keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number > GameFormat {
		value.Fail("%w format %d; this version reads games of format %d", ErrUnsupported, number, GameFormat)
		return g, nil
	}
	g.Notes = readNotes(d.keys)
	if lives, ok := d.keys.Take("lives").Int(1, maxLives); ok {
		g.Lives = lives
	}
	items := d.readItems(g, d.keys.Need(roomsKey))
	d.keys.RefuseRest(func() []string { return []string{"$schema", "format", "name", "author", "meta", "lives", roomsKey} })
	return g, items
}

func (d Document) readItems(g *Game, list jsonsrc.Value) []Item {
	if past := list.ItemPast(maxItems); past.Exists() {
		past.Fail("the game is past the %w of %d items", commands.ErrLimit, maxItems)
	}
	var items []Item
	before := d.FaultCount()
	for value := range list.Items {
		item, isRoom := d.readItem(g, value)
		if !isRoom {
			continue
		}
		if len(items) == MaxStages {
			value.Fail("the game is past the %w of %d rooms", commands.ErrLimit, MaxStages)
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
func (d Document) readItem(g *Game, value jsonsrc.Value) (item Item, isRoom bool) {
	item.value = value
	if value.IsString() {
		item.Path = readPath(value)
		return item, item.Path != ""
	}
	item.Inline = documentOf(d.source, value)
	keys := item.Inline.keys
	switch {
	case item.Inline.IsGame():
		item.Fail(ErrNested)
		return item, false
	case keys.Has(messageKey) && !keys.Has(MapKey):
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
func (g *Game) JSON() []byte {
	if g.Source != nil {
		return g.Source.JSON()
	}
	var game jsontext.Builder
	game.Int("format", GameFormat)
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
func (g *Game) ID() string {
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

func (g *Game) writeLives(game *jsontext.Builder) {
	if g.Lives > 0 {
		game.Int("lives", g.Lives)
	}
}
