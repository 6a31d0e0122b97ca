package protocol

import (
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Buttons is a batch as bits, from the lowest: up, down, left, right, shoot, power, giveup.
type Buttons uint32

// The C header and the JavaScript module repeat these two orders, which are promised for good.
var (
	buttonCommands = [...]commands.Command{
		commands.Up, commands.Down, commands.Left, commands.Right, commands.Shoot, commands.Power, commands.GiveUp,
	}
	phases = []room.Phase{room.Waiting, room.Active, room.Dying, room.Failed, room.Cleared}
)

// Outcome is where a direct step led.
type Outcome struct {
	Frame room.Frame
	Hash  room.Hash
	// Phase is 0 to 4 for waiting, active, dying, failed and cleared, and -1 for any other, which the state names.
	Phase int32
}

// Step plays one frame with no JSON and no allocation. After an error the engine is as it was.
func (s *Session) Step(handle Handle, buttons Buttons) (outcome Outcome, err error) {
	defer catch(&err)
	if buttons>>len(buttonCommands) != 0 {
		return outcome, fmt.Errorf("buttons %#x has a bit that is no command", uint32(buttons))
	}
	batch := make(commands.Batch, 0, len(buttonCommands))
	for bit, command := range buttonCommands {
		if buttons>>bit&1 != 0 {
			batch = append(batch, command)
		}
	}
	locked, err := s.lock(handle)
	if err != nil {
		return outcome, err
	}
	defer locked.mutex.Unlock()
	result, err := locked.eng.Update(batch)
	if err != nil {
		return outcome, err
	}
	locked.forgetHops()
	return Outcome{result.Frame, locked.eng.Hash(), int32(slices.Index(phases, result.Phase))}, nil
}
