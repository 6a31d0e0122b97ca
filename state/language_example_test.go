package state_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// compileKnocks reads the line "knocks", and then for each level the number of knocks that clear it.
func compileKnocks(source string) (state.Program, error) {
	var program state.Program
	var goals []int32
	for i, line := range strings.Split(strings.TrimSpace(source), "\n")[1:] {
		goal, err := strconv.ParseUint(line, 10, 8)
		if err != nil {
			return program, &room.LoadError{Faults: []room.Fault{{Line: i + 2, Column: 1, Err: errors.New("a level is a number up to 255")}}}
		}
		digest := sha256.Sum256([]byte{byte(goal)})
		program.Levels = append(program.Levels, room.Level{Map: []string{"."}, Digest: digest[:]})
		goals = append(goals, int32(goal))
	}
	program.Rules = func(level room.Stage) state.Rules { return knockRules(goals[level-1]) }
	return program, nil
}

func knockRules(goal int32) state.Rules {
	const knocks room.IntField = "knocks"
	knock := func(f *state.Frame) {
		if f.AddInt(f.Own(), knocks, 1) >= goal {
			f.Clear()
		}
	}
	return state.Rules{
		Terrain: []room.TerrainSpec{{Glyph: '.', Name: "porch"}}, Outside: '.',
		Fields:   []room.Field{knocks.Declare(0, 255)},
		Commands: []state.Command{{Name: "knock", Do: knock}},
	}
}

func ExampleLanguage() {
	language := state.Language{
		Name: "knocks", Version: 1,
		Recognize: func(text string) bool { return strings.HasPrefix(text, "knocks") },
		Compile:   compileKnocks,
	}
	eng, err := engine.New([]byte("knocks\n1\n2\n"), engine.WithLanguages(language))
	if err != nil {
		log.Fatal(err)
	}
	for !eng.Phase().Over() {
		if _, err := eng.Update(commands.Batch{"knock"}); err != nil {
			log.Fatal(err)
		}
		fmt.Println("stage", eng.View().Stage(), eng.Phase())
	}
	fmt.Println(string(eng.View().Layout().JSON()))

	_, err = engine.New([]byte("knocks\n1\nmany\n"), engine.WithLanguages(language), engine.WithFileName("door.txt"))
	fmt.Println(err)
	// Output:
	// stage 1 between
	// stage 2 waiting
	// stage 2 active
	// stage 2 cleared
	// {"format":2,"rules":"knocks","rules_version":1,"source":"knocks\n1\n2\n"}
	// door.txt:3:1: a level is a number up to 255
}
