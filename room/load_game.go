package room

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/puzzleroom/puzzleroom/commands"
)

// maxGameTiles is two of the largest maps. A game's rooms also share MaxEntities and MaxFileBytes.
const maxGameTiles = 2 * MaxMapTiles * MaxMapTiles

// maxBoardBytes is for the boards of all the rooms, with their spares.
const maxBoardBytes = 32 << 20

// loadGame returns the first stage, or the one room that the source's level names.
func (ld *loader) loadGame(document jsonDocument) (*GameRoom, error) {
	file, rooms, err := ld.loadItems(document)
	if err == nil {
		err = ld.failure(document)
	}
	switch {
	case err != nil:
		return nil, err
	case ld.source.Level != 0:
		return rooms[0], nil
	}
	return newGame(file, rooms)
}

// loadItems notes faults in the document. Its error is not the file's fault.
func (ld *loader) loadItems(document jsonDocument) (*gameDescription, []*GameRoom, error) {
	if ld.compiled != nil {
		return ld.loadLevels()
	}
	file, items := document.ReadGame()
	level := ld.source.Level
	if level != 0 && document.FaultCount() == 0 {
		if level < 1 || int(level) > len(items) {
			return nil, nil, noSuchLevel(ld.source, len(items))
		}
		items = items[level-1 : level]
	}
	var rooms []*GameRoom
	for _, item := range items {
		if document.Full() {
			break
		}
		r, err := ld.loadItem(item)
		if err != nil {
			return nil, nil, err
		}
		if r != nil && level == 0 {
			r.scratch = nil // A game keeps only the room's contents.
		}
		rooms = append(rooms, r)
	}
	return file, rooms, nil
}

func noSuchLevel(source Source, levels int) error {
	return fmt.Errorf("%s: there is no level %d; the levels are 1 to %d", source.Name, source.Level, levels)
}

// loadItem notes the faults of the room in the game file, and then returns no room. Its error is not the file's fault.
func (ld *loader) loadItem(item gameItem) (*GameRoom, error) {
	if item.Path == "" {
		return ld.loadRoom(item.Inline)
	}
	data, err := ld.read(item.Path)
	if err != nil {
		item.Fail(fmt.Errorf("cannot read %.200q: %w", item.Path, err))
		return nil, nil
	}
	document := parseDocument(ld.ctx, data)
	if document.IsGame() {
		item.Fail(fmt.Errorf("%.200q: %w", item.Path, errNested))
		return nil, nil
	}
	r, err := ld.loadRoom(document)
	for _, f := range document.Faults() {
		item.Fail(fmt.Errorf("%.200q:%d:%d: %s: %w", item.Path, f.Line, f.Column, f.Path, f.Err))
	}
	return r, err
}

func (ld *loader) read(path string) ([]byte, error) {
	if ld.source.Read == nil {
		return nil, errors.New("the game came without its folder; put the room itself in the list")
	}
	data, err := ld.source.Read(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, failed.Err // The path is named already.
	}
	ld.bytes += len(data)
	if ld.bytes > MaxFileBytes {
		return nil, fmt.Errorf("the game's files are past the %w of %d bytes (64 MiB) in all", commands.ErrLimit, MaxFileBytes)
	}
	return data, err
}

// spend counts a room toward the limits of a game, before it is built.
func (ld *loader) spend(file *description) error {
	ld.tiles += int(file.Width * file.Height)
	ld.entities += len(file.Placements)
	if ld.tiles > maxGameTiles || ld.entities > MaxEntities {
		return fmt.Errorf("the game's rooms are past the %w of %d tiles or %d entities in all", commands.ErrLimit, maxGameTiles, MaxEntities)
	}
	ld.boardWords += int64(len(file.Tables.board.salts)) * int64((file.Width*file.Height+wordBits-1)/wordBits)
	if ld.boardWords > maxBoardBytes/8 {
		return fmt.Errorf("the boards, with a bit for each object on each tile, are past the %w of %d bytes (32 MiB) in all", commands.ErrLimit, maxBoardBytes)
	}
	return nil
}

// newGame takes over the rooms, and returns the game's frame 0.
func newGame(file *gameDescription, rooms []*GameRoom) (*GameRoom, error) {
	g := &Game{file: file}
	for i, r := range rooms {
		l := r.layout
		l.game = g
		l.stage = Stage(i + 1)
		for _, f := range r.appendGameFacts(nil) {
			if l.tables.fields.index(f.name) >= 0 {
				return nil, fmt.Errorf("rule set %q cannot be played in a game, which has a field %q of its own", l.Rules().Name, f.name)
			}
		}
		r.sum += r.gameSum()
		file.Rooms = append(file.Rooms, &l.file)
		g.starts = append(g.starts, &Snapshot{contents: new(r.contents)})
	}
	first := g.starts[0].Room()
	first.setStanding(standing{lives: file.Lives})
	Drive(first).EndTry() // Its set-up may have ended it.
	return first, nil
}
