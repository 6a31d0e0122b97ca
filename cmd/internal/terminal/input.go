package terminal

import (
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/commands"
)

// A terminal reports no release, only a key's repeats. They are told from taps by their pace.
const (
	// slowestRepeat is a little above the slowest default of the common systems, and below what a finger does.
	slowestRepeat = 100 * time.Millisecond
	// burstGap is too short for either: such keys were pasted, or bunched up on a slow line.
	burstGap = 5 * time.Millisecond
	// repeatSlack allows for a repeat that comes late.
	repeatSlack = 20 * time.Millisecond
	// mostTaps bounds how far play can lag behind the keys.
	mostTaps = 64
)

// key is a character, or a name such as "left" or "ctrl+s".
type key string

func keyName(event *tcell.EventKey) key {
	if event.Key() == tcell.KeyRune && event.Rune() == ' ' {
		return "space"
	}
	if event.Key() == tcell.KeyRune && event.Modifiers()&^tcell.ModShift == 0 {
		return key(event.Rune())
	}
	// A control key is spelt one way if the terminal reports the modifier, and another if not.
	return key(strings.Replace(strings.ToLower(event.Name()), "ctrl-", "ctrl+", 1))
}

type keystroke struct {
	key key
	at  time.Time
	// period is the time between repeats, and 0 for a tap.
	period time.Duration
}

func (k keystroke) repeat() bool { return k.period > 0 }

// keyboard tells repeats from taps.
type keyboard struct{ last keystroke }

func (k *keyboard) read(name key, now time.Time) keystroke {
	stroke := keystroke{key: name, at: now}
	switch gap := now.Sub(k.last.at); {
	case name != k.last.key || gap > slowestRepeat:
	case gap < burstGap:
		stroke.period = k.last.period
	default:
		stroke.period = gap
	}
	k.last = stroke
	return stroke
}

// inputQueue holds commands until the frame in which they can act. Every tap is played, in order.
// A repeat counts only until the next one is due, so that walking stops when the key is let go.
type inputQueue struct {
	taps      []commands.Batch
	held      commands.Batch
	heldUntil time.Time
}

func (q *inputQueue) add(batch commands.Batch, stroke keystroke) {
	if stroke.repeat() {
		q.held, q.heldUntil = batch, stroke.at.Add(stroke.period+repeatSlack)
		return
	}
	q.held = nil
	if len(q.taps) < mostTaps {
		q.taps = append(q.taps, batch)
	}
}

// next returns one frame's batch, and whether a key gave it. A direction waits until its player is at rest, since it
// would be lost in mid-step.
func (q *inputQueue) next(now time.Time, atRest func(commands.Seat) bool) (batch commands.Batch, pressed bool) {
	ready := func(batch commands.Batch) bool {
		return !slices.ContainsFunc(batch, func(c commands.Command) bool { return isDirection(c.Name()) && !atRest(c.Seat()) })
	}
	switch {
	case len(q.taps) > 0 && ready(q.taps[0]):
		batch, q.taps = q.taps[0], q.taps[1:]
		return batch, true
	case len(q.taps) == 0 && q.held != nil && now.Before(q.heldUntil) && ready(q.held):
		batch, q.held = q.held, nil
		return batch, true
	}
	return nil, false
}

func isDirection(c commands.Command) bool {
	return c == commands.Up || c == commands.Down || c == commands.Left || c == commands.Right
}
