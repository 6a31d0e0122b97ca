package playable

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
)

// Sokoban returns the levels of a collection, or moves alone. For any other kind it gives a [*WrongKindError] that
// says what else was wanted. Its errors do not name the file.
func (f File) Sokoban(ctx context.Context, wanted string, options ...engine.Option) (*collection.Collection, error) {
	kind, levels, err := f.identify(ctx, options)
	if kind != Collection && kind != Moves {
		return nil, f.wrongKind(kind, wanted)
	}
	return levels, err
}

// StartLevel opens one level of a Sokoban collection as a room, or says why it is bad.
func StartLevel(ctx context.Context, level *collection.Level, options ...engine.Option) (*engine.Engine, error) {
	if level.Err != nil {
		return nil, level.Err
	}
	return File{Name: fmt.Sprintf("the level at line %d", level.Line)}.load(ctx, level.RoomJSON(), options)
}

func (f File) startLevel(ctx context.Context, level *collection.Level, options []engine.Option) (*engine.Engine, error) {
	eng, err := StartLevel(ctx, level, options...)
	return eng, f.inLevel(level, err)
}

func (f File) inLevel(level *collection.Level, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: level %d: %w", f.Name, level.Number, err)
}

func (f File) startCollection(ctx context.Context, c *collection.Collection, options []engine.Option) (*engine.Engine, error) {
	switch {
	case f.Level < 0 || f.Level > len(c.Levels):
		return nil, fmt.Errorf("%s: there is no level %d: the levels are 1 to %d", f.Name, f.Level, len(c.Levels))
	case f.Level > 0:
		return f.startLevel(ctx, &c.Levels[f.Level-1], options)
	}
	const mostFaults = 20
	var faults []error
	for i := 0; i < len(c.Levels) && len(faults) < mostFaults; i++ {
		if level := &c.Levels[i]; level.Err != nil {
			faults = append(faults, f.inLevel(level, level.Err))
		}
	}
	if len(faults) > 0 && len(c.Levels) > 1 {
		faults = append(faults, f.named(errors.New("a game needs all its levels; the good ones can be played one at a time (--level N)")))
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return File{Name: f.Name + " as a game"}.load(ctx, c.GameJSON(), options)
}
