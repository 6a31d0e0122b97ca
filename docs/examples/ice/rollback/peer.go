// Package rollback plays one side of a match for two over a slow network. It never waits for the other side:
// it takes their input to be nothing, and amends the timeline when that proves wrong.
package rollback

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Peer is one player's machine.
type Peer struct {
	Engine *engine.Engine
	// Sound plays an event, and Hush stops one that turns out not to have happened.
	Sound, Hush func(state.Event)

	// now counts the ticks. It runs on after the room's end, which late input may yet undo.
	now room.Frame
	// inputs holds each seat's batch by frame. The engine's own record stops at the room's end.
	inputs [2]map[room.Frame]commands.Batch
}

// Tick plays the next frame, and returns its number, which goes to the other side with the batch.
func (p *Peer) Tick(seat commands.Seat, batch commands.Batch) (room.Frame, error) {
	p.now++
	p.note(seat, p.now, batch)
	result, err := p.Engine.Update(p.batchAt(p.now))
	for _, event := range result.Events {
		p.Sound(event)
	}
	return p.now, err
}

// Receive takes the other side's batch for a frame, however late or early.
func (p *Peer) Receive(seat commands.Seat, frame room.Frame, batch commands.Batch) error {
	p.note(seat, frame, batch)
	last := p.Engine.Frame()
	if len(batch) == 0 || frame > last {
		return nil
	}
	heard, err := p.Engine.Events(frame, last)
	if err != nil {
		return err
	}
	var input commands.Script
	for at := frame; at <= p.now; at++ {
		input = input.Append(p.batchAt(at), 1)
	}
	if err := p.Engine.Amend(frame, last+1-frame, input); err != nil {
		return err
	}
	happened, err := p.Engine.Events(frame, p.Engine.Frame())
	p.mendSounds(heard, happened)
	return err
}

func (p *Peer) mendSounds(heard, happened []state.Event) {
	for _, event := range happened {
		if i := slices.Index(heard, event); i >= 0 {
			heard = slices.Delete(heard, i, i+1)
		} else {
			p.Sound(event)
		}
	}
	for _, event := range heard {
		p.Hush(event)
	}
}

func (p *Peer) note(seat commands.Seat, frame room.Frame, batch commands.Batch) {
	if p.inputs[seat-1] == nil {
		p.inputs[seat-1] = map[room.Frame]commands.Batch{}
	}
	p.inputs[seat-1][frame] = slices.Clone(batch)
}

// batchAt goes by seats, so that both sides make the same batch.
func (p *Peer) batchAt(frame room.Frame) commands.Batch {
	return slices.Concat(p.inputs[0][frame], p.inputs[1][frame])
}
