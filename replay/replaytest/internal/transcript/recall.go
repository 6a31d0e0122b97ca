package transcript

import (
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// recall builds the frame after the last one written down, from the lines that a transcript has for it.
// It passes over what it cannot read, which the comparison of the lines still shows.
func (s *scribe) recall(lines []line) (*room.GameRoom, error) {
	r := recollection{cast: s.cast, fields: room.Diff(room.View{}, s.previous.View), motions: map[room.ID]motion{}, lastID: s.previous.LastID()}
	for _, t := range s.ticks {
		if t.running {
			r.fields = append(r.fields, t.next())
		}
	}
	for id, m := range s.motions {
		r.motions[id] = m.next()
	}
	for _, l := range lines {
		r.read(parseSentence(l.text))
	}
	for _, id := range slices.Sorted(maps.Keys(r.motions)) {
		r.fields = append(r.fields, r.motions[id].fields(id)...)
	}
	r.fields = append(r.fields, room.FieldDiff{Kind: room.RoomKind, Field: lastIDField, Actual: numberValue(r.lastID)})
	return room.FromDiffs(s.previous.Layout(), s.previous.Frame()+1, slices.Values(r.fields))
}

// recollection is a frame as far as it has been read. Later fields replace earlier ones.
type recollection struct {
	cast    *cast
	fields  []room.FieldDiff
	motions map[room.ID]motion
	lastID  room.ID
}

func (r *recollection) read(subject string, items []string) {
	holder, ok := r.holder(subject)
	if !ok {
		return
	}
	set := func(field string, value room.Value) {
		holder.Field, holder.Actual = field, value
		r.fields = append(r.fields, holder)
	}
	for _, item := range items {
		field, value, isField := strings.Cut(item, "=")
		value = strings.TrimSuffix(strings.TrimSuffix(value, risingMark), fallingMark)
		switch m, isMotion := parseMotion(item); {
		case strings.HasPrefix(item, emitsPrefix):
		case isMotion:
			r.motions[holder.Entity] = m
		case item == appearsItem:
			set(kindField, parseValue(word(holder.Kind)))
			r.lastID = max(r.lastID, holder.Entity)
		case item == endsItem:
			set(kindField, room.Value{})
			delete(r.motions, holder.Entity)
		case subject == roomSubject && field == lastIDField:
			id, _ := numberOf(r.cast.parseValue(value))
			r.lastID = max(r.lastID, room.ID(id))
		case isField:
			set(parseWord(field), r.cast.parseValue(value))
		}
	}
}

func (r *recollection) holder(subject string) (room.FieldDiff, bool) {
	if subject == roomSubject {
		return room.FieldDiff{Kind: room.RoomKind}, true
	}
	if place, isTile := strings.CutPrefix(subject, tilePrefix); isTile {
		p, ok := parsePlace(place)
		return room.FieldDiff{Kind: room.TileKind, Tile: &room.Tile{X: p.X / room.TilePx, Y: p.Y / room.TilePx}}, ok
	}
	id, kind, ok := r.cast.find(subject)
	return room.FieldDiff{Entity: id, Kind: kind}, ok
}
