package playable

import (
	"context"
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room/roomfile"
)

// Sokoban returns the levels of a collection, or moves alone. For any other kind it gives a [*WrongKindError] that
// says what else was wanted. Its errors do not name the file.
func (f File) Sokoban(ctx context.Context, wanted string, options ...engine.Option) (*collection.Collection, error) {
	file := f.identify(ctx, options)
	if file.kind != Collection && file.kind != Moves {
		return nil, file.wrongKind(wanted)
	}
	return file.sokoban, file.sokobanErr
}

// StartLevel opens one level of a Sokoban collection as a room, or says why it is bad.
func StartLevel(ctx context.Context, level *collection.Level, options ...engine.Option) (*engine.Engine, error) {
	if level.Err != nil {
		return nil, level.Err
	}
	described := &roomfile.File{Name: fmt.Sprintf("the board at line %d", level.Line), Levels: []roomfile.Level{level.Describe()}}
	file, err := engine.Catalog(options...).Prepare(ctx, described)
	if err != nil {
		return nil, err
	}
	return Start(ctx, file, 0, options...)
}
