package library

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/protocol"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// buttonBits is a batch, with a bit for each of buttonCommands from the lowest.
type buttonBits uint32

// The C header and the JavaScript module repeat these two orders, which are promised for good.
var (
	buttonCommands = [...]commands.Command{
		commands.Up, commands.Down, commands.Left, commands.Right, commands.Shoot, commands.Power, commands.GiveUp,
	}
	phases = []room.Phase{room.Waiting, room.Active, room.Dying, room.Failed, room.Cleared}
)

func step(engine protocol.Handle, buttons buttonBits) (protocol.Outcome, error) {
	if session == nil {
		return protocol.Outcome{}, errNoSession
	}
	if buttons>>len(buttonCommands) != 0 {
		return protocol.Outcome{}, fmt.Errorf("buttons %#x has a bit that is no command", uint32(buttons))
	}
	batch := make(commands.Batch, 0, len(buttonCommands))
	for bit, command := range buttonCommands {
		if buttons>>bit&1 != 0 {
			batch = append(batch, command)
		}
	}
	return session.Step(engine, batch)
}

// phaseNumber is -1 for a phase that is not standard, which the state names.
func phaseNumber(phase room.Phase) int32 { return int32(slices.Index(phases, phase)) }
