package eggerland

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/relaxed"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// guide searches on two levels. A situation is where the things that stand still are, and the regions that Lolo
// and the roaming monsters are in. It is ranked once, by its cost and by how new it is. Within it each place
// is visited once at that rank, and again, with the monsters elsewhere, later and later.
type guide struct {
	style  style
	sketch sketch
	model  *relaxed.Model
	// extended says that the rules may hold more than the guide knows of.
	extended bool

	steps, shots, powers [room.Left + 1]commands.Batch

	regions    hints.Table[relaxed.Regions]
	situations hints.Table[state.Estimate]
	met        hints.Table[struct{}]
	counts     hints.Counts
	visits     hints.Counts
	// judged counts the states that were new to the search.
	judged int
}

// style is what one attempt does differently from the next.
type style struct {
	// wholeTiles has Lolo stop only on tiles.
	wholeTiles bool
	// wary counts the cost of what wakes with the last heart.
	wary bool
	// The weights of a situation's cost, of its rarest mark, of the crowd at its cost, and of a repeated visit.
	cost, rarity, crowd, repeat int32
	seed                        uint64
}

func guidePlan(start room.View, attempt int) state.Plan {
	bounds := start.Layout().Bounds()
	cells := uint32(4 * (bounds.Width + 4) * (bounds.Height + 4))
	g := &guide{
		style: styleOf(attempt), sketch: sketch{ground: newGroundReader(start)}, extended: start.Layout().Rules() != ownRules(),
		model: relaxed.NewModel(bounds, func(t room.Tile) room.Direction { return current(start, t) }),
		steps: hints.Aimed(), shots: hints.Aimed(commands.Shoot), powers: hints.Aimed(commands.Power),
		regions: hints.NewTable[relaxed.Regions](23 - bits.Len32(cells)), situations: hints.NewTable[state.Estimate](18),
		met: hints.NewTable[struct{}](18), counts: hints.NewCounts(19), visits: hints.NewCounts(19),
	}
	return state.Plan{Moves: g.moves, Key: g.key, Estimate: g.estimate}
}

func (g *guide) key(v room.View) uint64 {
	g.sketch.read(v)
	return g.keyAt(g.sketch.Lolo) + uint64(count(v.Phase() == room.Waiting))
}

func (g *guide) keyAt(place room.Cell) uint64 { return placeKey(g.sketch.still+g.sketch.motion, place) }

func (g *guide) estimate(v room.View) state.Estimate {
	s := &g.sketch
	g.met.At(g.key(v))
	g.judged++
	situation, regions := g.situation()
	known, found := g.situations.At(situation)
	if !found {
		*known = g.judge(regions)
	}
	estimate := *known
	here := placeKey(situation, s.Lolo)
	visits := g.visits.Add(here)
	rarest := visits
	for _, mover := range s.movers {
		rarest = min(rarest, g.visits.Add(here+mover))
	}
	if visits > 0 {
		estimate.Delay += (g.style.repeat*hints.Log(visits)+tune("pair", 8)*hints.Log(rarest))/4 + tune("again", 16)
	}
	return estimate
}

// situation returns its key, and the marks of its regions, which follow the sketch's own.
func (g *guide) situation() (key uint64, marks []uint64) {
	s := &g.sketch
	regions, found := g.regions.At(s.still)
	if !found {
		regions.Forget()
	}
	key, marks = s.still, s.marks
	isSet := false
	add := func(name uint64, place room.Cell, isLolo bool) {
		region := g.model.Known(regions, place, isLolo)
		if region == 0 {
			if !isSet {
				g.model.Set(&s.Scene)
			}
			region, isSet = g.model.Explore(regions, place, isLolo), true
		}
		marks = append(marks, hints.Mix(name, region))
		key += hints.Mix(name, region)
	}
	add(0, s.Lolo, true)
	for _, t := range s.Things {
		if t.Role == relaxed.Roamer || t.Role == relaxed.Patrol {
			add(uint64(t.Role)<<8+uint64(t.Threat), t.Place, false)
		}
	}
	s.marks = marks[:len(s.marks)]
	return key, marks
}

func (g *guide) judge(marks []uint64) state.Estimate {
	s := &g.sketch
	g.model.Set(&s.Scene)
	cost := g.model.Cost(g.style.wary)
	have := s.Supplies
	thrift := tune("shot", 2)*have.Shots + tune("power", 6)*(have.Hammers+have.Bridges+have.Arrows)
	class := hints.Mix(s.hearts*uint64(tune("byhearts", 1)), cost-thrift)
	crowd := g.counts.Add(class)
	rarest := crowd
	for _, mark := range marks {
		rarest = min(rarest, g.counts.Add(class+mark))
	}
	rank := (g.style.cost*(cost-thrift) + g.style.rarity*hints.Log(rarest) + g.style.crowd*hints.Log(crowd)) / 4
	rank += int32(hints.Mix(s.still, int32(g.style.seed)) % uint64(tune("noise", 8)))
	return state.Estimate{Cost: cost, Delay: rank - cost}
}

func styleOf(attempt int) style {
	return style{
		wholeTiles: tune("tiles", count(attempt%3 == 0)) == 1, wary: tune("wary", count(attempt%2 == 0)) == 1,
		cost: tune("cost", 24), rarity: tune("rarity", 8), crowd: tune("crowd", 2), repeat: tune("repeat", 4), seed: uint64(attempt) + uint64(tune("seed", 0)),
	}
}
