package cli

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	// trialFrames is ten seconds of play.
	trialFrames = 600
	// trialHoldFrames is how long a command is held where time runs: long enough to walk a tile.
	trialHoldFrames = 16
)

// findSlip plays a little at random in each room whose rules are not vetted, and returns the first slip in reading
// that they make. It can find only those in the code that this play reaches.
func (a *app) findSlip(eng *engine.Engine) error {
	if eng.Machine().Vetted() {
		return nil
	}
	whole := eng.View().Layout()
	if whole.Game() == nil {
		return a.findSlipIn(whole.JSON(), 0)
	}
	texts := maps.Collect(playable.StageTexts(whole))
	for stage := room.Stage(1); stage <= whole.Game().Stages(); stage++ {
		text, level := []byte(texts[stage]), room.Stage(0)
		if len(text) == 0 { // A rule language's level has no text apart from its game's.
			text, level = whole.JSON(), stage
		}
		if err := a.findSlipIn(text, level); err != nil {
			return fmt.Errorf("stage %d: %w", stage, err)
		}
	}
	return nil
}

func (a *app) findSlipIn(text []byte, level room.Stage) error {
	options := append(a.withoutHistory(), engine.WithLevel(level))
	slip := a.trial(text, append(slices.Clip(options), engine.WithStrictReads()))
	if slip == nil {
		return nil
	}
	// A failure that is no slip happens just so without strict reads, and is for the rules' own tests to find.
	if lenient := a.trial(text, options); lenient != nil && lenient.Error() == slip.Error() {
		return nil
	}
	return slip
}

// trial plays and draws the same frames each time, and starts again whenever the room ends.
func (a *app) trial(roomText []byte, options []engine.Option) error {
	eng, err := engine.New(roomText, options...)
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
