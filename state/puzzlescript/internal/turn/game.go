// Package turn plays the turns of a compiled PuzzleScript game.
//
// The level is held as planes: sets of tiles, a bit for each. There is a plane for each object, for each movement on
// each layer, and for each set of objects that a rule asks about. So every test in a rule is one term, "the tile this many
// cells along is in that plane", and a rule tests 64 tiles at once with a shift and an AND for each term.
//
// A rule that finds nothing to do sleeps until one of the planes that stopped it changes. Sleep only saves time:
// neither what a turn does nor the work that it is charged depends on the turns before it.
package turn

import (
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"

	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

type (
	object   = program.Object
	movement = program.Movement
)

// A plane is the number of a set of tiles. An object's plane has the object's number.
type plane int32

// A Game is a program laid out for play. It never changes, so runners on any goroutine may share it.
type Game struct {
	program    *program.Program
	names      []string
	planeCount plane
	objects    []objectInfo
	layers     []layer
	fits       []fit

	rules []rule
	// groups has the early groups, then the late ones, then an empty one that marks the end.
	groups      []group
	early, late []span
	// rigidGroups has the groups that hold a rigid rule.
	rigidGroups []int32
	// watchedWords has, for each watch, the word of the agenda that holds its rules.
	watchedWords []int32
	mostParts    int
	// writtenRules is one more than the greatest [program.Rule.Written].
	writtenRules int

	player      filter
	playerParts []playerPart
	goals       []goal
	sounds      []sound
	stuckSounds []stuckSound

	// bulk measures what it costs to lay the rules out.
	bulk           int64
	hasCheckpoints bool
	// drifts says that late rules start movements, which then outlast the turn.
	drifts bool
	// tidy says that a layer of a tile can never hold two objects or two movements, which lets rules be simplified.
	tidy bool
}

type objectInfo struct {
	layer program.Layer
	// unions are the planes, beside its own, that hold the tiles that it is on.
	unions []plane
	cues   []cue
}

type layer struct {
	objects  []object
	occupied plane
	// motion is the first of a plane for each bit of a movement. The plane after those holds them all.
	motion plane
}

const movementBits = 5

func (l *layer) heading(m movement) plane { return l.motion + plane(bits.TrailingZeros8(uint8(m))) }

func (l *layer) moving() plane { return l.motion + movementBits }

// A fit is a constant plane: the tiles from which a row of cells stays on the board.
type fit struct {
	plane     plane
	direction movement
	cells     int
}

// builder holds what is needed only while a Game is laid out.
type builder struct {
	*Game
	ruleCount int
	unions    map[string]plane
	key       []byte
	// watches has the latest watch on each plane's gains, and then on its losses.
	watches [][2]watch

	terms   arena[term]
	edits   arena[edit]
	parts   arena[part]
	takes   arena[take]
	steers  arena[steer]
	subsets arena[object]
}

// New lays a program out for play. Call [Game.Check] before anything else.
func New(p *program.Program) *Game {
	g := &Game{program: p, planeCount: plane(len(p.Objects)), watchedWords: []int32{noWatch: 0}}
	b := builder{Game: g, unions: map[string]plane{}}
	b.survey()
	if g.bulk > maxBulk {
		return g // Check refuses it.
	}
	b.addLayers()
	g.rules = make([]rule, 0, b.ruleCount)
	g.early = b.addGroups(p.Early)
	g.late = b.addGroups(p.Late)
	g.groups = append(g.groups, b.nextGroup())
	b.addPlayer()
	b.addGoals()
	b.addSounds()
	return g
}

// Program returns what the game was laid out from.
func (g *Game) Program() *program.Program { return g.program }

// Names returns the objects' names. Do not change them.
func (g *Game) Names() []string { return g.names }

// survey looks for the rare features that cost a game time or state.
func (b *builder) survey() {
	early, crowds := 0, false
	for _, g := range b.program.Early {
		early += len(g.Rules)
	}
	for r := range b.program.Rules() {
		b.ruleCount++
		b.writtenRules = max(b.writtenRules, r.Written+1)
		b.hasCheckpoints = b.hasCheckpoints || r.Commands&program.Checkpoint != 0
		for c := range r.Cells() {
			b.bulk += bulkOf(c)
			if c.Change != nil && b.bulk <= maxBulk {
				b.drifts = b.drifts || b.ruleCount > early && len(c.Change.Scatter) > 0
				crowds = crowds || len(c.Change.OneOf) > 0 && b.shareLayer(c.Change.OneOf, c.Change.Add)
			}
		}
	}
	b.tidy = !crowds && !b.drifts
}

func (b *builder) shareLayer(some, others []object) bool {
	return slices.ContainsFunc(others, func(o object) bool { return b.program.OnLayer(some, b.layerOf(o)) != nil })
}

func (g *Game) layerOf(o object) program.Layer { return g.program.Objects[o].Layer }

// byLayer yields the runs of objects that share a layer.
func (g *Game) byLayer(objects []object) iter.Seq2[program.Layer, []object] {
	return func(yield func(program.Layer, []object) bool) {
		for rest := objects; len(rest) > 0; {
			l, end := g.layerOf(rest[0]), 1
			for end < len(rest) && g.layerOf(rest[end]) == l {
				end++
			}
			if !yield(l, rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

func (b *builder) addLayers() {
	b.objects = make([]objectInfo, len(b.program.Objects))
	b.layers = make([]layer, b.program.Layers)
	for o, declared := range b.program.Objects {
		b.names = append(b.names, declared.Name)
		b.objects[o].layer = declared.Layer
		b.layers[declared.Layer].objects = append(b.layers[declared.Layer].objects, object(o))
	}
	for i := range b.layers {
		l := &b.layers[i]
		l.motion = b.newPlanes(movementBits + 1)
		l.occupied = b.union(l.objects)
	}
}

func (b *builder) newPlanes(count plane) (first plane) {
	b.planeCount += count
	return b.planeCount - count
}

// union returns the plane of the tiles that hold any of some objects, which share a layer.
func (b *builder) union(objects []object) plane {
	if len(objects) == 1 {
		return plane(objects[0])
	}
	b.key = b.key[:0]
	for _, o := range objects {
		b.key = binary.LittleEndian.AppendUint32(b.key, uint32(o))
	}
	p, known := b.unions[string(b.key)]
	if !known {
		p = b.newPlanes(1)
		b.unions[string(b.key)] = p
		for _, o := range objects {
			b.objects[o].unions = append(b.objects[o].unions, p)
		}
	}
	return p
}

func (b *builder) fit(direction movement, cells int) plane {
	for _, f := range b.fits {
		if f.direction == direction && f.cells == cells {
			return f.plane
		}
	}
	b.fits = append(b.fits, fit{b.newPlanes(1), direction, cells})
	return b.planeCount - 1
}

// An arena builds many short lists in few allocations, and keeps them close together.
type arena[T any] struct {
	block []T
	// start is where the open list begins.
	start int
}

func (a *arena[T]) add(item T) {
	if len(a.block) == cap(a.block) {
		const least, most = 32, 1024
		open := a.open()
		a.block = append(make([]T, 0, max(least, min(2*cap(a.block), most), 2*len(open))), open...)
		a.start = 0
	}
	a.block = append(a.block, item)
}

func (a *arena[T]) open() []T { return a.block[a.start:] }

// close ends the open list, and returns it.
func (a *arena[T]) close() []T {
	list := slices.Clip(a.open())
	a.start = len(a.block)
	return list
}
