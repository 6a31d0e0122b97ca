package search

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// prover plans a search that leaves out nothing. It rests on these rules:
//   - Only a batch's last direction counts, and whether it has shoot and power.
//   - While Lolo steps a direction does nothing, and a press does what it would do on his next turn at rest.
//   - His facing only aims shots and powers, and framers are alike.
type prover struct {
	// batches are by whether they have shoot and power, and then by direction.
	batches [2][2][room.Left + 1]commands.Batch
	ground  groundReader
}

func newProver(start room.View) *prover {
	p := &prover{ground: newGroundReader(start)}
	p.batches[0][0], p.batches[0][1] = hints.Aimed(), hints.Aimed(commands.Power)
	p.batches[1][0], p.batches[1][1] = hints.Aimed(commands.Shoot), hints.Aimed(commands.Shoot, commands.Power)
	return p
}

func proofPlan(start room.View) state.Plan {
	p, bounds := newProver(start), start.Layout().Bounds()
	// Finding what is out of reach floods the map. A large one can afford that once, and a huge one not at all.
	const largeTiles, hugeTiles = 32 * 32, 256 * 256
	tiles := bounds.Width * bounds.Height
	if tiles > hugeTiles {
		return state.Plan{Moves: p.moves, Key: p.key}
	}
	reach := newReach(start)
	firstFrame := start.Frame()
	estimate := func(v room.View) state.Estimate {
		affordable := tiles <= largeTiles || v.Frame() == firstFrame
		return state.Estimate{Hopeless: affordable && !reach.allowsWin(v, p.ground.key(v))}
	}
	return state.Plan{Moves: p.moves, Key: p.key, Estimate: estimate, Explain: reach.explain}
}

func (p *prover) moves(t state.Trial) {
	// A press that does nothing else still starts the room.
	waiting := t.Phase() == room.Waiting
	canShoot, canUsePower := waiting || t.Player().Int(shotsField) > 0, waiting || hasPower(t.View)
	for shoots := range 1 + count(canShoot) {
		for powers := range 1 + count(canUsePower) {
			for _, batch := range p.batches[shoots][powers] {
				t.Back()
				playToRest(t, batch)
				t.Keep()
			}
		}
	}
}

// playToRest plays a batch, and holds its direction until Lolo is at rest, so that a walk reads as one run.
// It reports whether play can go on.
func playToRest(t state.Trial, batch commands.Batch) bool {
	held := batch[:min(len(batch), 1)]
	if held.Has(commands.Shoot) || held.Has(commands.Power) {
		held = nil
	}
	alive := t.Play(batch)
	for alive && !t.Player().AtRest() {
		alive = t.Play(held)
	}
	return alive
}

func hasPower(v room.View) bool {
	for range v.Inventory(v.Player()) {
		return true
	}
	return false
}

// key holds every field that play changes and reads, but for a time limit's clock.
func (p *prover) key(v room.View) uint64 {
	lolo := v.Player()
	key := p.ground.key(v) + hints.Mix(1, flags(v.Phase() == room.Waiting, exitIsOpen(v), lolo.Bool(shootPressedField), lolo.Bool(powerPressedField)))
	shots, spawned := lolo.Int(shotsField), uint64(0)
	for e := range v.All() {
		switch e.Kind() {
		case loloKind:
		case framerKind:
			key += bodyKey(2, e)
		case heartKind:
			key += hints.Mix(3, int32(e.ID()))
			shots |= e.Int(shotsField)
		case shotKind, fireballKind, fireKind:
			// Their order counts, and their ids do not.
			spawned = entityKey(hints.Mix(hints.Mix(spawned, int32(e.KindIndex())), int32(e.Owner())), e)
		default:
			key += entityKey(hints.Mix(4, int32(e.ID())), e)
		}
	}
	if shots > 0 || hasPower(v) {
		key += hints.Mix(5, int32(lolo.Facing()))
	}
	return key + spawned + hints.Mix(bodyKey(6, lolo), lolo.Int(shotsField))
}

func placeKey(key uint64, place room.Cell) uint64 { return hints.Mix(key, place.Y<<16+place.X) }

func bodyKey(key uint64, e room.Entity) uint64 {
	d, pace, progress := e.Step()
	return hints.Mix(placeKey(key, e.Place()), int32(d)<<16|int32(pace)<<8|int32(progress))
}

func entityKey(key uint64, e room.Entity) uint64 {
	rolls := e.Kind() == almaKind && e.Bool(rollingField)
	mode := int32(slices.Index([]room.Mode{awake, asleep, egg, raft, away}, e.Mode()) + 1)
	key = hints.Mix(bodyKey(key, e), mode<<8|int32(e.Facing())<<4|flags(e.Active(), rolls))
	if e.Mode() == raft {
		key = hints.Mix(key, int32(e.Enum(driftField)[0])) // The directions differ in their first letters.
	}
	return hints.Mix(key, e.Int(timerField))
}

// groundReader digests the terrain, reading only the tiles that can change.
type groundReader struct{ tiles []room.Tile }

func newGroundReader(start room.View) groundReader {
	var g groundReader
	bounds, anywhere := start.Layout().Bounds(), hasPower(start) || start.Layout().Rules() != ownRules()
	for y := range bounds.Height {
		for x := range bounds.Width {
			t := room.Tile{X: x, Y: y}
			if terrain := start.Terrain(t); anywhere || terrain == newBridge || terrain == wornBridge || terrain == failingBridge {
				g.tiles = append(g.tiles, t)
			}
		}
	}
	return g
}

func (g groundReader) key(v room.View) (key uint64) {
	var packed int32
	for i, t := range g.tiles {
		packed = packed<<8 | int32(v.Terrain(t))
		if i%4 == 3 {
			key = hints.Mix(key, packed)
		}
	}
	return hints.Mix(key, packed)
}
