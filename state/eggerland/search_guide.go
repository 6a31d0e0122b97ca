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

	regions    *hints.Table[relaxed.Regions]
	situations *hints.Table[state.Estimate]
	counts     hints.Counts
	visits     hints.Counts
	// judged counts the states that were new to the search.
	judged int
}

// grain is where Lolo may stop.
type grain int32

const (
	onTiles grain = iota
	// byThings is on tiles, after each push, and in line with what has been pushed off a tile.
	byThings
	anywhere
)

// style is what one attempt does differently from the next.
type style struct {
	grain grain
	// hasty leaves out going back to a place while only timers run.
	hasty bool
	// wary counts the cost of what wakes with the last heart.
	wary bool
	// The weights of a situation's cost, of its rarest mark, of the crowd at its cost, and of a repeated visit.
	cost, rarity, crowd, repeat, stage, again, noise, whim, shot int32
	byHearts                                                     bool
	seed                                                         uint64
}

func guidePlan(start room.View, attempt int) state.Plan {
	bounds := start.Layout().Bounds()
	if tooBigToModel(start) {
		return state.Plan{Moves: newProver(start).moves, Estimate: beeline}
	}
	cells := uint32(4 * (bounds.Width + 4) * (bounds.Height + 4))
	g := &guide{
		style: styleOf(attempt), sketch: sketch{ground: newGroundReader(start)}, extended: start.Layout().Rules() != ownRules(),
		model: relaxed.NewModel(bounds, func(t room.Tile) room.Direction { return current(start, t) }),
		steps: hints.Aimed(), shots: hints.Aimed(commands.Shoot), powers: hints.Aimed(commands.Power),
		regions: hints.NewTable[relaxed.Regions](23 - bits.Len32(cells)), situations: hints.NewTable[state.Estimate](18),
		counts: hints.NewCounts(19), visits: hints.NewCounts(19),
	}
	for _, warp := range start.Layout().Settings(warpsKey) {
		g.model.AddWarp(warp.Tile())
		g.sketch.hasWarps = true
	}
	return state.Plan{Moves: g.moves, Key: g.key, Estimate: g.estimate}
}

func (g *guide) key(v room.View) uint64 {
	g.sketch.read(v)
	return placeKey(g.sketch.still+g.sketch.motion, g.sketch.Lolo) + uint64(count(v.Phase() == room.Waiting))
}

func (g *guide) estimate(v room.View) state.Estimate {
	s := &g.sketch
	s.read(v)
	g.judged++
	situation, regions := g.situation()
	known, found := g.situations.At(situation)
	if !found {
		*known = g.judge(regions)
	}
	estimate := *known
	here := placeKey(situation, s.Lolo)
	visits := g.visits.Add(here)
	if !s.lively {
		g.visits.At(placeKey(s.still, s.Lolo))
	}
	rarest := visits
	for _, mover := range s.movers {
		rarest = min(rarest, g.visits.Add(here+mover))
	}
	if visits > 0 {
		estimate.Delay += (g.style.repeat*hints.Log(visits)+8*hints.Log(rarest))/4 + g.style.again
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
	thrift := g.style.shot*have.Shots + 6*(have.Hammers+have.Bridges+have.Arrows)
	class := hints.Mix(s.hearts*uint64(count(g.style.byHearts)), cost-thrift)
	for _, t := range s.Things {
		if t.Role == relaxed.Heart {
			thrift += int32(placeKey(g.style.seed, t.Place) % uint64(g.style.whim+1))
		}
	}
	crowd := g.counts.Add(class)
	rarest := crowd
	for _, mark := range marks {
		rarest = min(rarest, g.counts.Add(class+mark))
	}
	rank := (g.style.cost*(cost-thrift) + g.style.rarity*hints.Log(rarest) + g.style.crowd*hints.Log(crowd)) / 4
	rank += g.style.stage * hints.Log(g.counts.Add(s.shotsKey()+1)) / 4
	rank += int32(hints.Mix(s.still, int32(g.style.seed)) % uint64(g.style.noise))
	return state.Estimate{Cost: cost, Delay: rank - cost}
}

func styleOf(attempt int) style {
	seed := hints.Mix(0, int32(attempt))
	draws := int32(0)
	pick := func(among ...int32) int32 {
		draws++
		return among[hints.Mix(seed, draws)%uint64(len(among))]
	}
	return style{
		seed: seed, grain: grain(pick(0, 1, 1, 2)), hasty: pick(1, 1, 0) == 1, wary: pick(0, 1) == 1, byHearts: pick(0, 1) == 1,
		cost: pick(12, 24, 48), rarity: pick(3, 8), crowd: pick(0, 3), stage: pick(0, 10),
		repeat: pick(2, 8), again: pick(8, 48), noise: pick(2, 8), whim: pick(0, 10),
		shot: pick(1, 6),
	}
}
