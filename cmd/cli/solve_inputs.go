package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
)

// carriesState reports whether any level of a game depends on how the level before it was cleared.
func (s *solving) carriesState(game foundRoom) bool {
	for r := range s.levelsOf(game) {
		if r.level > 1 && r.err == nil && r.eng.Machine().Rules().Carry != nil {
			return true
		}
	}
	return false
}

// solveLevels gives each level of a game its own verdict and script, so that a hard level holds up no other.
// If all are solved, the whole game gets its script too.
func (s *solving) solveLevels(ctx context.Context, game foundRoom) {
	levelsOnly := *s
	levelsOnly.record = ""
	var solutions []commands.Script
	for r := range s.levelsOf(game) {
		if result := levelsOnly.solveRoom(ctx, r); result.Status == solver.Solved {
			solutions = append(solutions, result.Input)
		}
	}
	if game.err != nil || len(solutions) < int(game.file.Levels()) {
		return
	}
	whole, clears := joinSolutions(game, solutions)
	if !clears {
		// A level may play differently as a stage, as when its rules read the number of lives.
		s.solveRoom(ctx, game)
		return
	}
	if err := s.writeSolution(game, whole); err != nil {
		s.fail(exitTrouble, err)
	}
}

// joinSolutions plays the solutions of a game's levels in a row, and returns the input of that run and whether it clears the game.
func joinSolutions(game foundRoom, solutions []commands.Script) (whole commands.Script, clears bool) {
	eng, err := engine.Start(game.file, 0)
	for _, solution := range solutions {
		if err == nil && eng.Phase() == room.Between {
			_, err = eng.Update(nil)
		}
		if err == nil {
			err = eng.Play(solution)
		}
	}
	if err != nil {
		return nil, false
	}
	return eng.Input(), eng.Phase() == room.Cleared
}

// writeInput writes a solution as the script that test looks for. A script that is there already may be a person's work.
// So one that still clears the room stays, and any other is replaced only under --force.
func (s *solving) writeInput(r foundRoom, input commands.Script) error {
	if r.Path == files.Stdio {
		return errors.New("--inputs names a script after its room's file, which standard input lacks")
	}
	path := s.scriptPath(r)
	if other, taken := s.written[path]; taken && other != r.name() {
		return fmt.Errorf("%s: %s has just been written for %s; solve them into different folders", r.name(), path, other)
	}
	s.written[path] = r.name()
	if old, err := os.Stat(path); err == nil && old.Size() > 0 {
		if s.scriptClears(path, r.eng.Fork()) {
			s.warn(fmt.Sprintf("%s still clears its room, so it is kept", path))
			return nil
		}
		if !s.force {
			return fmt.Errorf("%s no longer clears its room; it is left alone, unless you add --force", path)
		}
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return s.writeFile(path, files.ScriptKind(r.eng.Machine().Vocabulary()), safefile.Bytes([]byte(input.String()+"\n")))
}

// scriptPath is NAME.input or NAME.level-3.input under --inputs, in the same subfolder as the room has under the folder that was named.
func (s *solving) scriptPath(r foundRoom) string {
	level := ""
	if r.level != 0 {
		level = fmt.Sprintf(".level-%d", r.level)
	}
	stem := filepath.Join(s.inputsDir, walk.Stem(r.Within))
	for _, ending := range []string{level + ".input", level + ".INPUT", strings.ToUpper(level) + ".INPUT"} {
		if _, err := os.Lstat(stem + ending); err == nil {
			return stem + ending
		}
	}
	return stem + level + ".input"
}

// scriptClears plays a script file as run would. One that cannot be read or played does not clear.
func (a *app) scriptClears(path string, eng *engine.Engine) bool {
	if walk.CheckRegular(path) != nil {
		return false
	}
	data, err := files.Read(path, nil)
	if err != nil {
		return false
	}
	text := bytes.NewReader(data)
	script, err := scriptSource{path, text, text}.read(eng)
	if err != nil {
		return false
	}
	err = playback{app: a, eng: eng, script: script}.play(a.ctx, eng.Update)
	return err == nil && eng.Phase() == room.Cleared
}
