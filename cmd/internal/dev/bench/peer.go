package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/collection"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	// peerTicks is the length of the 149 solutions that tworld replays.
	peerTicks    = 214_974
	folderCopies = 60
)

// process is a command, and the seconds that its runs have taken.
type process struct {
	dir       string
	args      []string
	cpu, wall samples
}

func (p *process) run() {
	cmd := exec.Command(p.args[0], p.args[1:]...)
	cmd.Dir = p.dir
	start := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		panic(fmt.Errorf("%v: %w\n%s", p.args, err, output))
	}
	wall, cpu := time.Since(start), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()
	p.wall, p.cpu = append(p.wall, wall.Seconds()), append(p.cpu, cpu.Seconds())
}

func besidePeer(data, scratch string) []row {
	binary, folder, peerData := filepath.Join(scratch, "puzzleroom"), filepath.Join(scratch, "replays"), filepath.Join(scratch, "tworld")
	(&process{args: []string{"go", "build", "-o", binary, "github.com/puzzleroom/puzzleroom/cmd/puzzleroom"}}).run()
	check(os.CopyFS(peerData, os.DirFS(filepath.Join(data, "tworld"))))
	frames := writeReplays(filepath.Join(data, "lolo"), folder)

	tworld, err := exec.LookPath("tworld")
	if err != nil {
		tworld = "/usr/games/tworld"
	}
	peer := &process{dir: peerData, args: []string{tworld, "-b", "-r", "-L", "sets", "-D", "data", "-S", "save", "public_CCLP1-lynx.dac"}}
	one := &process{args: []string{binary, "verify", "--jobs", "1", folder}}
	two := &process{args: []string{binary, "verify", "--jobs", "2", folder}}
	solutions := readSolutions(filepath.Join(data, "sokoban", "merkel-solutions.sok"))
	var moveSeconds samples
	for range rounds {
		moveSeconds = append(moveSeconds, secondsPerMove(solutions))
		peer.run()
		one.run()
		two.run()
	}
	return []row{
		{"verify --jobs 1, against tworld", peer.cpu.over(one.cpu) * float64(frames) / peerTicks, 7, "x", true,
			fmt.Sprintf("%.2fM frames against %.2fM ticks a CPU second", float64(frames)/one.cpu.median()/1e6, peerTicks/peer.cpu.median()/1e6)},
		{"Sokoban moves, against tworld", peer.cpu.over(moveSeconds) / peerTicks, 20, "x", true,
			fmt.Sprintf("%.1fM moves a second", 1/moveSeconds.median()/1e6)},
		{"verify --jobs 2, against --jobs 1", one.wall.over(two.wall), 1.7, "x", true,
			fmt.Sprintf("%.2f s against %.2f s for %d frames", two.wall.median(), one.wall.median(), frames)},
	}
}

// writeReplays records each solution, and fills a folder with copies.
func writeReplays(solutions, folder string) (frames room.Frame) {
	check(os.Mkdir(folder, 0o777))
	for _, input := range must(filepath.Glob(filepath.Join(solutions, "*.input"))) {
		stem := strings.TrimSuffix(input, ".input")
		eng := must(engine.New(must(os.ReadFile(stem + ".room.json"))))
		for batch := range must(commands.Parse(string(must(os.ReadFile(input))))).Batches() {
			must(eng.Update(batch))
		}
		var file bytes.Buffer
		check(replay.Write(&file, eng))
		for i := range folderCopies {
			check(os.WriteFile(filepath.Join(folder, fmt.Sprintf("%d-%s.replay", i, filepath.Base(stem))), file.Bytes(), 0o666))
			frames += eng.Frame()
		}
	}
	return frames
}

type solution struct {
	eng   *engine.Engine
	start engine.Snapshot
	moves commands.Batch
}

func readSolutions(path string) []solution {
	ways := map[byte]commands.Command{'u': commands.Up, 'r': commands.Right, 'd': commands.Down, 'l': commands.Left}
	var solutions []solution
	for _, level := range must(collection.Read(must(os.ReadFile(path)))).Levels {
		s := solution{eng: must(engine.New(level.RoomJSON(), engine.WithoutHistory()))}
		for move := range level.Solutions[0].Moves() {
			s.moves = append(s.moves, ways[move])
		}
		s.start = s.eng.Snapshot()
		solutions = append(solutions, s)
	}
	return solutions
}

// secondsPerMove plays every solution some times, with a hash and a win check at each move.
func secondsPerMove(solutions []solution) float64 {
	const passes = 50
	moves, spent := 0, time.Duration(0)
	for range passes {
		for _, s := range solutions {
			check(s.eng.Restore(s.start))
			start := time.Now()
			moves += s.play()
			spent += time.Since(start)
		}
	}
	return spent.Seconds() / float64(moves)
}

func (s solution) play() (moves int) {
	var previous room.Hash
	for cleared := false; !cleared; moves++ {
		_, err := s.eng.Update(s.moves[moves : moves+1])
		hash := s.eng.Hash()
		if err != nil || hash == previous {
			panic("a move has failed, or has left the hash as it was")
		}
		cleared, previous = s.eng.Phase() == room.Cleared, hash
	}
	return moves
}
