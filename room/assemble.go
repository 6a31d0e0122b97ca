package room

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/puzzleroom/puzzleroom/commands"
)

// FromDiffs builds a room at some frame from the Actual values of diffs, applied in order to an empty room of a layout.
// So it undoes [Diff] from the zero View, and later diffs may follow on. It refuses a state that could not be played.
// In a game the first diff, "game_stage", picks the stage, and all the others must be of that stage and try.
func FromDiffs(l *Layout, frame Frame, diffs iter.Seq[FieldDiff]) (*GameRoom, error) {
	r, err := l.assemble(context.Background(), frame, diffs)
	if err != nil {
		return nil, err
	}
	if err := r.checkStanding(); err != nil {
		return nil, err
	}
	return r, nil
}

func (l *Layout) assemble(ctx context.Context, frame Frame, diffs iter.Seq[FieldDiff]) (*GameRoom, error) {
	if frame > commands.MaxFrames {
		return nil, fmt.Errorf("frame %d is past the %w of %d frames", frame, commands.ErrLimit, commands.MaxFrames)
	}
	var d draft
	for diff := range diffs {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if d.GameRoom == nil {
			d = newDraft(l.stageNamedBy(diff), frame)
		}
		if err := d.apply(diff); err != nil {
			return nil, fmt.Errorf("%s cannot be %s: %w", diff.Subject(), diff.Actual, err)
		}
	}
	if d.GameRoom == nil {
		d = newDraft(l, frame)
	}
	if err := d.finish(ctx); err != nil {
		return nil, err
	}
	return d.GameRoom, nil
}

// stageNamedBy returns l itself, unless the diff names a stage of its game.
func (l *Layout) stageNamedBy(diff FieldDiff) *Layout {
	if l.game == nil || diff.Field != stageField || !diff.Actual.within(1, int64(l.game.Stages())) {
		return l
	}
	return l.game.Layout(Stage(diff.Actual.number))
}

func (d draft) finish(ctx context.Context) error {
	l := d.layout
	if err := checkRanges(l.tables.fields, d.ownValues); err != nil {
		return err
	}
	for t := range l.tiles {
		if err := checkRanges(l.tables.tileFields, d.tileValuesAt(l.tileIndex(t))); err != nil {
			return fmt.Errorf("tile %d,%d: %w", t.X, t.Y, err)
		}
	}
	if last := d.records[len(d.records)-1].id; last > d.lastID {
		return fmt.Errorf("id %d is above the room's last_id, %d", last, d.lastID)
	}
	for at := d.nextLive(0); at != 0; at = d.nextLive(at) {
		if err := d.complete(at); err != nil {
			return fmt.Errorf("%s #%d: %w", d.entity(at).Kind(), d.records[at].id, err)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		d.index(at)
		d.store.Set(d.records[at].id, at)
	}
	if err := d.checkSeats(); err != nil {
		return err
	}
	return d.checkInventories(ctx)
}

// checkInventories counts each entity's carriers, which may form a ring.
func (d draft) checkInventories(ctx context.Context) error {
	carrier, countedFor := make([]slot, len(d.records)), make([]slot, len(d.records))
	for at := d.nextLive(0); at != 0; at = d.nextLive(at) {
		if d.records[at].carried {
			carrier[at] = d.search(d.records[at].owner)
		}
	}
	for at := d.nextLive(0); at != 0 && ctx.Err() == nil; at = d.nextLive(at) {
		depth := 0
		countedFor[at] = at
		for next := carrier[at]; next != 0 && countedFor[next] != at; next = carrier[next] {
			countedFor[next] = at
			depth++
		}
		if depth > maxCarryDepth {
			return errCarriedTooDeep
		}
	}
	return ctx.Err()
}

// complete derives the rest of an entity's record, and checks that its fields agree.
func (d draft) complete(at slot) error {
	l, e := d.layout, &d.records[at]
	kind := &l.tables.kinds[e.kind]
	e.traits = kind.traitsIn(e.mode)
	if stepping := e.step != NoDirection; stepping != (e.pace > 0) || d.now-e.began >= tick(max(e.pace, 1)) {
		return errors.New("its step, pace and progress disagree")
	}
	if e.step != NoDirection {
		e.deriveStep()
		d.expectEnd(e)
	}
	position := Position(e.place)
	e.place = Cell{}
	offset := e.position(d.now)
	e.place = Cell{X: (position.X - offset.X) >> 3, Y: (position.Y - offset.Y) >> 3}
	l.deriveShares(e)
	switch {
	case e.position(d.now) != position:
		return errors.New("its position is not where its step would have it")
	case !l.holds(e.place) || !l.holds(e.origin()):
		return errors.New("it is outside the map")
	case (e.facing == NoDirection) != (kind.Facing == NoDirection):
		return errors.New("its facing does not suit its kind")
	case e.owner != 0 && d.records[d.search(e.owner)].ended:
		return fmt.Errorf("its owner, #%d, does not exist", e.owner)
	case e.carried && (e.owner == 0 || e.owner == e.id || kind.Player || e.step != NoDirection || e.place != Cell{}):
		return errors.New("it cannot be carried as it is")
	}
	return checkRanges(kind.fields, d.valuesAt(at))
}

func checkRanges(list fieldTables, values []int32) error {
	for i := range list {
		if f := &list[i]; values[i] < f.Min || values[i] > f.Max {
			return fmt.Errorf("%s is %d, outside %d to %d", f.name, values[i], f.Min, f.Max)
		}
	}
	return nil
}
