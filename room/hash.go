package room

import (
	"fmt"
	"strconv"
)

// Hash is the digest of one frame's state, the same on every platform. docs/formats.md defines it.
type Hash uint64

// String returns the hash as 16 hexadecimal digits.
func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// MarshalText writes the hash as String does.
func (h Hash) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (h *Hash) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil || len(text) != 16 {
		return fmt.Errorf("%.40q is not a hash of 16 hexadecimal digits", text)
	}
	*h = Hash(n)
	return nil
}

// gamma is SplitMix64's increment.
const gamma = 0x9e3779b97f4a7c15

// mix is SplitMix64's output function.
func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// nameKey is the mixed FNV-1a of a name, or 0 for none.
func nameKey(name string) uint64 {
	if name == "" {
		return 0
	}
	h := uint64(0xcbf29ce484222325)
	for i := range len(name) {
		h = (h ^ uint64(name[i])) * 0x100000001b3
	}
	return mix(h)
}

func holderKey(number uint64) uint64 { return mix((number + 1) * gamma) }

func roomKey() uint64 { return holderKey(0) }

func entityKey(id ID) uint64 { return holderKey(2 * uint64(id)) }

func tileKey(t Tile) uint64 { return holderKey(2*(uint64(t.Y)<<16+uint64(t.X)) + 1) }

// term is one field's share of the hash. Its key is the sum of its holder's and its name's.
func term(key, value uint64) uint64 {
	if value == 0 {
		return 0
	}
	return mix(key + value*gamma)
}

func (r *GameRoom) retally(key, old, next uint64) { r.sum += term(key, next) - term(key, old) }

func (f *field) hashed(value int32) uint64 {
	if f.Type == EnumType && value != 0 {
		return f.nameKeys[value]
	}
	return uint64(value)
}

func (l fieldList) sum(holderKey uint64, values []int32) uint64 {
	var sum uint64
	for i := range l {
		sum += term(holderKey+l[i].key, l[i].hashed(values[i]))
	}
	return sum
}

// entitySum is the share of one entity, but for its motionSum.
func (l *Layout) entitySum(e *record, values []int32) uint64 {
	kind, key := &l.kinds[e.kind], e.key
	return term(key+kindKey, kind.key) +
		term(key+tagKey, nameKey(l.tags[e.tag])) +
		term(key+facingKey, l.directionKeys[e.facing]) +
		term(key+modeKey, kind.modeKeys[e.mode]) +
		term(key+activeKey, uint64(bit(e.active))) +
		term(key+ownerKey, uint64(e.owner)) +
		term(key+carriedKey, uint64(bit(e.carried))) +
		e.stanceSum() + kind.fields.sum(key, values)
}

// stanceSum is the share of an entity's position and step, as far as they stay the same from frame to frame.
func (e *record) stanceSum() uint64 {
	p := e.place.Position()
	sum := term(e.key+xKey, uint64(p.X)) + term(e.key+yKey, uint64(p.Y))
	if e.step != NoDirection {
		sum += e.stepSum - term(e.axis(p))
	}
	return sum
}

// axis returns the key of the coordinate that its step changes, and that coordinate of a position.
func (e *record) axis(p Position) (key, value uint64) {
	if e.dx != 0 {
		return e.key + xKey, uint64(p.X)
	}
	return e.key + yKey, uint64(p.Y)
}

// motionSum is the share of a stepping entity that changes in every frame. It is left out of the running sum,
// so that play which never asks for the hash does not pay for it, and other play pays half.
func (e *record) motionSum(now tick) uint64 {
	return term(e.axis(e.position(now))) + term(e.key+progressKey, uint64(now-e.began))
}

// Hash returns the digest of the state. Writes keep it up to date, so it costs little whatever the room's size.
func (v View) Hash() Hash {
	r := v.r
	sum := r.sum + term(roomKey()+frameKey, uint64(r.frame))
	if !r.lists.Empty(steppingSet) {
		for at := range r.lists.Each(steppingSet) {
			sum += r.records[at].motionSum(r.now)
		}
	}
	return Hash(sum)
}

// Rehash works the hash out afresh from every field's name and value. It is slow, and is there to test Hash against.
func (v View) Rehash() Hash {
	sum := term(roomKey()+nameKey(frameField), uint64(v.r.frame))
	add := func(holderKey uint64, facts []fact) {
		for _, f := range facts {
			if !f.zero {
				sum += term(holderKey+nameKey(f.name), uint64(f.value.number)+nameKey(f.value.name))
			}
		}
	}
	facts := v.r.appendOwnFacts(nil)
	add(roomKey(), facts)
	for t := range v.r.layout.tiles {
		facts = v.r.appendTileFacts(facts[:0], t)
		add(tileKey(t), facts)
	}
	for e := range v.All() {
		facts = v.r.appendEntityFacts(facts[:0], e.at)
		add(entityKey(e.ID()), facts)
	}
	return Hash(sum)
}
