// Package hints holds what the built-in rule sets' search plans have in common.
package hints

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Invulnerable names the mutator under which nothing kills.
func Invulnerable() room.Ref { return room.Ref{Name: "invulnerable", Version: 1} }

// BuiltInMutators returns the mutators that the built-in proofs allow for.
func BuiltInMutators() []room.Ref {
	return []room.Ref{Invulnerable(), {Name: "mirrored", Version: 1}, {Name: "time-limit", Version: 1}}
}

// StandardCommands returns those that every rule set accepts.
func StandardCommands() []commands.Command {
	return []commands.Command{commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power, commands.GiveUp}
}

// Aimed returns, for each direction and for none, the batch of that direction and some more commands.
func Aimed(more ...commands.Command) [room.Left + 1]commands.Batch {
	batches := [room.Left + 1]commands.Batch{
		room.Up: {commands.Up}, room.Right: {commands.Right}, room.Down: {commands.Down}, room.Left: {commands.Left},
	}
	for d := range batches {
		batches[d] = append(batches[d], more...)
	}
	return batches
}

// Mix folds a number into a key. Sums of its results are keys of sets.
func Mix(key uint64, n int32) uint64 {
	z := key*0xd1342543de82ef95 + uint64(n) + 0x9e3779b97f4a7c15
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	z = (z ^ z>>32) * 0xd6e8feb86659fd93
	return z ^ z>>32
}

// Doubling is what [Log] grows by when its argument doubles.
const Doubling = 16

// Log returns about Doubling times the binary logarithm of n+1.
func Log(n int32) int32 {
	whole := bits.Len32(uint32(n+1)) - 1
	return int32(whole)*Doubling + int32(uint64(n+1)*Doubling>>whole) - Doubling
}

// Table maps keys to values in bounded memory: a key that is put in may push an older one out.
type Table[V any] struct {
	slots           []slot[V]
	puts, mostSlots int
}

type slot[V any] struct {
	key   uint64
	value V
}

// NewTable returns a table that starts small, and grows to 1<<sizeBits slots.
func NewTable[V any](sizeBits int) *Table[V] {
	const firstBits = 12
	return &Table[V]{slots: make([]slot[V], 1<<min(sizeBits, firstBits)), mostSlots: 1 << sizeBits}
}

func (t *Table[V]) slot(key uint64) *slot[V] { return &t.slots[key&uint64(len(t.slots)-1)] }

// At returns a key's value, and whether the key was there. If not, it is now, with whatever value its slot had.
// The pointer is good until the next call.
func (t *Table[V]) At(key uint64) (value *V, found bool) {
	if s := t.slot(key); s.key == key {
		return &s.value, true
	}
	t.puts++
	if len(t.slots) < t.mostSlots && t.puts > len(t.slots)/8 {
		t.grow()
	}
	s := t.slot(key)
	s.key = key
	return &s.value, false
}

func (t *Table[V]) grow() {
	old := t.slots
	t.slots = make([]slot[V], min(4*len(old), t.mostSlots))
	for _, s := range old {
		if s.key != 0 {
			*t.slot(s.key) = s
		}
	}
}

// Has reports whether a key is there.
func (t *Table[V]) Has(key uint64) bool { return t.slot(key).key == key }

// Counts tells how often each key was met, but forgets some as a [Table] does.
type Counts struct{ *Table[int32] }

// NewCounts returns counts for up to 1<<sizeBits keys.
func NewCounts(sizeBits int) Counts { return Counts{NewTable[int32](sizeBits)} }

// Add counts a key, and returns how often it was met before.
func (c Counts) Add(key uint64) int32 {
	count, found := c.At(key)
	if !found {
		*count = 0
	}
	*count++
	return *count - 1
}
