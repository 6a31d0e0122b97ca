package room

func kindSet(kind uint16) int32 { return firstKindSet + int32(kind) }

// groupSet returns the set of no entity for a group that no kind is in.
func (t *tables) groupSet(group Group) int32 {
	for i, name := range t.groups {
		if name == group {
			return firstKindSet + int32(len(t.kinds)+i)
		}
	}
	return kindSet(0)
}

// kindNumber returns 0 for an unknown kind.
func (t *tables) kindNumber(name Kind) uint16 { return t.kindBuckets[t.kindBucket(name)] }

// kindBucket probes by a name's ends alone, since rules ask several times a frame and a Go map would hash all of it.
func (t *tables) kindBucket(name Kind) int {
	bucket := len(name)
	if bucket > 0 {
		bucket += 5*int(name[0]) + 3*int(name[bucket-1])
	}
	for ; ; bucket++ {
		bucket &= len(t.kindBuckets) - 1
		if number := t.kindBuckets[bucket]; number == 0 || t.kinds[number].Name == name {
			return bucket
		}
	}
}

func (t *tables) keyNumber(name KeyName) int {
	for i := range t.keys {
		if t.keys[i].Name == name {
			return i
		}
	}
	return -1
}

// terrain returns nil for an unknown glyph.
func (t *tables) terrain(glyph Terrain) *terrainTable {
	if number := t.terrainNumbers[glyph]; number != 0 {
		return &t.terrains[number-1]
	}
	return nil
}

func (t *tables) terrainNamed(name string) *terrainTable {
	for i := range t.terrains {
		if t.terrains[i].Name == name {
			return &t.terrains[i]
		}
	}
	return nil
}

func (k *kindTable) traits(mode uint8) Traits {
	if len(k.Modes) == 0 {
		return k.Traits
	}
	return k.Traits | k.Modes[mode].Traits
}

func (k *kindTable) mode(mode uint8) Mode {
	if len(k.Modes) == 0 {
		return ""
	}
	return k.Modes[mode].Name
}
