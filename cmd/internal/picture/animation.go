package picture

import (
	"errors"
	"fmt"
	"io"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// A GIF counts time in hundredths of a second, and 3 frames are the fewest that last a whole number of them.
const (
	framesPerPicture              = 3
	pictureTime      centiseconds = 5
	turnTime         centiseconds = 15
	openingTime      centiseconds = 70
	closingTime      centiseconds = 200
)

// These bound the time that a GIF takes to make: the first in a small room, the second in a large one.
const (
	maxPictures      = 36_000 // Half an hour of play at 60 frames a second.
	maxPaintedPixels = 4_000_000_000
)

// GIF writes a looping animation that starts at the engine's present frame, in constant memory.
// Each call of next moves the engine on by one frame, until it returns io.EOF. The scale is as for [PNG].
func GIF(w io.Writer, eng *engine.Engine, next func() error, scale int) error {
	p, err := newPainter(eng, scale)
	if err != nil {
		return err
	}
	every, lasting := room.Frame(framesPerPicture), pictureTime
	if eng.Machine().Rules().TurnBased {
		every, lasting = 1, turnTime
	}
	mostFrames := every * min(maxPictures, maxPaintedPixels/room.Frame(len(p.canvas.Pix)))
	out := newGIFWriter(w, p.canvas, p.scale)
	err = out.add(p.paint(), openingTime)
	for frames := room.Frame(1); err == nil; frames++ {
		switch err = next(); {
		case errors.Is(err, io.EOF):
			return errors.Join(out.add(p.paint(), closingTime), out.close())
		case err != nil:
		case frames > mostFrames:
			err = fmt.Errorf("a GIF of this room is past the %w of %d frames; end it sooner with --frame", commands.ErrLimit, mostFrames)
		case frames%every == 0:
			err = out.add(p.paint(), lasting)
		}
	}
	return err
}
