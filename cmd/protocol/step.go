package protocol

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// maxEvents bounds a reply, since a short script can make a room emit events for ever.
const maxEvents = 1_000_000

func (c call) scanInput() *commands.Scanner {
	return c.eng.Machine().Vocabulary().NewScanner("input", strings.NewReader(c.input))
}

func (c call) step() (reply, error) {
	scanner := c.scanInput()
	if err := c.checkScript(scanner); err != nil {
		return nil, err
	}
	scanner.Reset(strings.NewReader(c.input))
	start, movesBefore, goBack := c.eng.Frame(), c.eng.Score().Moves, c.wayBackFromPlay()
	events, err := c.play(c.framesOf(scanner.Batches()))
	if err != nil {
		return nil, errors.Join(err, goBack())
	}
	r, err := c.presentOr(goBack)
	if err != nil {
		return nil, err
	}
	if c.eng.Frame() != start {
		c.forgetHops()
	}
	return with(r, struct {
		Events []state.Event `json:"events"`
		Moved  bool          `json:"moved"`
	}{listOf(events), c.eng.Score().Moves > movesBefore}), nil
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

// framesOf yields a batch for each frame to play, until play is over.
func (c call) framesOf(batches iter.Seq[commands.Batch]) iter.Seq2[commands.Batch, error] {
	if c.settle {
		return c.eng.Turns(batches)
	}
	return func(yield func(commands.Batch, error) bool) {
		for batch := range batches {
			if c.eng.Phase().Over() || !yield(batch, nil) {
				return
			}
		}
	}
}

func (c call) play(frames iter.Seq2[commands.Batch, error]) (events []state.Event, err error) {
	defer catch(&err)
	for batch, err := range frames {
		if err != nil {
			return nil, err
		}
		if c.ctx.Err() != nil {
			return nil, context.Cause(c.ctx)
		}
		result, err := c.eng.Update(batch)
		if err != nil {
			return nil, err
		}
		events = append(events, result.Events...)
		if len(events) > maxEvents {
			return nil, fmt.Errorf("by frame %d the step is past the %w of %d events; send the script in parts",
				result.Frame, commands.ErrLimit, maxEvents)
		}
	}
	return events, nil
}
