package solver

import (
	"context"
	"encoding/binary"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// player is the one room in which every search of a portfolio plays, and the input since it was last put back.
type player struct {
	ctx     context.Context
	machine *state.Machine
	frame   *state.Frame
	// start is the base of every packed state, and origin the state whose moves are being tried.
	start, origin room.Snapshot
	originFrame   room.Frame
	commands      []commands.Command
	// pressFor holds, for each of the commands, the one that the mutators turn into it. It is nil if they swap none.
	pressFor []commands.Command
	pressed  commands.Batch

	// The move so far is the runs in log, then held for heldFrames.
	log        []byte
	held       commands.Batch
	heldFrames uint64

	states int64
	err    error
}

func newPlayer(ctx context.Context, machine *state.Machine, start room.View) *player {
	p := &player{ctx: ctx, machine: machine, frame: state.NewFrame(start.Clone())}
	p.commands = append([]commands.Command{
		commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power, commands.GiveUp,
	}, machine.Commands()...)
	start.Save(&p.start)
	p.learnSwaps()
	return p
}

// learnSwaps presses each command once, to see what the mutators make of it.
func (p *player) learnSwaps() {
	pressFor := make([]commands.Command, len(p.commands))
	for _, c := range p.commands {
		err := p.machine.Update(p.frame, commands.Batch{c})
		played := p.frame.Batch()
		if p.frame.Restore(&p.start); err != nil || len(played) != 1 || !slices.Contains(p.commands, played[0]) {
			return
		}
		pressFor[slices.Index(p.commands, played[0])] = c
	}
	if !slices.Contains(pressFor, "") && !slices.Equal(pressFor, p.commands) {
		p.pressFor = pressFor
	}
}

// unswapped returns what to press for the rules to be given a batch.
func (p *player) unswapped(batch commands.Batch) commands.Batch {
	if p.pressFor == nil {
		return batch
	}
	p.pressed = append(p.pressed[:0], batch...)
	for i, c := range batch {
		if at := slices.Index(p.commands, c); at >= 0 {
			p.pressed[i] = p.pressFor[at]
		}
	}
	return p.pressed
}

func (p *player) stopped() bool { return p.err != nil || p.ctx.Err() != nil }

// alive reports whether more frames could clear the room. No hook runs while it is dying.
func (p *player) alive() bool {
	phase := p.frame.Phase()
	return p.err == nil && (phase == room.Active || phase != room.Dying && !phase.Over())
}

// begin makes a state the origin.
func (p *player) begin(packed room.Packed) {
	p.frame.Unpack(packed)
	p.frame.Save(&p.origin)
	p.originFrame, p.log, p.heldFrames = p.frame.Frame(), p.log[:0], 0
}

func (p *player) back() {
	if p.heldFrames > 0 {
		p.frame.Restore(&p.origin)
		p.log, p.heldFrames = p.log[:0], 0
	}
}

func (p *player) play(batch commands.Batch) {
	if p.err = p.machine.Update(p.frame, batch); p.err != nil {
		return
	}
	if !slices.Equal(batch, p.held) {
		p.log = p.appendHeld(p.log)
		p.held, p.heldFrames = append(p.held[:0], batch...), 0
	}
	p.heldFrames++
}

// appendMove encodes the input since the origin: for each run its frames, its length and its commands' numbers.
func (p *player) appendMove(b []byte) []byte { return p.appendHeld(append(b, p.log...)) }

func (p *player) appendHeld(b []byte) []byte {
	if p.heldFrames == 0 {
		return b
	}
	b = append(binary.AppendUvarint(b, p.heldFrames), byte(len(p.held)))
	for _, c := range p.held {
		b = binary.AppendUvarint(b, uint64(slices.Index(p.commands, c)))
	}
	return b
}

// appendDecoded adds to a script what appendMove wrote.
func (p *player) appendDecoded(script commands.Script, move []byte) commands.Script {
	next := func() uint64 {
		n, size := binary.Uvarint(move)
		move = move[size:]
		return n
	}
	for len(move) > 0 {
		frames := commands.Frame(next())
		batch := make(commands.Batch, next())
		for i := range batch {
			batch[i] = p.commands[next()]
		}
		script = script.Append(batch, frames)
	}
	return script
}
