package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/cli"
	"github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/protocol"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// cost shows that the work grows in line with the input, and that a deadline holds.
// The commands run in this process, since the time to start one would flatter the ratios.
func (b *bench) cost() []row {
	return []row{
		growth("verify --rooms, 10x the levels of a game", b.verifyAmongLevels),
		growth("test --update, 10x the levels", b.updateGoldens),
		growth("check, 10x the levels of a user's language", b.checkOwnLanguage),
		growth("verify --rooms, 10x the wrong rooms", b.verifyWrongRooms),
		openingOneLevel(),
		verifyLoopingRules(),
		b.verifyWhileCompiling(),
	}
}

// job does some work once, and returns the time of the part that counts.
type job func() time.Duration

// longRounds is for jobs that take seconds.
func longRounds() int { return min(rounds, 5) }

// growth compares a job on 2,000 levels or replays with the same on 200.
func growth(name string, prepare func(count int) job) row {
	const few, many = 200, 2000
	small, large := prepare(few), prepare(many)
	var smallMs, largeMs samples
	for range longRounds() {
		smallMs = append(smallMs, millis(small()))
		largeMs = append(largeMs, millis(large()))
	}
	return row{name, largeMs.over(smallMs), atMost(15), "x", fmt.Sprintf("%.0f ms for %d, %.0f ms for %d", smallMs.median(), few, largeMs.median(), many)}
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

// timeTool runs the command line, and demands that it prints a text some number of times.
func timeTool(g game.Game, want string, times int, args ...string) time.Duration {
	var printed bytes.Buffer
	runtime.GC()
	start := time.Now()
	cli.Main(context.Background(), cli.Config{Game: g, Args: args, Stdin: strings.NewReader(""), Stdout: &printed, Stderr: &printed})
	took := time.Since(start)
	if got := strings.Count(printed.String(), want); got != times {
		panic(fmt.Errorf("%v printed %s %d times, not %d:\n%.2000s", args, want, got, times, &printed))
	}
	return took
}

func (b *bench) verifyAmongLevels(levels int) job {
	folder, source := b.newFolder(), manyLevelGame(levels)
	allowed, upload := folder.add(source, "game.txt"), folder.add(recordFor(0, source, commands.Right), "one.replay")
	return func() time.Duration {
		return timeTool(game.Game{}, `"status":"ok"`, 1, "verify", upload, "--rooms", allowed, "--json")
	}
}

func (b *bench) updateGoldens(levels int) job {
	folder := b.newFolder()
	folder.add([]byte(smallLevels(levels, sokobanTop)), "all.sok")
	for level := range levels {
		folder.add([]byte("right\n"), "all.level-%d.input", level+1)
	}
	return func() time.Duration {
		took := timeTool(game.Game{}, `"status":`, levels, "test", string(folder), "--update", "--json")
		goldens := must(filepath.Glob(filepath.Join(string(folder), "*.golden")))
		if len(goldens) != levels {
			panic(fmt.Errorf("test --update wrote %d goldens for %d levels", len(goldens), levels))
		}
		for _, golden := range goldens {
			check(os.Remove(golden))
		}
		return took
	}
}

func (b *bench) checkOwnLanguage(levels int) job {
	source := b.newFolder().add([]byte("maps\n"+smallLevels(levels, puzzleScriptTop)), "maps.txt")
	own := game.Game{Languages: []state.Language{mapsLanguage()}}
	return func() time.Duration { return timeTool(own, `"status":"ok"`, 1, "check", source, "--json") }
}

func (b *bench) verifyWrongRooms(count int) job {
	allowed, uploads := b.newFolder(), b.newFolder()
	for number := range count {
		allowed.add(smallSokobanRoom(number), "%d.room.json", number)
		uploads.add(recordFor(0, smallSokobanRoom(count+number), commands.Right), "%d.replay", number)
	}
	return func() time.Duration {
		return timeTool(game.Game{}, `"status":"wrong-room"`, count, "verify", string(uploads), "--rooms", string(allowed), "--jobs", "1", "--json")
	}
}

// ask demands a reply that holds a text.
func ask(session *protocol.Session, request []byte, want string) {
	if reply := session.Answer(context.Background(), request); !bytes.Contains(reply, []byte(want)) {
		panic(fmt.Errorf("the reply lacks %s: %.2000s", want, reply))
	}
}

// openingOneLevel sends the whole file with each request, as a client must. Reading that text is what still grows.
func openingOneLevel() row {
	opening := func(levels int) work {
		session, handle := must(protocol.NewSession(game.Game{})), 0
		load := must(json.Marshal(map[string]any{"op": "load", "room": string(manyLevelGame(levels)), "level": levels}))
		return repeated(1, func() {
			handle++
			ask(session, load, `"ok":true`)
			ask(session, fmt.Appendf(nil, `{"op":"drop","engine":%d}`, handle), `"ok":true`)
		})
	}
	ofHundred, ofThousand := nanosEach(opening(100), opening(1000))
	detail := fmt.Sprintf("%.2f ms of 1, %.2f ms of 100, %.2f ms of 1000", nanosOf(opening(1))/1e6, ofHundred.median()/1e6, ofThousand.median()/1e6)
	return row{"Protocol load of a level, 10x the file", ofThousand.over(ofHundred), atMost(15), "x", detail}
}

// overrun returns how many times its deadline a job takes.
func overrun(name string, deadline time.Duration, bounded job, without time.Duration) row {
	var tookMs samples
	for range longRounds() {
		tookMs = append(tookMs, millis(bounded()))
	}
	detail := fmt.Sprintf("%.0f ms for a deadline of %v, on work of %.0f ms", tookMs.median(), deadline, millis(without))
	return row{name, tookMs.median() / millis(deadline), atMost(2), "x", detail}
}

func verifyLoopingRules() row {
	const deadline, playedFor = 200 * time.Millisecond, 2 * time.Second
	upload := recordFor(playedFor, loopingGame(), commands.Up)
	request := must(json.Marshal(map[string]any{"op": "verify", "replay": string(upload), "timeout_ms": deadline.Milliseconds()}))
	session := must(protocol.NewSession(game.Game{}))
	return overrun("Protocol verify of looping rules, to its deadline", deadline, func() time.Duration {
		start := time.Now()
		ask(session, request, `"status":"limit"`)
		return time.Since(start)
	}, playedFor)
}

func (b *bench) verifyWhileCompiling() row {
	const deadline = 50 * time.Millisecond
	folder := b.newFolder()
	allowed, upload := folder.add(slowToCompile(), "game.txt"), folder.add(recordFor(0, smallSokobanRoom(0), commands.Right), "one.replay")
	unbounded := timeTool(game.Game{}, `"status":"wrong-room"`, 1, "verify", upload, "--rooms", allowed, "--json")
	return overrun("verify while --rooms compile, to its deadline", deadline, func() time.Duration {
		return timeTool(game.Game{}, `"status":"limit"`, 1, "verify", upload, "--rooms", allowed, "--timeout", deadline.String(), "--json")
	}, unbounded)
}
