package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// mostWaits is how many a busy room is given to come to rest, as in a script.
const mostWaits = 100_000

// player is the one room in which every search plays, and the count of their work.
type player struct {
	ctx     context.Context
	options Options
	machine *state.Machine
	frame   *state.Runner

	// origin is the state whose moves are being tried, and move the input since.
	origin      room.Snapshot
	originFrame room.Frame
	move        moveLog
	// stuck says that the move cannot go on, whatever the room's phase.
	stuck bool

	states int64
	frames int64
	// pauseStates is the count at which the present task is cut off.
	pauseStates int64
	// ended is ctx's error when that was last looked at, and err a fault in the rules.
	ended, err error
}

func newPlayer(ctx context.Context, eng *engine.Engine, options Options) *player {
	options.BudgetBytes = cmp.Or(options.BudgetBytes, DefaultBudgetBytes)
	options.BudgetStates = cmp.Or(options.BudgetStates, math.MaxInt64)
	return &player{
		ctx: ctx, options: options, machine: eng.Machine(), frame: state.NewRunner(eng.View().Clone()),
		move: moveLog{numbers: map[commands.Command]uint64{}}, ended: ctx.Err(), pauseStates: math.MaxInt64,
	}
}

// rules returns the present stage's.
func (p *player) rules() state.Rules { return p.machine.For(p.frame.View).Rules() }

// spent reports whether all searching is over.
func (p *player) spent() bool {
	return p.err != nil || p.ended != nil || p.states >= p.options.BudgetStates
}

// stopped reports whether the present task is.
func (p *player) stopped() bool { return p.spent() || p.states >= p.pauseStates }

func (p *player) stopReason() Reason {
	switch {
	case p.ended == nil:
		return OutOfStates
	case errors.Is(p.ended, context.DeadlineExceeded):
		return OutOfTime
	}
	return Interrupted
}

func (p *player) report(stage room.Stage, hud []state.Gauge) {
	if p.options.Report != nil {
		p.options.Report(Progress{States: p.states, Stage: stage, HUD: hud})
	}
	p.ended = p.ctx.Err()
}

// alive reports whether more frames could clear the present room. No hook runs while it is dying.
func (p *player) alive() bool {
	phase := p.frame.Phase()
	return !p.stuck && (phase == room.Active || phase != room.Dying && phase != room.Between && !phase.Over())
}

// begin makes a state the origin.
func (p *player) begin(packed room.Snapshot) {
	p.frame.Restore(&packed)
	p.frame.Save(&p.origin)
	p.originFrame = p.frame.Frame()
	p.move.reset()
	p.stuck = false
}

// back returns to the origin.
func (p *player) back() {
	if !p.move.empty() {
		p.frame.Restore(&p.origin)
		p.move.reset()
	}
	p.stuck = false
}

func (p *player) bans(c commands.Command) bool {
	return slices.Contains(p.options.Without, c) || slices.Contains(p.options.Without, c.Name())
}

// playTurn plays a batch, and waits until the room is at rest.
func (p *player) playTurn(batch commands.Batch) {
	if len(p.options.Without) > 0 && slices.ContainsFunc(batch, p.bans) {
		p.stuck = true
		return
	}
	p.play(batch)
	p.settle()
}

// settle gets stuck in a turn that would never end, since no script could go on from there either.
func (p *player) settle() {
	const usualWaits = 8
	// A loop comes back to the state that was marked last, once the marks are further apart than it is long.
	var mark uint64
	var work int64
	nextMark := usualWaits
	for waits := 0; p.alive() && p.machine.Busy(p.frame.View); waits++ {
		if waits == mostWaits || p.stopped() || waits > usualWaits && p.frame.Key() == mark {
			p.stuck = true
			return
		}
		if waits == nextMark {
			mark = p.frame.Key()
			nextMark *= 2
		}
		p.play(nil)
		work += p.frame.Work()
		p.stuck = p.stuck || work > state.MaxWork
	}
}

func (p *player) play(batch commands.Batch) {
	if p.err != nil {
		p.stuck = true
		return
	}
	if err := p.machine.Update(p.frame, batch); err != nil {
		p.stuck = true
		// A frame that is past a limit cannot be played by anyone, but others may be.
		if !errors.Is(err, commands.ErrLimit) {
			p.err = err
		}
	}
	p.move.add(batch)

	const framesBetweenYields = 4096
	p.frames++
	if p.frames%framesBetweenYields == 0 {
		runtime.Gosched() // WebAssembly has one thread, on which no deadline would ever pass otherwise.
	}
	p.ended = p.ctx.Err()
}
