package search

import (
	"math/bits"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/eggerland/internal/search/relaxed"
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

	// regions is by the sketch's still.
	regions *hints.Table[relaxed.Regions]
	// situations holds the rank that each was given.
	situations *hints.Table[state.Estimate]
	// counts is of the situations that are alike in some way.
	counts hints.Counts
	// visits is of Lolo's places in each situation.
	visits hints.Counts
	// judged counts the states that were new to the search.
	judged int
}

func guidePlan(start room.View) state.Plan {
	bounds := start.Layout().Bounds()
	if tooBigToModel(start) {
		return state.Plan{Moves: newProver(start).moves, Estimate: beeline}
	}
	cells := uint32(4 * (bounds.Width + 4) * (bounds.Height + 4))
	current := func(t room.Tile) room.Direction { return pointing(room.Terrain(start.Layout().GridAt(currentsKey, t))) }
	g := &guide{
		sketch: sketch{ground: newGroundReader(start)}, extended: start.Layout().Rules() != ownRules(),
		model: relaxed.NewModel(bounds, current),
		steps: hints.Aimed(), shots: hints.Aimed(commands.Shoot), powers: hints.Aimed(commands.Power),
		regions: hints.NewTable[relaxed.Regions](23 - bits.Len32(cells)),
	}
	for _, warp := range start.Layout().Settings(warpsKey) {
		g.model.AddWarp(warp.Tile())
		g.sketch.hasWarps = true
	}
	return g.plan(0)
}

// plan forgets what earlier attempts have ranked, and keeps what they have worked out about the map.
func (g *guide) plan(attempt int32) state.Plan {
	g.style = styleOf(attempt)
	g.situations = hints.NewTable[state.Estimate](18)
	g.counts, g.visits = hints.NewCounts(19), hints.NewCounts(19)
	return state.Plan{Moves: g.moves, Key: g.key, Estimate: g.estimate, Next: func() state.Plan { return g.plan(attempt + 1) }}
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
		g.visits.Add(placeKey(s.still, s.Lolo))
	}
	rarest := visits
	for _, mover := range s.movers {
		rarest = min(rarest, g.visits.Add(here+mover))
	}
	if visits > 0 {
		estimate.Delay += (g.style.visits*hints.Log(visits)+moversWeight*hints.Log(rarest))/weightScale + g.style.revisitDelay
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
				isSet = true
			}
			region = g.model.Explore(regions, place, isLolo)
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

// judge ranks a situation by its cost, and puts it off for each way in which it is like those met before at that cost.
func (g *guide) judge(marks []uint64) state.Estimate {
	const powerWorth = 6
	s, w := &g.sketch, g.style.weights
	g.model.Set(&s.Scene)
	cost := g.model.Cost(g.style.fears)
	powers := s.Supplies.Hammers + s.Supplies.Bridges + s.Supplies.Arrows
	net := cost - g.style.shotWorth*s.Supplies.Shots - powerWorth*powers

	lane := hints.Mix(hints.Mix(uint64(min(s.heartsLeft, g.style.laneHearts)), s.Supplies.Shots), powers)
	if g.style.laneHearts == noLanes {
		lane = 0
	}
	class := hints.Mix(lane+s.hearts*uint64(count(g.style.byHearts)), net)
	crowd := g.counts.Add(class)
	rarest := crowd
	for _, mark := range marks {
		rarest = min(rarest, g.counts.Add(class+mark))
	}
	nearby := g.counts.Add(class + s.nearbyKey(g.style.nearCells))

	rank := w.cost*net + w.crowd*hints.Log(crowd) + w.rarity*hints.Log(rarest) + w.nearby*hints.Log(nearby)
	coin := int32(hints.Mix(s.still, g.style.attempt) & 1)
	return state.Estimate{Cost: cost, Delay: rank/weightScale + coin - cost, Lane: lane}
}
