package turn

import "github.com/puzzleroom/puzzleroom/internal/invariants"

// A trend is a way in which a plane can change.
type trend uint8

const (
	gains trend = iota
	losses
)

// A watch is the number of a set of rules, all of one word of the agenda, that sleep until one plane gains tiles, or loses some.
type watch int32

const noWatch watch = 0

// An agenda knows which rules are worth trying. A rule may be woken needlessly, but never sleeps through its chance.
type agenda struct {
	awake bitSet
	// sleepers has, for each plane and trend, the first of a chain of the watches that are not empty.
	sleepers  [][2]watch
	watches   []watchers
	sleepless bool
}

type watchers struct {
	rules uint64
	word  int32
	next  watch
}

func newAgenda(g *Game) agenda {
	a := agenda{
		awake:    make(bitSet, wordsFor(len(g.rules))),
		sleepers: make([][2]watch, g.planeCount),
		watches:  make([]watchers, len(g.watchedWords)),
	}
	a.awake.addRange(0, len(g.rules))
	for i, word := range g.watchedWords {
		a.watches[i].word = word
	}
	return a
}

// NeverSleep makes a new runner try every rule in every pass. It has effect only under the build tag "invariants".
func (r *Runner) NeverSleep() { r.sleepless = true }

// sleep sets a rule aside until a term may hold at more tiles than it does now.
func (a *agenda) sleep(rule int, t *term) {
	if invariants.Enabled && a.sleepless {
		return
	}
	at, w := patchOf(rule), &a.watches[t.watch]
	a.awake[at.word] &^= at.bits
	if w.rules == 0 {
		first := &a.sleepers[t.plane][t.invert&1]
		w.next, *first = *first, t.watch
	}
	w.rules |= at.bits
}

func (a *agenda) sleepOnAll(rule int, terms []term) {
	for i := range terms {
		a.sleep(rule, &terms[i])
	}
}

func (a *agenda) wake(p plane, on trend) {
	for next := a.sleepers[p][on]; next != noWatch; {
		w := &a.watches[next]
		a.awake[w.word] |= w.rules
		w.rules, next = 0, w.next
	}
	a.sleepers[p][on] = noWatch
}
