package transcript

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	kindField, lastIDField, ownerField, terrainField = "kind", "last_id", "owner", "terrain"
	// spawnMark stands in a spawned entity's name, before its number among the spawns.
	spawnMark = "+"
)

// cast names the entities of a scene. Ids would not do: one more heart in the room file would change most of them.
// Those that are there at the start are named by where, as in "heart@3,0", and the others in order, as in "shot+2".
type cast struct {
	names map[room.ID]string
	ids   map[string]room.ID
	// lastAtStart is the last id at the scene's first frame.
	lastAtStart room.ID
	// references are the fields that hold an id.
	references map[kindsField]bool
}

type kindsField struct {
	kind room.Kind
	name string
}

func newCast(v room.View, rules state.Rules) *cast {
	c := &cast{names: map[room.ID]string{}, ids: map[string]room.ID{}, lastAtStart: v.LastID(), references: map[kindsField]bool{}}
	taken := map[string]int{inputSubject: 1, roomSubject: 1}
	for e := range v.All() {
		name := word(e.Kind())
		if onlyPlayer := e == v.Player() && v.Count(e.Kind()) == 1; !onlyPlayer && !e.Carried() {
			name += "@" + placeText(e.Position())
		}
		taken[name]++
		if taken[name] > 1 {
			name += "/" + strconv.Itoa(taken[name])
		}
		c.names[e.ID()], c.ids[name] = name, e.ID()
	}
	c.noteReferences(room.RoomKind, rules.Fields)
	c.noteReferences(room.TileKind, rules.TileFields)
	for _, kind := range rules.Kinds {
		c.references[kindsField{kind.Name, ownerField}] = true
		c.noteReferences(kind.Name, kind.Fields)
	}
	return c
}

func (c *cast) noteReferences(kind room.Kind, fields []room.Field) {
	for _, field := range fields {
		c.references[kindsField{kind, field.Name}] = field.Type == room.IDType
	}
}

// name names an entity, which may have spawned just now.
func (c *cast) name(id room.ID, kind room.Kind) string {
	if _, known := c.names[id]; !known {
		c.names[id] = fmt.Sprint(word(kind), spawnMark, id-c.lastAtStart)
	}
	return c.names[id]
}

// find undoes name. It gives a kind only for a spawned entity.
func (c *cast) find(name string) (id room.ID, kind room.Kind, ok bool) {
	if id, ok := c.ids[name]; ok {
		return id, "", true
	}
	kindWord, number, _ := strings.Cut(name, spawnMark)
	count, err := strconv.ParseInt(number, 10, 32)
	return c.lastAtStart + room.ID(count), room.Kind(parseWord(kindWord)), err == nil
}

// subject says whose field it is.
func (c *cast) subject(d room.FieldDiff) string {
	switch {
	case d.Tile != nil:
		return tileSubject(*d.Tile)
	case d.Entity == 0:
		return roomSubject
	}
	return c.name(d.Entity, d.Kind)
}

func (c *cast) holdsID(d room.FieldDiff) bool { return c.references[kindsField{d.Kind, d.Field}] }

// item returns a field with its new value, as in "facing=up" or "owner=#lolo".
func (c *cast) item(d room.FieldDiff) string {
	value := valueText(d.Actual)
	if id, _ := numberOf(d.Actual); c.holdsID(d) && c.names[room.ID(id)] != "" {
		value = "#" + c.names[room.ID(id)]
	}
	return word(d.Field) + "=" + value
}

// parseValue undoes item's value.
func (c *cast) parseValue(text string) room.Value {
	if name, isReference := strings.CutPrefix(text, "#"); isReference {
		id, _, _ := c.find(name)
		return numberValue(id)
	}
	return parseValue(text)
}
