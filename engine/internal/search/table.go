package search

// Position numbers the keys of a [Table] in the order in which they were added, from 0.
type Position uint32

// MaxPositions is the most keys that a [Table] can hold.
const MaxPositions = 1 << 28

// Table numbers the positions that a search has met, by their keys. It holds no pointers, and takes 13 to 19 bytes for
// each position. The zero Table is empty. Any number of goroutines may call Find while none calls Add.
type Table struct {
	keys List[uint64]
	// slots is a hash table with linear probing, of 1<<bits entries. An entry is 0, or has a position plus 1 in its low
	// bits and a part of that position's hash above them. That part spares most probes from reading a key.
	slots []uint32
	bits  uint8
}

// Len returns the number of positions.
func (t *Table) Len() Position { return Position(t.keys.Len()) }

// Bytes returns the memory that the table holds.
func (t *Table) Bytes() int64 { return 8*int64(t.keys.Len()) + 4*int64(len(t.slots)) }

// locate returns the slot at which the probing for a key begins, and the high bits of its entry.
func (t *Table) locate(key uint64) (slot, check uint32) {
	// A rule set's own keys need not be well mixed.
	const odd = 0x9e3779b97f4a7c15
	hash := key * odd
	return uint32(hash >> (64 - t.bits)), uint32(hash>>32) << t.bits
}

// Find returns the position that has a key.
func (t *Table) Find(key uint64) (Position, bool) {
	if t.slots == nil {
		return 0, false
	}
	mask := uint32(len(t.slots) - 1)
	for slot, check := t.locate(key); t.slots[slot] != 0; slot = (slot + 1) & mask {
		entry := t.slots[slot]
		if index := entry&mask - 1; entry&^mask == check && *t.keys.At(index) == key {
			return Position(index), true
		}
	}
	return 0, false
}

// Add numbers a key that the table does not have.
func (t *Table) Add(key uint64) Position {
	if int(t.keys.Len()) >= len(t.slots)/4*3 {
		t.grow()
	}
	t.keys.Append(key)
	t.enter(t.keys.Len() - 1)
	return t.Len() - 1
}

func (t *Table) grow() {
	const firstBits = 6
	t.bits = max(t.bits+1, firstBits)
	t.slots = make([]uint32, 1<<t.bits)
	for index := range t.keys.Len() {
		t.enter(index)
	}
}

func (t *Table) enter(index uint32) {
	slot, check := t.locate(*t.keys.At(index))
	for t.slots[slot] != 0 {
		slot = (slot + 1) & uint32(len(t.slots)-1)
	}
	t.slots[slot] = check | (index + 1)
}
