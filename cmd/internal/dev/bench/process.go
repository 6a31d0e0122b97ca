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

const framesProgram = "cmd/internal/dev/bench/frames"

// build compiles one of this module's programs, and returns the file.
func (b *bench) build(program string, env ...string) string {
	file := filepath.Join(must(os.MkdirTemp(b.scratch, "")), filepath.Base(program))
	compiler := command("go", "build", "-buildvcs=false", "-trimpath", "-o", file, ship.Module+"/"+program)
	compiler.env = env
	compiler.run()
	return file
}

// inCheckout returns the path of one of this module's files.
func inCheckout(name string) string {
	return filepath.Join(command("go", "list", "-m", "-f", "{{.Dir}}", ship.Module).text(), name)
}
