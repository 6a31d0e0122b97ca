package picture

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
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
func GIF(w io.Writer, eng *engine.Engine, set *art.Set, next func() error, scale int) error {
	tiles, err := mostTiles(eng)
	if err != nil {
		return err
	}
	p, err := newPainter(eng, set, tiles, scale)
	if err != nil {
		return err
	}
	f := film{p, newGIFWriter(w, p.canvas.Rect, set.Palette(), p.scale)}
	if err := f.shoot(openingTime); err != nil {
		return err
	}
	if err := f.follow(next); !errors.Is(err, io.EOF) {
		return err
	}
	return errors.Join(f.shoot(closingTime), f.out.close())
}

// mostTiles returns the space that every stage of a game fits in, since all of a GIF's pictures have one size.
// Where the camera crops the present stage, it is taken to crop the others alike.
func mostTiles(eng *engine.Engine) (image.Point, error) {
	present, err := presentTiles(eng)
	layout := eng.View().Layout()
	most, whole := present, rectangle(layout.Bounds()).Size()
	if layout.Game() == nil {
		return most, err
	}
	for stage := range layout.Game().Stages() {
		other := layout.Game().Layout(stage + 1)
		size := rectangle(other.Bounds()).Size()
		if other.Rules() != layout.Rules() || hasBorder(eng) {
			size = size.Add(image.Pt(2, 2))
		}
		if present.X >= whole.X {
			most.X = max(most.X, size.X)
		}
		if present.Y >= whole.Y {
			most.Y = max(most.Y, size.Y)
		}
	}
	return most, err
}

type film struct {
	*painter
	out *gifWriter
}

func (f film) shoot(lasting centiseconds) error {
	if err := f.paint(); err != nil {
		return err
	}
	return f.out.add(f.canvas, lasting)
}

// follow takes pictures until next fails.
func (f film) follow(next func() error) error {
	picturesLeft := min(maxPictures, maxPaintedPixels/int64(f.canvas.Rect.Dx()*f.canvas.Rect.Dy()))
	for frames := room.Frame(1); ; frames++ {
		if err := next(); err != nil {
			return err
		}
		if picturesLeft == 0 {
			return fmt.Errorf("a GIF of this room is past the %w of %d frames; end it sooner with --frame", commands.ErrLimit, frames-1)
		}
		lasting := f.timeFor(frames)
		if lasting == 0 {
			continue
		}
		picturesLeft--
		if err := f.shoot(lasting); err != nil {
			return err
		}
	}
}

// timeFor returns how long to show the present frame, which is the film's nth, or 0 to pass over it.
func (f film) timeFor(nth room.Frame) centiseconds {
	turnBased := f.eng.Machine().Rules().TurnBased
	switch {
	case f.eng.Phase() == room.Between:
		return openingTime
	case turnBased && f.eng.Busy():
		return pictureTime
	case turnBased:
		return turnTime
	case nth%framesPerPicture == 0:
		return pictureTime
	}
	return 0
}
