package search

// Position numbers the keys of a [Table] in the order in which they were added, from 0.
type Position uint32

// MaxPositions is the most keys that a [Table] can hold.
const MaxPositions = 1 << 28

// golden is 2^64 divided by the golden ratio. Multiplying by it spreads keys evenly.
const golden = 0x9e3779b97f4a7c15

// Table numbers the positions that a search has met, by their keys. It holds no pointers, and takes 13 to 19 bytes for
// each position. The zero Table is empty.
type Table struct {
	keys List[uint64]
	// slots is a hash table with linear probing, of 1<<bits entries. An entry is 0, or has a position plus 1 in its low
	// bits and a part of that position's hash above them. That part spares most probes from reading a key.
	slots []uint32
	bits  uint8
	// prefetched keeps the compiler from dropping the reads of Prefetch.
	prefetched uint32
}

// Len returns the number of positions.
func (t *Table) Len() Position { return Position(t.keys.Len()) }

// Bytes returns the memory that the table holds.
func (t *Table) Bytes() int64 { return 8*int64(t.keys.Len()) + 4*int64(len(t.slots)) }

// locate returns the slot at which the probing for a key begins, and the high bits of its entry.
func (t *Table) locate(key uint64) (slot, check uint32) {
	// A rule set's own keys need not be well mixed.
	hash := key * golden
	return uint32(hash >> (64 - t.bits)), uint32(hash>>32) << t.bits
}

// Find returns the position that has a key.
func (t *Table) Find(key uint64) (Position, bool) {
	if t.slots == nil {
		return 0, false
	}
	position, _ := t.probe(key)
	return position - 1, position != 0
}

// probe returns a key's position plus 1, or else 0 and the empty slot that the key belongs in.
func (t *Table) probe(key uint64) (entry Position, slot uint32) {
	mask := uint32(len(t.slots) - 1)
	slot, check := t.locate(key)
	for ; t.slots[slot] != 0; slot = (slot + 1) & mask {
		if entry := t.slots[slot]; entry&^mask == check && *t.keys.At(entry&mask - 1) == key {
			return Position(entry & mask), slot
		}
	}
	return 0, slot
}

// Add returns the position of a key, and gives it the next one if it is new.
func (t *Table) Add(key uint64) (position Position, isNew bool) {
	if int(t.keys.Len()) >= len(t.slots)/4*3 {
		t.grow()
	}
	entry, slot := t.probe(key)
	if entry != 0 {
		return entry - 1, false
	}
	t.keys.Append(key)
	_, check := t.locate(key)
	t.slots[slot] = check | t.keys.Len()
	return t.Len() - 1, true
}

// Prefetch brings the slots of some keys into the processor's cache. The table must not be empty.
// Its loop has no branch, so the processor waits for all the slots at once, and not for one in each look-up.
func (t *Table) Prefetch(keys []uint64) {
	for _, key := range keys {
		slot, _ := t.locate(key)
		t.prefetched += t.slots[slot]
	}
}

func (t *Table) grow() {
	const firstBits = 6
	t.bits = max(t.bits+1, firstBits)
	t.slots = make([]uint32, 1<<t.bits)
	for index := range t.keys.Len() {
		slot, check := t.locate(*t.keys.At(index))
		for t.slots[slot] != 0 {
			slot = (slot + 1) & uint32(len(t.slots)-1)
		}
		t.slots[slot] = check | (index + 1)
	}
}

// Mix scrambles a number, so that the sums of different sets of mixed numbers differ.
func Mix(z uint64) uint64 {
	z = (z ^ z>>32) * golden
	z = (z ^ z>>29) * golden
	return z ^ z>>32
}
