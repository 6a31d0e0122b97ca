package room

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
	"github.com/puzzleroom/puzzleroom/room/internal/tables"
)

// Assemble builds a room at some frame from the Actual values of diffs, applied in order to an empty room of this layout.
// So it undoes [Diff] from the zero View, and later diffs may follow on. It refuses a state that could not be played.
// In a game the first diff, "game_stage", picks the stage, and all the others must be of that stage and try.
func (l *Layout) Assemble(frame Frame, diffs iter.Seq[FieldDiff]) (*GameRoom, error) {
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

func newDraft(l *Layout, frame Frame) draft {
	d := draft{newBlankRoom(l)}
	d.frame = frame
	d.zeroFields(d.Own())
	if len(l.tables.TileFields) > 0 {
		for t := range l.tiles {
			d.zeroFields(d.OnTile(t))
		}
	}
	return d
}

// draft is a room whose entities are not yet checked, indexed or hashed. Their places hold positions in px until then.
type draft struct{ *GameRoom }

var (
	errNoSuchField = errors.New("there is no such field")
	errBadValue    = errors.New("it is not a value that the field can hold")
)

// zeroFields undoes defaults, since a field that the diffs leave out is zero.
func (d draft) zeroFields(holder Fields) {
	list, values, salt := holder.list()
	for i := range list {
		d.assign(variable{&list[i], &values[i], salt}, 0)
	}
}

func (d draft) apply(diff FieldDiff) error {
	switch {
	case diff.Tile != nil:
		return d.applyToTile(*diff.Tile, diff.Field, diff.Actual)
	case diff.Entity == 0:
		return d.applyToRoom(diff.Field, diff.Actual)
	case diff.Field == kindField:
		return d.applyKind(diff.Entity, diff.Actual)
	}
	at := slot(len(d.records) - 1)
	if d.records[at].id != diff.Entity {
		at = d.search(diff.Entity)
	}
	if d.records[at].ended {
		return errors.New("there is no such entity")
	}
	return d.applyToEntity(at, diff.Field, diff.Actual)
}

func (v Value) within(lowest, highest int64) bool {
	return v.form == numberForm && v.number >= lowest && v.number <= highest
}

func (d draft) applyToRoom(name string, v Value) error {
	if d.layout.game != nil {
		if known, err := d.applyToGame(name, v); known {
			return err
		}
	}
	switch {
	case name == phaseField && ident.Valid(v.name):
		d.SetPhase(Phase(v.name), d.cause)
	case name == causeField && v.form == nameForm && (v.name == "" || ident.Valid(v.name)):
		d.SetPhase(d.phase, Cause(v.name))
	case name == lastIDField && v.within(0, maxID):
		d.setLastID(ID(v.number))
	case name == randomHighField && v.within(0, math.MaxUint32):
		d.setRandom(uint64(v.number)<<32 | d.random&math.MaxUint32)
	case name == randomLowField && v.within(0, math.MaxUint32):
		d.setRandom(d.random&^math.MaxUint32 | uint64(v.number))
	case slices.Contains(roomFieldNames(), name):
		return errBadValue
	default:
		return d.applyDeclared(d.Own(), name, v)
	}
	return nil
}

func (d draft) applyToTile(t Tile, name string, v Value) error {
	if !d.layout.inMap(t) {
		return errors.New("it is outside the map")
	}
	if sheet := slices.Index(d.layout.tables.Board.Sheets, name); sheet >= 0 {
		return d.applyObjects(sheet, t, v)
	}
	if name != terrainField {
		return d.applyDeclared(d.OnTile(t), name, v)
	}
	terrain := d.layout.tables.TerrainNamed(v.name)
	if terrain == nil {
		return errBadValue
	}
	d.SetTerrain(t, terrain.Glyph)
	return nil
}

func (d draft) applyDeclared(holder Fields, name string, v Value) error {
	list, values, salt := holder.list()
	i := list.Index(name)
	if i < 0 {
		return errNoSuchField
	}
	f, number := &list[i], v.number
	if f.Type == EnumType {
		number = int64(slices.Index(f.Names, v.name))
	}
	if number < int64(f.Min) || number > int64(f.Max) || fieldValue(f, int32(number)) != v {
		return errBadValue
	}
	if holder.at > 0 {
		values[i] = int32(number)
	} else {
		d.assign(variable{f, &values[i], salt}, int32(number))
	}
	return nil
}

func (d draft) applyKind(id ID, v Value) error {
	kind := d.layout.tables.KindNumber(Kind(v.name))
	if at := d.search(id); v.form == absentForm && !d.records[at].ended {
		d.records[at].ended = true
		d.endedCount++
		return nil
	}
	switch {
	case kind == 0:
		return errors.New("there is no such kind")
	case id <= d.records[len(d.records)-1].id:
		return errors.New("ids must rise")
	case len(d.records)-int(d.endedCount) > MaxEntities:
		return fmt.Errorf("it is past the %w of %d entities", commands.ErrLimit, MaxEntities)
	}
	clear(d.valuesAt(d.appendRecord(record{id: id, kind: kind})))
	return nil
}

func (d draft) applyToEntity(at slot, name string, v Value) error {
	const farPx = farCells * CellPx
	e := &d.records[at]
	direction, isDirection := directionNamed(v.name)
	mode := d.layout.tables.Kinds[e.kind].ModeIndex(Mode(v.name))
	switch {
	case name == xField && v.within(-farPx, farPx):
		e.place.X = int32(v.number)
	case name == yField && v.within(-farPx, farPx):
		e.place.Y = int32(v.number)
	case name == facingField && isDirection:
		e.facing = direction
	case name == stepField && isDirection:
		e.step = direction
	case name == paceField && v.within(0, math.MaxUint16):
		e.pace = Pace(v.number)
	case name == progressField && v.within(0, math.MaxUint16):
		e.began = d.now - tick(v.number)
	case name == modeField && mode >= 0:
		e.mode = uint8(mode)
	case name == tagField && d.layout.file.TagNumbers[v.name] != 0:
		e.tag = d.layout.file.TagNumbers[v.name]
	case name == ownerField && v.within(0, maxID):
		e.owner = ID(v.number)
	case name == activeField && v.form == boolForm:
		e.active = v.number != 0
	case name == carriedField && v.form == boolForm:
		e.carried = v.number != 0
	case slices.Contains(entityFieldNames(), name):
		return errBadValue
	default:
		return d.applyDeclared(d.entity(at).Fields, name, v)
	}
	return nil
}

func directionNamed(name string) (Direction, bool) {
	for d := range Left + 1 {
		if d.String() == name {
			return d, true
		}
	}
	return NoDirection, false
}

func (d draft) finish(ctx context.Context) error {
	l := d.layout
	if err := checkRanges(l.tables.Fields, d.ownValues); err != nil {
		return err
	}
	for t := range l.tiles {
		if err := checkRanges(l.tables.TileFields, d.tileValuesAt(l.tileIndex(t))); err != nil {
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
	if players, placed := d.lists.Count(tables.PlayerSet), l.playerCount(); players != placed {
		return fmt.Errorf("it has %d players, not %d", players, placed)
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
	kind := &l.tables.Kinds[e.kind]
	e.traits = kind.TraitsIn(e.mode)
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
	return checkRanges(kind.Fields, d.valuesAt(at))
}

func checkRanges(list tables.Fields, values []int32) error {
	for i := range list {
		if f := &list[i]; values[i] < f.Min || values[i] > f.Max {
			return fmt.Errorf("%s is %d, outside %d to %d", f.Name, values[i], f.Min, f.Max)
		}
	}
	return nil
}
