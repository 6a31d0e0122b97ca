package replay

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state"
)

// referee returns the machine that says which commands a player can send, or nil if the replay is not being ranked.
func (r *Reader) referee() *state.Machine {
	switch {
	case r.options.Rooms != nil:
		return r.options.Rooms.byID[r.roomID].machine
	case r.options.AllowRoom != nil, r.options.RequireCleared:
		return r.eng.Machine()
	}
	return nil
}

// needsReferee reports whether the batch in hand may hold a command that no player can send.
func (r *Reader) needsReferee() bool {
	return r.ranking != nil && slices.ContainsFunc(r.batch, func(c commands.Command) bool { return !c.Standard() })
}

// checkPlayable refuses the batch in hand if no player could have sent it in the present stage.
func (r *Reader) checkPlayable() error {
	if err := r.ranking.For(r.eng.View()).CheckPlayable(r.batch); err != nil {
		return r.atLine(fmt.Errorf("frame %d: %w", r.eng.Frame()+1, err))
	}
	return nil
}
