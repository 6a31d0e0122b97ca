package puzzlescript

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/estimate"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
)

func (s *stage) search() state.Search {
	return state.Search{
		Guide:    s.guide,
		Distance: s.distance,
		Position: s.position,
		// The proof has no estimate, so it tries every key in every state.
		Proof:         func(room.View) state.Plan { return state.Plan{Moves: tryEach(s.keys(true))} },
		Shortest:      true,
		ProvedFor:     ownRules(),
		ProvedWithout: append(s.keys(true), Action, Tick, Restart),
	}
}

// position leaves the checkpoint out unless a rule can go back to it. A player can too, but restarting is not a move.
func (s *stage) position(room.View) func(room.View) uint64 {
	var given program.Commands
	for r := range s.game.Program().Rules() {
		given |= r.Commands
	}
	if given&program.Checkpoint == 0 || given&program.Restart != 0 {
		return room.View.Key
	}
	return boardKey
}

// boardKey digests the board alone, unless the generator has moved on and so counts too.
func boardKey(v room.View) (key uint64) {
	if v.HasDrawn() {
		return v.Key()
	}
	for i, tiles := range v.Planes(0) {
		if tiles != 0 {
			key += hints.Mix(hints.Mix(0, int32(i))+tiles, 0)
		}
	}
	return key
}

// keys lists a player's moves, or only those that a player is likely to need.
func (s *stage) keys(all bool) commands.Batch {
	p := s.game.Program()
	keys := commands.Batch{commands.Up, commands.Down, commands.Left, commands.Right}
	if !p.NoAction && (all || readsAction(p)) {
		keys = append(keys, Action)
	}
	if s.realtime {
		keys = append(keys, Tick)
	}
	return keys
}

// readsAction reports whether a rule looks for an action on one of the player's layers.
func readsAction(p *program.Program) bool {
	for r := range p.Rules() {
		for c := range r.Cells() {
			for _, m := range c.Moving {
				if m.Movement == program.Action && p.OnLayer(p.Player.Objects, m.Layer) != nil {
					return true
				}
			}
		}
	}
	return false
}

func tryEach(keys commands.Batch) func(state.Trial) {
	return func(t state.Trial) {
		for i := range keys {
			t.Back()
			t.Play(keys[i : i+1])
			t.Keep()
		}
	}
}

func (s *stage) distance(start room.View) func(room.View) int32 {
	judge := estimate.New(s.game.Program(), s.level.Width, s.level.Height, start.Planes(0))
	return func(v room.View) int32 {
		distance, approach := judge.Distance(v.Planes(0))
		return distance + approach
	}
}
