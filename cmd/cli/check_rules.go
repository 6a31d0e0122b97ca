package cli

import (
	"fmt"
	"math/rand/v2"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	// trialFrames is ten seconds of play.
	trialFrames = 600
	// trialHoldFrames is how long a command is held where time runs: long enough to walk a tile.
	trialHoldFrames = 16
)

// findSlip plays a little at random in each room whose rules are not vetted, and returns the first slip in reading
// that they make. It can find only those in the code that this play reaches.
func (a *app) findSlip(r foundRoom) error {
	if r.eng.Machine().Vetted() {
		return nil
	}
	if r.eng.View().Layout().Game() == nil {
		return a.findSlipIn(r.file, room.Stage(r.level))
	}
	for stage := room.Stage(1); stage <= r.file.Levels(); stage++ {
		if err := a.findSlipIn(r.file, stage); err != nil {
			return fmt.Errorf("stage %d: %w", stage, err)
		}
	}
	return nil
}

func (a *app) findSlipIn(file *state.File, level room.Stage) error {
	slip := a.trial(file.WithStrictReads(), level)
	if slip == nil {
		return nil
	}
	// A failure that is no slip happens just so without strict reads, and is for the rules' own tests to find.
	if lenient := a.trial(file, level); lenient != nil && lenient.Error() == slip.Error() {
		return nil
	}
	return slip
}

// trial plays and draws the same frames each time, and starts again whenever the room ends.
func (a *app) trial(file *state.File, level room.Stage) error {
	eng, err := engine.Start(file, level, a.withoutHistory()...)
	if err != nil || eng.Machine().Vetted() {
		return err
	}
	start, random := eng.Snapshot(), rand.New(rand.NewPCG(1, 1))
	hold := trialHoldFrames
	if eng.Machine().Rules().TurnBased {
		hold = 1
	}
	var batch commands.Batch
	for frame := 0; frame < trialFrames && err == nil && a.ctx.Err() == nil; frame++ {
		if frame%hold == 0 {
			batch = commands.Batch{anyCommand(eng.Machine().Vocabulary(), random)}
			if err := eng.Draw(engine.Drawer{}); err != nil {
				return err
			}
		}
		if eng.Phase().Over() {
			err = eng.Restore(start)
		} else {
			_, err = eng.Update(batch)
		}
	}
	return err
}

// anyCommand favours the directions, and leaves out giving up.
func anyCommand(vocabulary commands.Vocabulary, random *rand.Rand) commands.Command {
	standard := []commands.Command{commands.Up, commands.Right, commands.Down, commands.Left, commands.Shoot, commands.Power}
	if len(vocabulary.Commands) == 0 || random.IntN(4) > 0 {
		return standard[random.IntN(len(standard))]
	}
	spec := vocabulary.Commands[random.IntN(len(vocabulary.Commands))]
	args := make([]int32, len(spec.Args))
	for i, arg := range spec.Args {
		args[i] = int32(int64(arg.Min) + random.Int64N(int64(arg.Max)-int64(arg.Min)+1))
	}
	return spec.Name.With(args...)
}
