// Package search is Eggerland's hints for the solver: a guide that finds solutions soon, and a proof that leaves none out.
// Like a user's hints it only reads a [room.View] and plays a [state.Trial], and calls no code of the rules.
package search

import (
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
	"github.com/puzzleroom/puzzleroom/state/internal/hints"
)

// Hints returns the hints for version 1 of the rules.
func Hints() state.Search {
	return state.Search{
		Guide: guidePlan, Proof: proofPlan,
		ProvedFor: ownRules(), ProvedUnder: hints.BuiltInMutators(), ProvedWithout: hints.StandardCommands(),
	}
}

func ownRules() room.Ref { return room.Ref{Name: "eggerland", Version: 1} }

func abs(n int32) int32 { return max(n, -n) }

func count(condition bool) int32 {
	if condition {
		return 1
	}
	return 0
}

// flags packs some conditions into a number, for a key.
func flags(conditions ...bool) (packed int32) {
	for _, condition := range conditions {
		packed = packed<<1 | count(condition)
	}
	return packed
}
