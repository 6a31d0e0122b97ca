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
	rules    Rules
	mutators []Mutator
	// These say whether any kind has the hook.
	givesTurns, hearsArrivals, hearsBumps bool
	// bare says that an active frame is Play and no more.
	bare bool
}

// Update plays one frame. In a room that has ended it changes nothing.
//
// A batch that cannot be played is refused, and leaves the room as it was. A hook that panics
// gives a [*PanicError], and leaves the room half played: restore it before using it again.
func (m *Machine) Update(f *Frame, batch commands.Batch) (err error) {
	if standard := f.setBatch(batch); !standard {
		if err := m.CheckBatch(batch); err != nil {
			return err
		}
	}
	active := f.Phase() == room.Active
	if f.events, f.moved = f.events[:0], false; !active && f.Phase().Over() {
		return nil
	}
	if f.Frame() >= commands.MaxFrames {
		return fmt.Errorf("play has reached the %w of %d frames", commands.ErrLimit, commands.MaxFrames)
	}
	f.NextFrame()
	f.machine, f.lastOldID = m, f.LastID()

	played := false
	defer func() {
		if !played {
			err = panicError(f.Frame(), recover())
		}
	}()
	if active && m.bare {
		m.rules.Play(f)
	} else {
		m.play(f)
	}
	f.Sweep(f.announceEnd) // Last, so that handles hold for the whole frame.
	played = true
	return nil
}

func (m *Machine) play(f *Frame) {
	if f.Phase() == room.Dying {
		dying(f)
		return
	}
	switch m.mutateCommands(f); f.Phase() {
	case room.Waiting:
		m.waiting(f)
	case room.Active:
		m.active(f)
	case room.Dying, room.Failed, room.Cleared: // A mutator has seen to that.
	default:
		m.ownPhase(f)
	}
}

// setBatch copies, so that mutators may change the batch and the caller's can stay on the stack.
// It reports whether the batch is plainly a good one.
func (f *Frame) setBatch(batch commands.Batch) (standard bool) {
	if len(batch) > len(f.commands) {
		return false
	}
	f.batchLength, f.direction, standard = len(batch), room.NoDirection, true
	for i, c := range batch {
		switch f.commands[i] = c; c {
		case commands.Up:
			f.direction = room.Up
		case commands.Right:
			f.direction = room.Right
		case commands.Down:
			f.direction = room.Down
		case commands.Left:
			f.direction = room.Left
		default:
			standard = standard && c.Standard()
		}
	}
	return standard
}

func (m *Machine) mutateCommands(f *Frame) {
	for i := range m.mutators {
		if change := m.mutators[i].Commands; change != nil {
			if batch := change(f, f.Batch()); !f.setBatch(batch) && len(batch) > commands.MaxBatch {
				panic(m.CheckBatch(batch))
			}
		}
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
	for i := range m.rules.Commands {
		if c := &m.rules.Commands[i]; c.Do != nil && f.Batch().Has(c.Name) && !f.Stopped() {
			c.Do(f)
		}
	}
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
	if f.AddInt(f.Own(), dyingLeft, -1) == 0 {
		f.fail()
	}
}

func (m *Machine) ownPhase(f *Frame) {
	if err := m.CheckPhase(f.Phase()); err != nil {
		panic(err)
	}
	if play := m.rules.Phases[m.phaseIndex(f.Phase())].Play; play != nil {
		play(f)
	}
}

func (m *Machine) phaseIndex(phase room.Phase) int {
	return slices.IndexFunc(m.rules.Phases, func(p Phase) bool { return p.Name == phase })
}

// CheckPhase refuses a phase that is neither standard nor declared, as a snapshot from elsewhere may hold.
func (m *Machine) CheckPhase(phase room.Phase) error {
	if phase == room.Waiting || phase == room.Active || phase == room.Dying || phase.Over() || m.phaseIndex(phase) >= 0 {
		return nil
	}
	return fmt.Errorf("rule set %q has no phase %q", m.rules.Name, phase)
}

// CheckBatch refuses a batch that is too long or holds an unknown command.
func (m *Machine) CheckBatch(batch commands.Batch) error {
	if len(batch) > commands.MaxBatch {
		return fmt.Errorf("the batch is past the %w of %d commands", commands.ErrLimit, commands.MaxBatch)
	}
	for _, c := range batch {
		if !c.Standard() && !slices.ContainsFunc(m.rules.Commands, func(own Command) bool { return own.Name == c }) {
			return fmt.Errorf("rule set %q has no command %.60q", m.rules.Name, c)
		}
	}
	return nil
}

// Rules returns the rule set. Do not change what its lists hold.
func (m *Machine) Rules() Rules { return m.rules }

// Commands returns the commands that the rule set adds, as a script's reader wants them.
func (m *Machine) Commands() []commands.Command {
	var names []commands.Command
	for _, c := range m.rules.Commands {
		names = append(names, c.Name)
	}
	return names
}

// HUD returns the rule set's counters, as the mutators leave them.
func (m *Machine) HUD(v room.View) []Gauge {
	var gauges []Gauge
	if m.rules.HUD != nil {
		gauges = m.rules.HUD(v, gauges)
	}
	for i := range m.mutators {
		if hud := m.mutators[i].HUD; hud != nil {
			gauges = hud(v, gauges)
		}
	}
	return gauges
}
