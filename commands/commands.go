// Package commands holds a player's input: commands, the batch of them that
// makes one frame, and the script notation that spells batches out.
package commands

import (
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/limit"
)

// Command is one thing that a player asks for. It is an open name: a rule set may add its own.
// Its arguments, if it has any, follow colons, as in "goto:5:2".
type Command string

// The commands that every rule set accepts. Their one argument, which is left out for the first player, is a [Seat].
const (
	Up     Command = "up"
	Down   Command = "down"
	Left   Command = "left"
	Right  Command = "right"
	Shoot  Command = "shoot"
	Power  Command = "power"
	GiveUp Command = "giveup"
)

// wait spells the empty batch.
const wait = "wait"

// Standard reports whether c is one of those, with no argument.
func (c Command) Standard() bool {
	switch c {
	case Up, Down, Left, Right, Shoot, Power, GiveUp:
		return true
	}
	return false
}

// Frame is a frame's number, or a count of frames.
type Frame uint64

const (
	// MaxFrames is the length of the longest script, solution or replay.
	MaxFrames Frame = 100_000_000
	// MaxBatch is the most commands that one batch may hold.
	MaxBatch = 64
)

// ErrLimit is matched, with [errors.Is], by every error of this module that comes from passing a limit.
var ErrLimit = limit.Err

// Batch is the commands of one frame, in the order given. An empty batch waits.
type Batch []Command

// Has reports whether the batch holds c.
func (b Batch) Has(c Command) bool { return slices.Contains(b, c) }

// String returns the batch as a script token, such as "up+shoot" or "wait".
func (b Batch) String() string {
	if len(b) == 0 {
		return wait
	}
	var token strings.Builder
	for i, c := range b {
		if i > 0 {
			token.WriteByte('+')
		}
		token.WriteString(string(c))
	}
	return token.String()
}
