package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/ship"
)

// process is a command, and the seconds that its runs have taken.
type process struct {
	dir       string
	env, args []string
	stdin     []byte
	// mayFail lets it exit with any status.
	mayFail   bool
	cpu, wall samples
}

func command(args ...string) *process { return &process{args: args} }

// run returns the standard output.
func (p *process) run() []byte {
	var stderr bytes.Buffer
	cmd := exec.Command(p.args[0], p.args[1:]...)
	cmd.Dir, cmd.Env = p.dir, append(os.Environ(), p.env...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(p.stdin), &stderr
	start := time.Now()
	output, err := cmd.Output()
	if err != nil && (!p.mayFail || cmd.ProcessState == nil) {
		panic(fmt.Errorf("%v: %w\n%.2000s%s", p.args, err, output, &stderr))
	}
	p.wall = append(p.wall, time.Since(start).Seconds())
	p.cpu = append(p.cpu, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds())
	return output
}

func (p *process) text() string { return strings.TrimSpace(string(p.run())) }

// seconds is for a command that prints a time by the clock. It takes off the share that other processes had of its core.
func (p *process) seconds() float64 {
	byClock := must(strconv.ParseFloat(p.text(), 64))
	last := len(p.cpu) - 1
	return byClock * min(1, p.cpu[last]/p.wall[last])
}

// tree is a folder that holds some version of this module.
type tree string

func thisTree() tree { return tree(command("go", "list", "-m", "-f", "{{.Dir}}", ship.Module).text()) }

// build compiles one of the tree's programs, and returns the file.
func (t tree) build(scratch, program string, env []string) string {
	file := filepath.Join(must(os.MkdirTemp(scratch, "")), filepath.Base(program))
	(&process{dir: string(t), env: env, args: []string{"go", "build", "-buildvcs=false", "-trimpath", "-o", file, "./" + program}}).run()
	return file
}

const (
	releaseCommit = "12805d8"
	framesProgram = "cmd/internal/dev/bench/frames"
)

// releaseTree checks out the first release, with today's frames program in it. It is "" if git does not have it.
func releaseTree(scratch string) tree {
	here, there := string(thisTree()), filepath.Join(scratch, "release")
	if exec.Command("git", "-C", here, "cat-file", "-e", releaseCommit).Run() != nil {
		return ""
	}
	check(os.Mkdir(there, 0o777))
	archive := command("git", "-C", here, "archive", releaseCommit).run()
	(&process{dir: there, stdin: archive, args: []string{"tar", "-x"}}).run()
	check(os.CopyFS(filepath.Join(there, framesProgram), os.DirFS(filepath.Join(here, framesProgram))))
	return tree(there)
}
