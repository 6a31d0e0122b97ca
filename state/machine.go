package state

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// dyingLeft counts the frames until a dying room has failed.
const dyingLeft room.IntField = "dying_left"

// Machine is one rule set under one chain of mutators. It never changes, so rooms on any goroutine may share it.
type Machine struct {
	rules      Rules
	mutators   []Mutator
	vocabulary commands.Vocabulary
	opening    opening
	// These say whether any kind has the hook.
	givesTurns, hearsArrivals, hearsBumps bool
	// playsOnly says that an active frame is Play and no more. Going straight to it saves a fifteenth of the work of verifying.
	playsOnly bool
	// In a game, stages are all its machines, vocabulary is theirs together, and heeded is this one's own.
	stages []*Machine
	heeded commands.Vocabulary
}

func newMachine(rules Rules, mutators []Mutator) *Machine {
	m := &Machine{rules: rules, mutators: mutators}
	if rules.Play == nil {
		m.rules.Play = turnsThenMove
	}
	m.playsOnly = len(mutators) == 0 && len(rules.Commands) == 0 && rules.Busy == nil
	hasPlayer := slices.ContainsFunc(rules.Kinds, func(k Kind) bool { return k.Player })
	for i := range rules.Kinds {
		kind := &rules.Kinds[i]
		m.givesTurns = m.givesTurns || kind.Turn != nil
		m.hearsArrivals = m.hearsArrivals || hasPlayer && kind.Arrive != nil
		m.hearsBumps = m.hearsBumps || hasPlayer && kind.Bump != nil
	}
	return m
}

func turnsThenMove(f *Frame) {
	f.Turns()
	if !f.Stopped() {
		f.Move()
	}
}

// Update plays one frame. In a room that has ended it changes nothing.
//
// A batch that cannot be played is refused, and leaves the room as it was. A hook that panics
// gives a [*PanicError], and leaves the room half played: restore it before using it again.
func (m *Machine) Update(r *Runner, batch commands.Batch) (err error) {
	f := &r.frame
	m = m.For(f.View)
	if d := loneDirection(batch); d != room.NoDirection {
		f.commands[0], f.batchLength, f.direction = batch[0], 1, d
	} else if err := m.takeBatch(f, batch); err != nil {
		return err
	}
	f.events = f.events[:0]
	f.outcome = outcome{}
	active := f.Phase() == room.Active
	if !active && f.Phase().Over() {
		return nil
	}
	if f.Frame() >= commands.MaxFrames {
		return fmt.Errorf("play has reached the %w of %d frames", commands.ErrLimit, commands.MaxFrames)
	}
	room.Drive(f.GameRoom).NextFrame()
	f.machine, f.lastOldID = m, f.LastID()

	played := false
	defer func() {
		if !played {
			err = panicError(f.Frame(), recover())
			f.scope = scope{}
		}
	}()
	switch {
	case active && m.playsOnly:
		m.rules.Play(f)
		f.end()
	case m.stages == nil:
		m.play(f)
		f.end()
	default:
		m.playInGame(f)
	}
	played = true
	return nil
}

// loneDirection picks out the usual batch, which needs no checking.
func loneDirection(batch commands.Batch) room.Direction {
	if len(batch) != 1 {
		return room.NoDirection
	}
	return directionNamed(batch[0])
}

func (m *Machine) takeBatch(f *Frame, batch commands.Batch) error {
	standard := f.setBatch(batch)
	if standard {
		return nil
	}
	err := m.CheckBatch(batch)
	if err == nil && m.stages != nil {
		m.dropUnheeded(f)
	}
	return err
}

// end sweeps the room. That comes last, so that handles hold for the whole frame.
func (f *Frame) end() { room.Drive(f.GameRoom).Sweep(f.announceEnd) }

func (m *Machine) play(f *Frame) {
	f.busy = m.busy(f.View)
	if f.Phase() == room.Dying {
		dying(f)
		return
	}
	m.mutateCommands(f)
	switch f.Phase() {
	case room.Waiting:
		m.waiting(f)
	case room.Active:
		m.active(f)
	case room.Dying, room.Failed, room.Cleared: // A mutator has seen to that.
	default:
		m.ownPhase(f)
	}
}

func (m *Machine) mutateCommands(f *Frame) {
	for i := range m.mutators {
		change := m.mutators[i].Commands
		if change == nil {
			continue
		}
		batch := change(f, f.Batch())
		if len(batch) > commands.MaxBatch {
			panic(m.CheckBatch(batch))
		}
		f.setBatch(batch)
	}
}

func (m *Machine) waiting(f *Frame) {
	if len(f.Batch()) > 0 {
		f.SetPhase(room.Active, "")
		f.Emit(Started, f.Player())
		m.active(f)
	}
}

func (m *Machine) active(f *Frame) {
	m.doCommands(f)
	if !f.Stopped() {
		m.rules.Play(f)
	}
	for i := range m.mutators {
		if turn := m.mutators[i].Turn; turn != nil && !f.Stopped() {
			turn(f)
		}
	}
}

func dying(f *Frame) {
	framesLeft := f.AddInt(f.Own(), dyingLeft, -1)
	if framesLeft == 0 {
		f.fail()
	}
}

func (m *Machine) ownPhase(f *Frame) {
	if err := m.CheckPhase(f.Phase()); err != nil {
		panic(err)
	}
	phase := &m.rules.Phases[m.phaseIndex(f.Phase())]
	if phase.Live {
		f.livePhase = phase.Name
	}
	if phase.Play != nil {
		phase.Play(f)
	}
	f.livePhase = ""
}

func (m *Machine) phaseIndex(phase room.Phase) int {
	return slices.IndexFunc(m.rules.Phases, func(p Phase) bool { return p.Name == phase })
}

// CheckPhase refuses a phase that is neither standard nor declared, as a snapshot from elsewhere may hold.
func (m *Machine) CheckPhase(phase room.Phase) error {
	standard := phase == room.Waiting || phase == room.Active || phase == room.Dying || phase.Over()
	if standard || phase == room.Between && m.stages != nil || m.phaseIndex(phase) >= 0 {
		return nil
	}
	return fmt.Errorf("rule set %q has no phase %q", m.rules.Name, phase)
}

// Busy reports whether a turn is under way in a room, so that waits are to be played before the next command.
// If the rule set's hook panics it returns false, and the next Update gives the error.
func (m *Machine) Busy(v room.View) bool {
	if m.stages != nil && v.Phase() == room.Between {
		return true
	}
	m = m.For(v)
	if m.rules.Busy == nil {
		return false
	}
	var panicked error
	defer catch(v.Frame(), &panicked)
	return m.busy(v)
}

// busy is never true while waiting, since waits would then change nothing.
func (m *Machine) busy(v room.View) bool {
	return m.rules.Busy != nil && v.Phase() != room.Waiting && !v.Phase().Over() && m.rules.Busy(v)
}

// Rules returns the rule set. Do not change what its lists hold.
func (m *Machine) Rules() Rules { return m.rules }
