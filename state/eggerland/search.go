package eggerland

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

func search() state.Search {
	return state.Search{Guide: guidePlan, Proof: proofPlan, ProvedFor: ownRules(), ProvedUnder: hints.BuiltInMutators()}
}

func ownRules() room.Ref { return room.Ref{Name: "eggerland", Version: 1} }
