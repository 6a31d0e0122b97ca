package roomfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/room/roomfile/internal/jsonsrc"
)

// The limits of a game file.
const (
	maxLives = 1_000_000
	// maxItems leaves room for several messages before each stage.
	maxItems = 10 * room.MaxStages
)

const (
	roomsKey   = "rooms"
	messageKey = "message"
)

var errNested = errors.New("this is a game, and a game cannot hold another; list its rooms instead")

// listedRoom is an item of a game that is yet to be read: a path, or else the keys of a room.
type listedRoom struct {
	value jsonsrc.Value
	path  string
	keys  jsonsrc.Object
}

func (p *parser) readGame(keys jsonsrc.Object) {
	f := p.file
	value := keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number > room.GameFormat {
		value.Fail("%w format %d; this version reads games of format %d", room.ErrUnsupported, number, room.GameFormat)
		return
	}
	f.Game = &room.GameDescription{Notes: readNotes(keys), Messages: [][]string{nil}}
	if lives, ok := keys.Take("lives").Int(1, maxLives); ok {
		f.Game.Lives = lives
	}
	rooms := p.readItems(keys.Need(roomsKey))
	keys.RefuseRest(func() []string { return []string{"$schema", "format", "name", "author", "meta", "lives", roomsKey} })
	if f.json.Full() {
		return
	}
	f.notes = f.json.TakeNotes()
	for i, listed := range rooms {
		number := room.Stage(i + 1)
		if listed.path == "" {
			f.Levels = append(f.Levels, p.readRoom(f.json, listed.keys, number))
		} else {
			f.Levels = append(f.Levels, p.readRoomFile(listed, number))
		}
		f.Paths = append(f.Paths, listed.path)
	}
}

// readItems adds the messages to the game, and returns the rooms.
func (p *parser) readItems(list jsonsrc.Value) []listedRoom {
	if past := list.ItemPast(maxItems); past.Exists() {
		past.Fail("the game is past the %w of %d items", commands.ErrLimit, maxItems)
	}
	var rooms []listedRoom
	game, before := p.file.Game, p.file.json.FaultCount()
	for value := range list.Items {
		listed, isRoom := readItem(game, value)
		if !isRoom {
			continue
		}
		if len(rooms) == room.MaxStages {
			value.Fail("the game is past the %w of %d rooms", commands.ErrLimit, room.MaxStages)
		}
		rooms = append(rooms, listed)
		game.Messages = append(game.Messages, nil)
	}
	if len(rooms) == 0 && p.file.json.FaultCount() == before && list.Exists() {
		list.Fail(`the game has no rooms; list a room file's path, or a room such as {"map": ["@HC"]}`)
	}
	return rooms
}

// readItem adds a message to the game, and returns anything else that may be a room.
func readItem(game *room.GameDescription, value jsonsrc.Value) (listed listedRoom, isRoom bool) {
	listed.value = value
	if value.IsString() {
		listed.path = readPath(value)
		return listed, listed.path != ""
	}
	keys, isObject := value.Object(jsonsrc.Object{})
	switch {
	case isGame(keys):
		value.Fail("%w", errNested)
		return listed, false
	case keys.Has(messageKey) && !keys.Has(mapKey):
		text, _ := keys.Need(messageKey).Prose()
		last := len(game.Messages) - 1
		game.Messages[last] = append(game.Messages[last], text)
		keys.RefuseRest(func() []string { return []string{messageKey} })
		return listed, false
	}
	listed.keys = keys
	return listed, isObject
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

// readRoomFile reads a room that the game names by its path.
func (p *parser) readRoomFile(listed listedRoom, number room.Stage) Level {
	unreadable := func(err error) Level {
		return Level{Number: number, places: &places{notes: []jsonsrc.Note{{Offset: listed.value.Offset(), Err: err}}}}
	}
	data, err := p.read(listed.path)
	if err != nil {
		return unreadable(fmt.Errorf("cannot read %.200q: %w", listed.path, err))
	}
	text := charset.Read(data)
	source, root := jsonsrc.Open(p.ctx, text)
	keys, isObject := root.Object(jsonsrc.Object{})
	if isGame(keys) {
		return unreadable(fmt.Errorf("%.200q: %w", listed.path, errNested))
	}
	var level Level
	if isObject {
		level = p.readRoom(source, keys, number)
	} else {
		level = Level{Number: number, places: &places{json: source, notes: source.TakeNotes()}}
	}
	level.places.path, level.places.pathOffset = listed.path, listed.value.Offset()
	if err := text.Err(); err != nil && len(p.file.Warnings) < room.MaxFaults {
		warning := jsonsrc.Note{Offset: listed.value.Offset(), Err: fmt.Errorf("%.200q: %w", listed.path, err)}
		p.file.Warnings = append(p.file.Warnings, p.file.json.Locate([]jsonsrc.Note{warning})...)
	}
	return level
}

// read stops just past the limit on all of a game's files, which is enough to refuse them.
func (p *parser) read(path string) ([]byte, error) {
	if p.folder == nil {
		return nil, errors.New("the game came without its folder; put the room itself in the list")
	}
	var data []byte
	err := p.ctx.Err()
	if p.bytes <= room.MaxFileBytes && err == nil {
		data, err = readRegular(p.folder, path, room.MaxFileBytes-p.bytes+1)
		p.bytes += len(data)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, failed.Err // The path is named already.
	}
	if p.bytes > room.MaxFileBytes {
		return nil, fmt.Errorf("the game's files are past the %w of %d bytes (64 MiB) in all", commands.ErrLimit, room.MaxFileBytes)
	}
	return data, err
}

// readRegular refuses a pipe or a device, which might never end.
func readRegular(folder fs.FS, path string, mostBytes int) ([]byte, error) {
	info, err := fs.Stat(folder, path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	file, err := folder.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(mostBytes)))
	return data, errors.Join(err, file.Close())
}
