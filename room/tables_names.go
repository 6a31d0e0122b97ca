package room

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
func bucketOf(name string) int {
	if name == "" {
		return 0
	}
	return (len(name)<<3 ^ int(name[0]) ^ int(name[len(name)-1])<<1) & 63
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
