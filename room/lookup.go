package room

// kindSet takes a kind's number, which counts from 1.
func kindSet(kind uint16) int32 { return beforeKindSets + int32(kind) }

// kindNumber returns 0 for an unknown kind.
func (t *tables) kindNumber(name Kind) uint16 {
	return uint16(max(0, t.kindSets.set(string(name))-beforeKindSets))
}

// nameTable finds a kind's or a group's set. Rules ask several times a frame, and a Go map would hash the whole name.
type nameTable struct {
	// quick holds each name whose bucket was free, and overflow the few others.
	quick    [64]namedSet
	overflow []namedSet
}

type namedSet struct {
	name string
	set  int32
}

// bucketOf is cheap enough for the compiler to work out for a constant.
func bucketOf(name string) uint8 {
	if name == "" {
		return 0
	}
	return uint8(uint32(len(name))<<3^uint32(name[0])^uint32(name[len(name)-1])<<1) % 64
}

func (t *nameTable) add(name string, set int32) {
	if entry := &t.quick[bucketOf(name)]; entry.set == emptySet {
		*entry = namedSet{name, set}
	} else {
		t.overflow = append(t.overflow, namedSet{name, set})
	}
}

// set returns emptySet for an unknown name.
func (t *nameTable) set(name string) int32 {
	entry := &t.quick[bucketOf(name)]
	for i := 0; entry.name != name; i++ {
		if i == len(t.overflow) {
			return emptySet
		}
		entry = &t.overflow[i]
	}
	return entry.set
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
