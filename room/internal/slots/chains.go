package slots

// Chains sorts slots by a key, each slot under one key at most. Slot 0 stands for none.
type Chains struct {
	heads []Slot
	links []link
}

// A chain's last link has no next, and its head's prev is that last one.
type link struct{ prev, next Slot }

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
		c.heads[key], c.links[slot] = slot, link{prev: slot}
	case slot < head:
		c.heads[key], c.links[slot] = slot, link{prev: c.links[head].prev, next: head}
		c.links[head].prev = slot
	default:
		before := c.links[head].prev
		for before > slot {
			before = c.links[before].prev
		}
		after := c.links[before].next
		c.links[slot], c.links[before].next = link{prev: before, next: after}, slot
		if after == 0 {
			after = head
		}
		c.links[after].prev = slot
	}
}

// Remove takes a slot from under its key.
func (c *Chains) Remove(key int32, slot Slot) {
	head, gone := c.heads[key], c.links[slot]
	if slot == head {
		c.heads[key] = gone.next
	} else {
		c.links[gone.prev].next = gone.next
	}
	if gone.next != 0 {
		head = gone.next
	}
	c.links[head].prev = gone.prev
}

// Move takes a slot from under one key and puts it under another.
func (c *Chains) Move(from, to int32, slot Slot) {
	// Most often it is alone under both, and its link can stay as it is.
	if c.heads[to] == 0 && c.links[slot].prev == slot {
		c.heads[from], c.heads[to] = 0, slot
		return
	}
	c.Remove(from, slot)
	c.Insert(to, slot)
}

// CopyFrom makes c equal to from, reusing its memory.
func (c *Chains) CopyFrom(from *Chains) {
	c.heads = append(c.heads[:0], from.heads...)
	c.links = append(c.links[:0], from.links...)
}

// Bytes returns the memory that the chains hold.
func (c *Chains) Bytes() int64 { return 4*int64(len(c.heads)) + 8*int64(len(c.links)) }
