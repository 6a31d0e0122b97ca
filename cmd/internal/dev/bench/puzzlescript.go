package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript"
)

// playedCase is a line of the PuzzleScript data: a level of a game or of a source, and what was played there.
type playedCase struct {
	Game, Source, Input string
	Level               room.Stage
	Random, Faulty      bool
}

func (b *bench) cases(name string) (cases []playedCase) {
	file := must(os.ReadFile(filepath.Join(b.data, "puzzlescript", name)))
	lines := json.NewDecoder(must(gzip.NewReader(bytes.NewReader(file))))
	for lines.More() {
		var c playedCase
		check(lines.Decode(&c))
		cases = append(cases, c)
	}
	return cases
}

func (b *bench) gameFile(name string) string {
	return filepath.Join(b.data, "puzzlescript", "games", name)
}

func (b *bench) puzzleScript() []row { return append(b.puzzleScriptMoves(), b.puzzleScriptSuite()) }

// steadyGames returns the cases of each game that has no random one.
func (b *bench) steadyGames() map[string][]playedCase {
	games := map[string][]playedCase{}
	for _, c := range b.cases("solutions.jsonl.gz") {
		games[c.Game] = append(games[c.Game], c)
	}
	maps.DeleteFunc(games, func(_ string, cases []playedCase) bool {
		return slices.ContainsFunc(cases, func(c playedCase) bool { return c.Random })
	})
	return games
}

func (b *bench) puzzleScriptMoves() []row {
	games := b.steadyGames()
	names := slices.Sorted(maps.Keys(games))
	askPeer, stopPeer := startPeer(b.movesPeer)
	defer stopPeer()
	var ours, ratios samples
	for _, name := range names {
		rate := movesPerSecond(must(os.ReadFile(b.gameFile(name))), games[name])
		ours = append(ours, rate)
		if askPeer != nil {
			ratios = append(ratios, rate/askPeer(name))
		}
	}
	detail := fmt.Sprintf("%.0fk moves a second, over %d games", ours.geometricMean()/1e3, len(names))
	if askPeer == nil {
		b.skip("PuzzleScript moves beside the reference", "there is no -moves-peer")
		return []row{{"PuzzleScript moves a second", ours.geometricMean() / 1e3, target{}, "k", detail}}
	}
	worst := slices.Index(ratios, slices.Min(ratios))
	return []row{
		{"PuzzleScript moves, against the reference", ratios.geometricMean(), atLeast(10), "x", detail},
		{"The worst game", ratios[worst], atLeast(2), "x", names[worst]},
	}
}

// startPeer runs a command that answers each line with a number. ask is nil if there is no command.
func startPeer(commandLine string) (ask func(line string) float64, stop func()) {
	args := strings.Fields(commandLine)
	if len(args) == 0 {
		return nil, func() {}
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stderr = os.Stderr
	in, out := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
	check(cmd.Start())
	ask = func(line string) float64 {
		must(fmt.Fprintln(in, line))
		return must(strconv.ParseFloat(strings.TrimSpace(must(out.ReadString('\n'))), 64))
	}
	stop = func() {
		check(in.Close())
		check(cmd.Wait())
	}
	return ask, stop
}

// movesPerSecond times a game's solutions once they are warm. Loading is left out.
func movesPerSecond(source []byte, cases []playedCase) float64 {
	type level struct {
		eng   *engine.Engine
		start engine.Snapshot
		keys  []commands.Batch
	}
	var levels []level
	for _, c := range cases {
		eng := must(engine.New(source, engine.WithLanguages(puzzlescript.Language()), engine.WithLevel(c.Level), engine.WithoutHistory()))
		check(eng.Play(nil))
		levels = append(levels, level{eng, eng.Snapshot(), slices.Collect(must(eng.Machine().Vocabulary().Parse(c.Input)).Batches())})
	}
	rate := func(long time.Duration) float64 {
		var spent time.Duration
		moves := 0
		for spent < long {
			for _, l := range levels {
				check(l.eng.Restore(l.start))
				start := time.Now()
				moves += playKeys(l.eng, l.keys)
				spent += time.Since(start)
			}
		}
		return float64(moves) / spent.Seconds()
	}
	rate(20 * time.Millisecond)
	return rate(100 * time.Millisecond)
}

// playKeys plays each as a whole turn, with a hash and a win check.
func playKeys(eng *engine.Engine, keys []commands.Batch) (moves int) {
	for ; moves < len(keys) && eng.Phase() != room.Cleared; moves++ {
		must(eng.Update(keys[moves]))
		for eng.Busy() {
			must(eng.Update(nil))
		}
		if eng.Hash() == 0 {
			panic("the hash is missing")
		}
	}
	return moves
}

func (b *bench) puzzleScriptSuite() row {
	cases, pipe := b.cases("suite.jsonl.gz"), command(b.tool(), "pipe")
	var requests bytes.Buffer
	send := json.NewEncoder(&requests).Encode
	loaded := 0
	for _, c := range cases {
		check(send(map[string]any{"op": "load", "room": c.Source, "level": c.Level}))
		// A faulty source may be refused, and then takes no engine's number.
		if _, err := engine.New([]byte(c.Source), engine.WithLanguages(puzzlescript.Language()), engine.WithLevel(c.Level)); err != nil && c.Faulty {
			continue
		}
		loaded++
		check(send(map[string]any{"op": "step", "engine": loaded, "input": c.Input, "settle": true}))
		check(send(map[string]any{"op": "drop", "engine": loaded}))
	}
	pipe.stdin = requests.Bytes()
	peer := command(strings.Fields(b.suitePeer)...)
	for range 1 + rounds/15 { // The peer takes many seconds over each.
		if refused := bytes.Count(pipe.run(), []byte(`{"ok":false`)); refused != len(cases)-loaded {
			panic(fmt.Sprintf("the pipe has refused %d requests, not %d", refused, len(cases)-loaded))
		}
		if len(peer.args) > 0 {
			peer.run()
		}
	}
	detail := fmt.Sprintf("%.2f CPU seconds for %d cases", pipe.cpu.median(), loaded)
	if len(peer.args) == 0 {
		b.skip("the PuzzleScript suite beside the reference", "there is no -suite-peer")
		return row{"The PuzzleScript suite through the pipe", pipe.cpu.median(), target{}, " s", detail}
	}
	return row{"The PuzzleScript suite, against the reference", peer.cpu.over(pipe.cpu), atLeast(15), "x",
		fmt.Sprintf("%s, against %.1f", detail, peer.cpu.median())}
}

func (b *bench) solvePuzzleScript() []row {
	statuses, tried := map[string]float64{}, map[playedCase]bool{}
	for _, c := range b.cases("solutions.jsonl.gz") {
		level := playedCase{Game: c.Game, Level: c.Level}
		if c.Random || tried[level] {
			continue
		}
		tried[level] = true
		solve := command(b.tool(), "solve", b.gameFile(c.Game), "--level", fmt.Sprint(c.Level), "--timeout", "1s", "--json")
		solve.mayFail = true
		var verdict struct{ Status string }
		check(json.Unmarshal(solve.run(), &verdict))
		statuses[verdict.Status]++
	}
	return []row{
		{"PuzzleScript levels solved in 1 s", 100 * statuses["solved"] / float64(len(tried)), atLeast(90), "%", fmt.Sprint(statuses)},
		{"Those called unsolvable", statuses["unsolvable"], atMost(0), "", ""},
	}
}

func (s samples) geometricMean() float64 {
	var sum float64
	for _, value := range s {
		sum += math.Log(value)
	}
	return math.Exp(sum / float64(len(s)))
}
