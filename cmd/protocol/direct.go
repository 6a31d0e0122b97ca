package protocol

import (
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// Outcome is where a direct step led.
type Outcome struct {
	Frame room.Frame
	Hash  room.Hash
	Phase room.Phase
}

// Step plays one frame with no JSON and no allocation. After an error the engine is as it was.
func (s *Session) Step(handle Handle, batch commands.Batch) (outcome Outcome, err error) {
	defer catch(&err)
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
	return Outcome{result.Frame, locked.eng.Hash(), result.Phase}, nil
}
