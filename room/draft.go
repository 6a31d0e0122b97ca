package room

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/ident"
)

// draft is a room whose entities are not yet checked, indexed or hashed. Their places hold positions in px until then.
type draft struct{ *GameRoom }

func newDraft(l *Layout, frame Frame) draft {
	d := draft{newBlankRoom(l)}
	d.frame = frame
	d.zeroFields(d.Own())
	if len(l.tables.tileFields) > 0 {
		for t := range l.tiles {
			d.zeroFields(d.OnTile(t))
		}
	}
	return d
}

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
	if sheet := slices.Index(d.layout.tables.board.sheets, name); sheet >= 0 {
		return d.applyObjects(sheet, t, v)
	}
	if name != terrainField {
		return d.applyDeclared(d.OnTile(t), name, v)
	}
	terrain := d.layout.tables.terrainNamed(v.name)
	if terrain == nil {
		return errBadValue
	}
	d.SetTerrain(t, terrain.Glyph)
	return nil
}

func (d draft) applyDeclared(holder Fields, name string, v Value) error {
	list, values, salt := holder.list()
	i := list.index(name)
	if i < 0 {
		return errNoSuchField
	}
	f, number := &list[i], v.number
	if f.fieldType == EnumType {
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
	kind := d.layout.tables.kindNumber(Kind(v.name))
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
	case d.Len() >= MaxEntities:
		return fmt.Errorf("it is past the %w of %d entities", commands.ErrLimit, MaxEntities)
	}
	clear(d.valuesAt(d.appendRecord(record{id: id, kind: kind})))
	return nil
}

func (d draft) applyToEntity(at slot, name string, v Value) error {
	const farPx = farCells * CellPx
	e := &d.records[at]
	direction, isDirection := directionNamed(v.name)
	mode := d.layout.tables.kinds[e.kind].modeIndex(Mode(v.name))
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
	case name == tagField && d.layout.file.tagNumbers[v.name] != 0:
		e.tag = d.layout.file.tagNumbers[v.name]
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
