package relaxed

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/room"
)

// costOf prices a map in Eggerland's glyphs, with | between its rows. A Gol faces left.
func costOf(picture string, supplies Supplies, fears Fears) int32 {
	grounds := map[rune]Ground{'#': Rock, 'T': Tree, '~': Water, '<': ArrowBase + Ground(room.Left)}
	things := map[rune]Thing{
		'E': {Role: Framer}, 'H': {Role: Heart}, 'C': {Role: Chest}, 'S': {Role: Sitter},
		'M': {Role: Fixed, Threat: Gazes}, 'K': {Role: Sitter, Threat: Chases}, 'G': {Role: Sitter, Threat: Spits, Facing: room.Left},
	}
	rows, scene := strings.Split(picture, "|"), Scene{Supplies: supplies}
	for y, row := range rows {
		for x, glyph := range row {
			place := room.Tile{X: int32(x), Y: int32(y)}.Cell()
			scene.Ground = append(scene.Ground, grounds[glyph])
			if t, isThing := things[glyph]; isThing {
				t.Place = place
				scene.Things = append(scene.Things, t)
			}
			switch glyph {
			case '@':
				scene.Lolo = place
			case 'C':
				scene.Goal = place
			}
		}
	}
	m := NewModel(room.Zone{Width: int32(len(rows[0])), Height: int32(len(rows))}, func(room.Tile) room.Direction { return room.NoDirection })
	m.Set(&scene)
	return m.Cost(fears)
}

func TestTheCostOfEachObstacle(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		supplies      Supplies
		want          int32
	}{
		{"none", "@.C", Supplies{}, 0},
		{"each heart", "@HHC", Supplies{}, 2 * heartCost},
		{"a goal with no route", "@TC", Supplies{}, lostCost},
		{"a framer to push on", "@E..|TTCT", Supplies{}, pushCost},
		{"a rock", "@#C", Supplies{Hammers: 1}, powerCost / 2},
		{"one rock too many", "@#.#C", Supplies{Hammers: 1}, powerCost + lackCost},
		{"water", "@~C", Supplies{Bridges: 1}, powerCost / 2},
		{"an arrow", "@<C", Supplies{Arrows: 1}, powerCost / 2},
		{"a gaze that nothing can block", "@.C|#.#|#M#", Supplies{}, unblockedCost},
		{"a gaze that one push blocks", ".@.C|.E.#|##M#", Supplies{}, blockCost + 1},
		{"a gaze that three pushes block", ".@..C|.E..#|###M#", Supplies{}, blockCost + 3},
		{"a gaze off the route", "C@.|##.|##M", Supplies{}, 0},
	} {
		assert.Equal(t, c.want, costOf(c.picture, c.supplies, Fears{}), c.name)
	}
}

func TestTheCostOfWhatWakesWithTheLastHeart(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		want          int32
	}{
		{"a loose chaser", "@C..K", looseChaserCost},
		{"each loose chaser", "K..C..K|###@###", 2 * looseChaserCost},
		{"a chaser that is penned already", "@C.TK", 0},
		{"a chaser that one push pens", "@..###|.#E###|C....K", blockCost + 1},
		{"a spitter that faces the chest", "@C..G", spitCost},
	} {
		assert.Equal(t, c.want, costOf(c.picture, Supplies{}, Fears{Chasers: true, Spitters: true}), c.name)
		assert.Zero(t, costOf(c.picture, Supplies{}, Fears{}), c.name)
	}
}
