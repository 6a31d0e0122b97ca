package room

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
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

func holderSalt(number uint64) uint64 { return mixing.Mix((number + 1) * mixing.Gamma) }

func roomSalt() uint64 { return holderSalt(0) }

func entitySalt(id ID) uint64 { return holderSalt(2 * uint64(id)) }

func tileSalt(t Tile) uint64 { return holderSalt(2*(uint64(t.Y)<<16+uint64(t.X)) + 1) }

// term is one field's share of the hash. Its salt is the sum of its holder's and its name's.
func term(salt, value uint64) uint64 {
	if value == 0 {
		return 0
	}
	return mixed(salt, value)
}

// mixed is the term of a value that cannot be zero.
func mixed(salt, value uint64) uint64 { return mixing.Mix(salt + value*mixing.Gamma) }

func (r *GameRoom) retally(salt, old, next uint64) { r.sum += term(salt, next) - term(salt, old) }

func hashedValue(f *fieldTable, value int32) uint64 {
	if f.fieldType == EnumType && value != 0 {
		return f.nameHashes[value]
	}
	return uint64(value)
}

func fieldsSum(list fieldTables, holderSalt uint64, values []int32) uint64 {
	var sum uint64
	for i := range list {
		sum += term(holderSalt+list[i].salt, hashedValue(&list[i], values[i]))
	}
	return sum
}

// entitySum is the share of one entity, but for its motionSum.
func (l *Layout) entitySum(e *record, values []int32) uint64 {
	kind, salt := &l.tables.kinds[e.kind], e.salt
	return term(salt+kindSalt, kind.hash) +
		term(salt+tagSalt, mixing.Name(l.file.tags[e.tag])) +
		term(salt+facingSalt, l.tables.directionHashes[e.facing]) +
		term(salt+modeSalt, kind.modeHashes[e.mode]) +
		term(salt+activeSalt, uint64(bit(e.active))) +
		term(salt+ownerSalt, uint64(e.owner)) +
		term(salt+carriedSalt, uint64(bit(e.carried))) +
		e.xShare + e.yShare + fieldsSum(kind.fields, salt, values)
}

// An axis's share is the term of its coordinate. Along a step, which changes that in every frame, it is the stepSum.
func (e *record) xTerm() uint64 { return term(e.salt+xSalt, uint64(e.place.X*CellPx)) }

func (e *record) yTerm() uint64 { return term(e.salt+ySalt, uint64(e.place.Y*CellPx)) }

// stepSum is the terms of an entity's step and pace.
func (l *Layout) stepSum(e *record) uint64 {
	return mixed(e.salt+stepSalt, l.tables.directionHashes[e.step]) + mixed(e.salt+paceSalt, uint64(e.pace))
}

// stepShare returns the share of the axis that its step is along.
func (e *record) stepShare() *uint64 {
	if e.dx != 0 {
		return &e.xShare
	}
	return &e.yShare
}

// deriveShares is for a record that is not in the running sum.
func (l *Layout) deriveShares(e *record) {
	e.xShare, e.yShare = e.xTerm(), e.yTerm()
	if e.step != NoDirection {
		*e.stepShare() = l.stepSum(e)
	}
}

func (r *GameRoom) reshare(share *uint64, next uint64) {
	r.sum += next - *share
	*share = next
}

// motionSum is what changes in every frame of a step, for the records whose bits are set. It is left out of the running sum,
// so that play which never asks for the hash does not pay for it, and other play pays half.
func motionSum(records []record, stepping uint64, now tick) (sum uint64) {
	for ; stepping != 0; stepping &= stepping - 1 {
		e := &records[bits.TrailingZeros64(stepping)]
		salt, place, delta := e.salt+xSalt, e.place.X, int32(e.dx)
		if delta == 0 {
			salt, place, delta = e.salt+ySalt, e.place.Y, int32(e.dy)
		}
		progress := now - e.began
		leftPx := CellPx - int32(CellPx*progress/tick(e.pace)) // As in position, which a shared helper would keep from being inlined.
		sum += term(salt, uint64(place*CellPx-delta*leftPx))
		sum += term(e.salt+progressSalt, uint64(progress))
	}
	return sum
}

// Hash returns the digest of the state. Writes keep it up to date, so it costs little whatever the room's size.
func (v View) Hash() Hash {
	r := v.r
	sum := r.sum + term(roomSalt()+frameSalt, uint64(r.frame))
	stepping, all := r.lists.Low(steppingSet)
	switch {
	case stepping == 0:
		return Hash(sum)
	case all:
		return Hash(sum + motionSum(r.records, stepping, r.now))
	}
	return Hash(sum + r.crowdMotionSum())
}

func (r *GameRoom) crowdMotionSum() (sum uint64) {
	for at := range r.lists.Each(steppingSet) {
		sum += motionSum(r.records[at:], 1, r.now)
	}
	return sum
}

// Rehash works the hash out afresh from every field's name and value. It is slow, and is there to test Hash against.
func (v View) Rehash() Hash {
	sum := term(roomSalt()+mixing.Name(frameField), uint64(v.r.frame))
	add := func(holderSalt uint64, facts []fact) {
		for _, f := range facts {
			if !f.zero {
				sum += term(holderSalt+mixing.Name(f.name), uint64(f.value.number)+mixing.Name(f.value.name))
			}
		}
	}
	facts := v.r.appendOwnFacts(nil)
	add(roomSalt(), facts)
	for t := range v.r.layout.tiles {
		facts = v.r.appendTileFacts(facts[:0], t)
		add(tileSalt(t), v.r.layout.splitObjectFacts(facts))
	}
	for e := range v.All() {
		facts = v.r.appendEntityFacts(facts[:0], e.at)
		add(entitySalt(e.ID()), facts)
	}
	return Hash(sum)
}
