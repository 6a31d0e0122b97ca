package cli

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/terminal"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

const replayEnding = ".replay"

// playlist is the rooms that the terminal player can go between, and the one that it begins at.
type playlist struct {
	rooms []terminal.Room
	first int
}

// only takes one room out, to be played on its own.
func (l playlist) only(level int, where string) (playlist, error) {
	// A file's levels keep their numbers although a faulty one is left out. Those of several files are counted through.
	index := level - 1
	if ofOneFile := l.rooms[0].Game == l.rooms[len(l.rooms)-1].Game && l.rooms[0].Stage > 0; ofOneFile {
		index = slices.IndexFunc(l.rooms, func(r terminal.Room) bool { return int(r.Stage) == level })
	}
	if index < 0 || index >= len(l.rooms) {
		return playlist{}, fmt.Errorf("%s has no level %d to play; it has %d", where, level, len(l.rooms))
	}
	chosen := l.rooms[index]
	chosen.Game = nil
	return playlist{rooms: []terminal.Room{chosen}}, nil
}

// shelved is a file that rooms are played from.
type shelved struct {
	walk.Found
	// read reads it again, unless it is nil.
	read func() (playable.File, error)
	file playable.File
}

// playlistAt lists a file's rooms or a folder's, and reports those that do not load.
// A folder's replays count only if it has no rooms, since they are likely the solutions.
func (a *app) playlistAt(where string) playlist {
	var shelf, replays []shelved
	for _, found := range walk.Paths([]string{where}, append(walk.LevelEndings(), replayEnding)...) {
		s := shelved{Found: found, read: func() (playable.File, error) { return a.readFound(found) }}
		if !found.Named && walk.HasEnding(found.Path, replayEnding) {
			replays = append(replays, s)
			continue
		}
		var err error
		s.file, err = s.read()
		if err != nil {
			a.fail(exitTrouble, err)
			continue
		}
		if kind := s.file.Kind(); found.Named && (kind == playable.Replay || kind == playable.Snapshot) {
			return a.savedGame(s.file, found.Path)
		}
		if found.Path == files.Stdio || walk.CheckRegular(found.Path) != nil {
			s.read = nil
		}
		shelf = append(shelf, s)
	}
	list := playlist{rooms: a.roomsOn(shelf)}
	if len(list.rooms) == 0 {
		for _, s := range replays {
			list.rooms = append(list.rooms, savedRoom(s.Path, func() (*engine.Engine, error) { return a.resume(s) }))
		}
	}
	return list
}

func (a *app) resume(s shelved) (*engine.Engine, error) {
	file, err := s.read()
	if err != nil {
		return nil, err
	}
	return file.Resume(a.ctx, a.Engine...)
}

// ownRooms lists those that the program was built with. The JSON files come first, so that the built-in rooms keep their numbers.
func (a *app) ownRooms() []terminal.Room {
	own, err := a.prepared.Files()
	if err != nil {
		a.fail(exitTrouble, err)
	}
	var inJSON, others []shelved
	for _, file := range own {
		if s := (shelved{Found: walk.Found{Path: file.Name}, file: file}); walk.HasEnding(file.Name, ".json") {
			inJSON = append(inJSON, s)
		} else {
			others = append(others, s)
		}
	}
	return a.roomsOn(append(inJSON, others...))
}

// roomsOn lists the rooms of some files. A room that one of the games plays is listed only there.
func (a *app) roomsOn(shelf []shelved) (list []terminal.Room) {
	inGames := map[string]bool{}
	for _, s := range shelf {
		for _, name := range s.file.Paths(a.ctx, a.Engine...) {
			inGames[filepath.Join(filepath.Dir(s.Path), name)] = name != ""
		}
	}
	for _, s := range shelf {
		if !inGames[filepath.Clean(s.Path)] {
			list = append(list, a.roomsIn(s)...)
		}
	}
	return list
}

func (a *app) roomsIn(s shelved) (list []terminal.Room) {
	whole := a.roomOf(s, 0)
	eng, err := s.file.Start(a.ctx, a.withoutHistory()...)
	if err == nil {
		a.warnOfBadBytes(s.Path, eng)
		return a.stagesOf(s, &whole, eng)
	}
	// The good levels of a collection can still be played.
	for part := range s.file.Parts(a.ctx, a.withoutHistory()...) {
		switch {
		case part.Err == nil:
			list = append(list, a.roomOf(s, part.Level))
		case !a.isOtherFile(s.Found, s.file, part):
			a.fail(exitTrouble, part.Err)
		}
	}
	return list
}

// stagesOf lists the rooms of a game, or a single room by itself.
func (a *app) stagesOf(s shelved, whole *terminal.Room, eng *engine.Engine) (list []terminal.Room) {
	game := eng.View().Layout().Game()
	if game == nil {
		return []terminal.Room{*whole}
	}
	paths := s.file.Paths(a.ctx, a.Engine...)
	for i := range int(game.Stages()) {
		r := a.roomOf(s, i+1)
		if i < len(paths) && paths[i] != "" {
			r.Title, r.SavePath = stemOf(paths[i]), stemOf(paths[i])+replayEnding
		}
		r.Game = whole
		list = append(list, r)
	}
	return list
}

// roomOf opens one level of a file, or for 0 all of it.
func (a *app) roomOf(s shelved, level int) terminal.Room {
	name := stemOf(s.Path)
	if level > 0 {
		name = fmt.Sprintf("%s-%03d", name, level)
	}
	open := func() (*engine.Engine, error) {
		file := s.file
		if s.read != nil {
			var err error
			file, err = s.read()
			if err != nil {
				return nil, err
			}
		}
		file.Level = level
		return file.Start(a.ctx, a.Engine...)
	}
	return terminal.Room{Title: name, SavePath: name + replayEnding, Open: open, Editable: s.read != nil, Stage: room.Stage(level)}
}

// savedGame goes on from a replay or a snapshot, which holds the other rooms of its game too.
func (a *app) savedGame(file playable.File, where string) playlist {
	eng, err := file.Resume(a.ctx, a.Engine...)
	if err != nil {
		a.failAsVerdict(err)
		return playlist{}
	}
	a.warnOfBadBytes(where, eng)
	whole := savedRoom(where, func() (*engine.Engine, error) { return eng, nil })
	held := shelved{Found: walk.Found{Path: where}, file: playable.File{Name: file.Name, Data: eng.View().Layout().JSON()}}
	return playlist{rooms: a.stagesOf(held, &whole, eng), first: max(int(eng.View().Stage())-1, 0)}
}

func savedRoom(where string, open func() (*engine.Engine, error)) terminal.Room {
	r := terminal.Room{Title: stemOf(where), SavePath: where, Open: open}
	if !walk.HasEnding(where, replayEnding) {
		r.SavePath = r.Title + replayEnding
	}
	return r
}

// stemOf returns a file's name without its folder and endings.
func stemOf(where string) string {
	if where == files.Stdio {
		return "game"
	}
	return walk.Stem(filepath.Base(where))
}
