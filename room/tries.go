package room

import (
	"cmp"
	"errors"
	"math"

	"github.com/puzzleroom/puzzleroom/internal/invariants"
	"github.com/puzzleroom/puzzleroom/room/internal/mixing"
)

// The names of the room's fields in a game.
const (
	stageField       = "game_stage"
	livesField       = "game_lives"
	deathsField      = "game_deaths"
	carriedHighField = "game_carried_high"
	carriedLowField  = "game_carried_low"
)

// unknownCause tells a death that the rules gave no cause from a cleared room.
const unknownCause Cause = "died"

// standing is the state of a game beside that of its room. A try is one attempt at a stage.
type standing struct {
	lives, deaths int32
	// carried is the hash of the stage's first try as it began, if the rules carried anything into it, and otherwise 0.
	carried Hash
}

func (c *contents) appendGameFacts(facts []fact) []fact {
	if c.layout.game == nil {
		return facts
	}
	return append(facts,
		numberFact(stageField, c.layout.stage),
		numberFact(livesField, c.lives),
		numberFact(deathsField, c.deaths),
		numberFact(carriedHighField, uint32(c.carried>>32)),
		numberFact(carriedLowField, uint32(c.carried)))
}

// gameSum is their share of the hash.
func (c *contents) gameSum() uint64 {
	var buffer [5]fact
	var sum uint64
	for _, f := range c.appendGameFacts(buffer[:0]) {
		sum += term(roomSalt()+mixing.Name(f.name), uint64(f.value.number))
	}
	return sum
}

func (c *contents) setStanding(s standing) {
	c.sum -= c.gameSum()
	c.standing = s
	c.sum += c.gameSum()
}

// tryStart returns the state that a new try of this stage begins with.
func (c *contents) tryStart() *Snapshot {
	return cmp.Or(c.firstTry, c.layout.game.starts[c.layout.stage-1])
}

// AtTryStart reports whether a game is in the very state that a try of its stage begins with.
func (d Driver) AtTryStart() bool {
	if d.r.layout.game == nil {
		return false
	}
	first := d.r.tryStart().contents
	return d.r.sum-d.r.gameSum() == first.sum-first.gameSum()
}

// EndTry takes a game whose room has just ended to the phase [Between], if play goes on.
func (d Driver) EndTry() {
	r := d.r
	g := r.layout.game
	switch {
	case g == nil:
	case r.phase == Cleared && r.layout.stage < g.Stages():
		r.SetPhase(Between, "")
	case r.phase == Failed:
		r.setStanding(standing{lives: max(0, r.lives-1), deaths: r.deaths + 1, carried: r.carried})
		if g.Lives() == 0 || r.lives > 0 {
			r.SetPhase(Between, cmp.Or(r.cause, unknownCause))
		}
	}
}

// NextTry takes a game from [Between] to the next stage, or after a death to the same stage afresh. The frame number stays.
// In a new stage it calls carry, unless that is nil, with the room that was cleared.
func (d Driver) NextTry(carry func(cleared View)) {
	r := d.r
	switch {
	case r.layout.game == nil || r.phase != Between:
	case r.cause != "":
		r.beginTry(r.tryStart(), r.standing)
	case carry == nil:
		r.beginNextStage()
	default:
		r.carryOver(carry)
	}
	if invariants.Enabled {
		r.checkIndexes()
	}
}

func (r *GameRoom) beginTry(start *Snapshot, s standing) {
	frame := r.frame
	r.adopt(start.contents)
	r.matchStore()
	r.frame = frame
	r.setStanding(s)
}

func (r *GameRoom) beginNextStage() {
	r.beginTry(r.layout.game.starts[r.layout.stage], standing{lives: r.lives})
}

func (r *GameRoom) carryOver(carry func(cleared View)) {
	cleared := r.Clone()
	cleared.SetPhase(Cleared, "")
	r.beginNextStage()
	untouched := r.Hash()
	carry(cleared.View)
	if r.Hash() == untouched {
		return
	}
	first := r.Clone()
	first.frame = 0
	r.keepFirstTry(first)
	r.setStanding(standing{lives: r.lives, carried: first.Hash()})
}

// keepFirstTry takes over a room that nothing else holds.
func (c *contents) keepFirstTry(first *GameRoom) {
	c.firstTry = &Snapshot{contents: new(first.contents)}
	c.firstTry.contents.firstTry = c.firstTry // So that restoring it keeps it.
}

// applyToGame reports whether the name is one of a game's fields.
func (d draft) applyToGame(name string, v Value) (known bool, err error) {
	s := d.standing
	var valid bool
	switch name {
	case stageField:
		valid = v == numberValue(int64(d.layout.stage))
	case livesField:
		valid = v.within(0, int64(d.layout.game.Lives()))
		s.lives = int32(v.number)
	case deathsField:
		valid = v.within(0, int64(d.frame)+1)
		s.deaths = int32(v.number)
	case carriedHighField:
		valid = v.within(0, math.MaxUint32)
		s.carried = Hash(v.number)<<32 | s.carried&math.MaxUint32
	case carriedLowField:
		valid = v.within(0, math.MaxUint32)
		s.carried = s.carried&^math.MaxUint32 | Hash(v.number)
	default:
		return false, nil
	}
	if !valid {
		return true, errBadValue
	}
	d.setStanding(s)
	return true, nil
}

// checkStanding refuses a phase that the game could not be in.
func (c *contents) checkStanding() error {
	g := c.layout.game
	if g == nil {
		return nil
	}
	outOfLives := g.Lives() > 0 && c.lives == 0
	isLast := c.layout.stage == g.Stages()
	switch {
	case outOfLives != (c.phase == Failed):
		return errors.New("a game has failed when it is out of lives, and only then")
	case c.phase == Cleared && !isLast, c.phase == Between && c.cause == "" && isLast:
		return errors.New("a game is cleared when its last stage is, and only then")
	}
	return nil
}
