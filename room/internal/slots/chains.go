package slots

// Chains sorts slots by a key, each slot under one key at most. Slot 0 stands for none.
type Chains struct {
	heads []Slot
	links []link
}

// A chain's last link has no next, and its head's prev is that last one.
type link struct {
	prev, next Slot
	key        int32
}

// Reserve makes room for a key and a slot.
func (c *Chains) Reserve(key int32, slot Slot) {
	if missing := int(key) + 1 - len(c.heads); missing > 0 {
		c.heads = append(c.heads, make([]Slot, missing)...)
	}
	if missing := int(slot) + 1 - len(c.links); missing > 0 {
		c.links = append(c.links, make([]link, missing)...)
	}
}

// First returns the lowest slot under a key, or 0.
func (c *Chains) First(key int32) Slot {
	if int(key) >= len(c.heads) {
		return 0
	}
	return c.heads[key]
}

// Next returns the slot that follows one in its chain, or 0.
func (c *Chains) Next(slot Slot) Slot { return c.links[slot].next }

// Insert puts a slot under a key. It searches from the end, where new entities belong.
func (c *Chains) Insert(key int32, slot Slot) {
	head := c.heads[key]
	switch {
	case head == 0:
		c.heads[key], c.links[slot] = slot, link{prev: slot, key: key}
	case slot < head:
		c.heads[key], c.links[slot] = slot, link{prev: c.links[head].prev, next: head, key: key}
		c.links[head].prev = slot
	default:
		before := c.links[head].prev
		for before > slot {
			before = c.links[before].prev
		}
		after := c.links[before].next
		c.links[slot], c.links[before].next = link{prev: before, next: after, key: key}, slot
		if after == 0 {
			after = head
		}
		c.links[after].prev = slot
	}
}

// Remove takes a slot from under its key.
func (c *Chains) Remove(slot Slot) {
	gone := c.links[slot]
	head := c.heads[gone.key]
	if slot == head {
		c.heads[gone.key] = gone.next
	} else {
		c.links[gone.prev].next = gone.next
	}
	if gone.next != 0 {
		head = gone.next
	}
	c.links[head].prev = gone.prev
}

// Move takes a slot from under its key and puts it under another.
func (c *Chains) Move(slot Slot, key int32) {
	if c.links[slot].key != key && !c.MoveIfAlone(slot, key) {
		c.Remove(slot)
		c.Insert(key, slot)
	}
}

// MoveIfAlone is Move for the usual case, a slot that is alone under both keys. It is small enough to be inlined.
func (c *Chains) MoveIfAlone(slot Slot, key int32) bool {
	l, heads := &c.links[slot], c.heads
	if heads[key] != 0 || l.prev != slot {
		return false
	}
	heads[key] = slot
	heads[l.key] = 0
	l.key = key
	return true
}

// CopyFrom makes c equal to from, reusing its memory.
func (c *Chains) CopyFrom(from *Chains) {
	c.heads = append(c.heads[:0], from.heads...)
	c.links = append(c.links[:0], from.links...)
}

// Bytes returns the memory that the chains hold.
func (c *Chains) Bytes() int64 { return 4*int64(len(c.heads)) + 12*int64(len(c.links)) }
