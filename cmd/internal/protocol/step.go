package protocol

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// maxEvents bounds a reply, since a short script can make a room emit events for ever.
const maxEvents = 1_000_000

func (c call) scanInput() *commands.Scanner {
	return commands.NewScanner("input", strings.NewReader(c.input), c.eng.Machine().Commands()...)
}

// step does not go through change: it is called every frame, and a fork's cost grows with the history.
func (c call) step() (reply, error) {
	scanner := c.scanInput()
	if err := c.checkScript(scanner); err != nil {
		return nil, err
	}
	scanner.Reset(strings.NewReader(c.input))
	takeBack := c.wayBack()
	r, err := c.play(scanner)
	if err != nil {
		return nil, errors.Join(err, takeBack())
	}
	return r, nil
}

func (c call) checkScript(scanner *commands.Scanner) error {
	end := c.eng.Frame()
	for scanner.Scan() {
		end += scanner.Run().Frames
	}
	if err := scanner.Err(); err != nil || end <= commands.MaxFrames || c.eng.Phase().Over() {
		return err
	}
	return fmt.Errorf("the script would end at frame %d, past the %w of %d frames", end, commands.ErrLimit, commands.MaxFrames)
}

// wayBack returns a func that takes back whatever is played from now on.
func (c call) wayBack() func() error {
	start := c.eng.Frame()
	if _, last := c.eng.Span(); last > start {
		// The first frame played drops the future, so only a copy can bring it back.
		before := c.eng.Fork()
		return func() error { c.eng = before; return nil }
	}
	return func() error { return c.eng.Amend(start+1, c.eng.Frame()-start, nil) }
}

func (c call) play(scanner *commands.Scanner) (r reply, err error) {
	defer catch(&err)
	events := []state.Event{}
	for !c.eng.Phase().Over() && scanner.Scan() {
		run := scanner.Run()
		for left := run.Frames; left > 0 && !c.eng.Phase().Over(); left-- {
			result, err := c.eng.Update(run.Batch)
			if err == nil && result.Frame%64 == 0 {
				err = context.Cause(c.ctx)
			}
			if err != nil {
				return nil, err
			}
			if events = append(events, result.Events...); len(events) > maxEvents {
				return nil, fmt.Errorf("by frame %d the step is past the %w of %d events; send the script in parts",
					result.Frame, commands.ErrLimit, maxEvents)
			}
		}
	}
	return r.withState(c.eng).with("events", events), nil
}
