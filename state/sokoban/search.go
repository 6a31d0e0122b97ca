package sokoban

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
	"github.com/puzzleroom/puzzleroom/state/sokoban/internal/pushes"
)

// search moves by a shortest walk and a push, which is all that a shortest solution is made of.
func search() state.Search {
	return state.Search{
		Guide: func(start room.View) state.Plan {
			p := newPlanner(start)
			p.read(start)
			return p.guide(pushes.NewEndgames(p.board), start.Layout().Rules() != ownRules(), 0)
		},
		Distance: func(start room.View) func(room.View) int32 { return newPlanner(start).distance },
		Proof: func(start room.View) state.Plan {
			p := newPlanner(start)
			return state.Plan{Moves: p.moves, Key: p.exactKey, Estimate: p.bound, Explain: p.explain}
		},
		Position: position,
		Shortest: true, ProvedFor: ownRules(), ProvedUnder: hints.BuiltInMutators(),
		// Without a direction, the shortest walk may be barred where a longer one is not.
		ProvedWithout: []commands.Command{commands.Shoot, commands.Power, commands.GiveUp},
	}
}

func ownRules() room.Ref { return room.Ref{Name: "sokoban", Version: 1} }

// position leaves out which box is which and the way the player faces. It keeps a mutator's fields, such as a clock.
func position(start room.View) func(room.View) uint64 {
	mutated := len(start.Layout().Mutators()) > 0
	return func(v room.View) uint64 {
		key := placeKey(1, v.Player())
		for box := range v.OfKind(Box) {
			key += placeKey(0, box)
		}
		if mutated {
			for name := range v.Own().Values() {
				key = hints.Mix(key, v.Own().Int(room.IntField(name)))
			}
		}
		return key
	}
}

func placeKey(salt uint64, e room.Entity) uint64 {
	return hints.Mix(hints.Mix(salt, e.Place().X), e.Place().Y)
}

// planner reads states into a board, on which it plans the moves to play.
type planner struct {
	board *pushes.Board
	steps [room.Left + 1]commands.Batch
	boxes []room.Tile
	// planned is the pushes of one state, since keeping a state reads another into the board.
	planned pushes.List
}

func newPlanner(start room.View) *planner {
	isWall := func(t room.Tile) bool { return start.Layout().TerrainTraits(start.Terrain(t))&room.Solid != 0 }
	isGoal := func(t room.Tile) bool { return start.Terrain(t) == Goal }
	return &planner{board: pushes.NewBoard(start.Layout().Bounds(), isWall, isGoal), steps: hints.Aimed()}
}

func (p *planner) read(v room.View) {
	p.boxes = p.boxes[:0]
	for box := range v.OfKind(Box) {
		p.boxes = append(p.boxes, box.Place().Tile())
	}
	p.board.Set(v.Player().Place().Tile(), p.boxes)
}

func (p *planner) moves(t state.Trial) {
	p.read(t.View)
	for steps := range p.board.Pushes(&p.planned) {
		t.Back()
		for _, d := range steps {
			t.Play(p.steps[d])
		}
		t.Keep()
	}
}

// exactKey leaves out which box is which, the player's facing, and the time, of which less is never worse.
func (p *planner) exactKey(v room.View) uint64 {
	p.read(v)
	return p.board.Key()
}

func (p *planner) regionKey(v room.View) uint64 {
	p.read(v)
	return p.board.RegionKey()
}

func (p *planner) bound(v room.View) state.Estimate {
	p.read(v)
	left, possible := p.board.PushesLeft()
	return state.Estimate{Cost: left + p.board.StepsToBox(), Hopeless: !possible}
}

// distance is the pushes that would bring each box to its nearest goal on an empty board.
func (p *planner) distance(v room.View) (total int32) {
	for box := range v.OfKind(Box) {
		total += p.board.PushesToGoal(box.Place().Tile())
	}
	return total
}

func (p *planner) explain(v room.View) string {
	p.read(v)
	for _, box := range p.boxes {
		if p.board.Dead(box) {
			return fmt.Sprintf("the box at %d,%d cannot be pushed to any goal", box.X, box.Y)
		}
	}
	return "the boxes cannot each be pushed to a goal of their own"
}

// guide goes by the pushes left and by novelty, until it meets a position that is known to be won.
// The endgames grow with each new state, and outlive the attempt.
func (p *planner) guide(endgames *pushes.Endgames, extended bool, attempt int) state.Plan {
	const wonDelay = -1 << 30
	counts := hints.NewCounts(18)
	pushCost := [...]int32{8, 2, 24, 1}[attempt%4]
	plan := state.Plan{Moves: p.moves, Key: p.regionKey, Next: func() state.Plan { return p.guide(endgames, extended, attempt+1) }}
	if extended && attempt%2 == 1 {
		plan.Key = nil // An extension may have state beside the boxes.
	}
	plan.Estimate = func(v room.View) state.Estimate {
		p.read(v)
		left, possible := p.board.PushesLeft()
		if !possible {
			return state.Estimate{Hopeless: true}
		}
		endgames.Grow()
		if known, won := endgames.PushesLeft(p.board); won {
			return state.Estimate{Cost: left, Delay: wonDelay + known - left}
		}
		class := hints.Mix(uint64(left), v.Own().Int(BoxesLeft))
		return state.Estimate{Cost: left, Delay: (pushCost-1)*left + p.board.Staleness(counts, class)}
	}
	return plan
}
