package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

const (
	// peerTicks is the length of the 149 solutions that tworld replays.
	peerTicks    = 214_974
	folderCopies = 60
)

func (b *bench) besideTileWorld() []row {
	tworld, err := exec.LookPath("tworld")
	if err != nil {
		tworld, err = exec.LookPath("/usr/games/tworld")
	}
	if err != nil {
		return b.skip("the rows beside tworld", "it is not installed")
	}
	peer := command(tworld, "-b", "-r", "-L", "sets", "-D", "data", "-S", "save", "public_CCLP1-lynx.dac")
	peer.dir = filepath.Join(b.scratch, "tworld")
	check(os.CopyFS(peer.dir, os.DirFS(filepath.Join(b.data, "tworld"))))

	folder, frames := b.writeReplays()
	one, two := command(b.tool(), "verify", "--jobs", "1", folder), command(b.tool(), "verify", "--jobs", "2", folder)
	moves := command(b.build(framesProgram), b.writeSolutions(b.sokobanSolutions()))
	var moveSeconds samples
	for range rounds {
		moveSeconds = append(moveSeconds, moves.seconds())
		peer.run()
		one.run()
		two.run()
	}
	return []row{
		{"verify --jobs 1, against tworld", peer.cpu.over(one.cpu) * float64(frames) / peerTicks, atLeast(7), "x",
			fmt.Sprintf("%.2fM frames against %.2fM ticks a CPU second", float64(frames)/one.cpu.median()/1e6, peerTicks/peer.cpu.median()/1e6)},
		{"Sokoban moves, against tworld", peer.cpu.over(moveSeconds) / peerTicks, atLeast(20), "x",
			fmt.Sprintf("%.1fM moves a second", 1/moveSeconds.median()/1e6)},
		{"verify --jobs 2, against --jobs 1", one.wall.over(two.wall), atLeast(1.7), "x",
			fmt.Sprintf("%.2f s against %.2f s for %d frames", two.wall.median(), one.wall.median(), frames)},
	}
}

// secondsEach takes turns between two commands that each print a time.
func secondsEach(first, second *process) (firsts, seconds samples) {
	for range rounds {
		firsts = append(firsts, first.seconds())
		seconds = append(seconds, second.seconds())
	}
	return firsts, seconds
}

func (b *bench) webAssembly() []row {
	built := must(ship.Tool{}.JavaScript(context.Background(), ship.Module+"/cmd/wasm"))["puzzleroom.wasm"]
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	must(zipper.Write(built))
	check(zipper.Close())
	rows := []row{{"The WebAssembly module, gzipped", float64(zipped.Len()) / 1e6, target{}, " MB", fmt.Sprintf("%.1f MB unzipped", float64(len(built))/1e6)}}

	if _, err := exec.LookPath("node"); err != nil || b.data == "" {
		return append(rows, b.skip("the speed of WebAssembly", "it needs Node and PUZZLEROOM_DATA")...)
	}
	runner := filepath.Join(command("go", "env", "GOROOT").text(), "lib", "wasm", "go_js_wasm_exec")
	solutions := b.writeSolutions(b.loloSolutions())
	wasm, native := secondsEach(command(runner, b.build(framesProgram, "GOOS=js", "GOARCH=wasm"), solutions),
		command(b.build(framesProgram), solutions))
	return append(rows, row{"Its frames a second, against native", native.over(wasm), target{}, "x",
		fmt.Sprintf("%.2fM frames a second against %.2fM", 1/wasm.median()/1e6, 1/native.median()/1e6)})
}
