package shorten

import (
	"context"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// player is the one room in which all is tried, and the count of that work.
type player struct {
	ctx     context.Context
	machine *state.Machine
	frame   *state.Runner
	// start is where every route begins, and the base of every packed state.
	start room.Snapshot

	playedFrames, budgetFrames int64
	// err is a fault in the rules.
	err error
}

func (p *player) stopped() bool {
	return p.err != nil || p.ctx.Err() != nil || p.budgetFrames > 0 && p.playedFrames >= p.budgetFrames
}

// play plays one frame, and reports whether the room has not failed.
func (p *player) play(batch commands.Batch) bool {
	if p.err != nil {
		return false
	}
	p.playedFrames++
	p.err = p.machine.Update(p.frame, batch)
	return p.err == nil && p.frame.Phase() != room.Failed
}

func (p *player) cleared() bool { return p.err == nil && p.frame.Phase() == room.Cleared }

// atRest reports whether a new move can begin.
func (p *player) atRest() bool {
	hero := p.frame.Player()
	return (!hero.Exists() || hero.AtRest()) && p.frame.Phase() != room.Dying && !p.machine.Busy(p.frame.View)
}

// position returns the player's, or zero under rules that have none.
func (p *player) position() room.Position {
	if hero := p.frame.Player(); hero.Exists() {
		return hero.Position()
	}
	return room.Position{}
}
