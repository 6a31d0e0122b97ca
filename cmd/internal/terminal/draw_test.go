package terminal

import (
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/engine"
)

func TestAn11x11RoomFitsWithItsBorderHUDAndKeys(t *testing.T) {
	test(t, roomsOf(played(t, field("eggerland", 11, ".", "@HC"), "")), func(u *user) {
		for _, y := range []int{0, 23} {
			assert.True(t, strings.HasPrefix(u.lines()[y], strings.Repeat("░", 48)+"  "))
		}
		u.sees("hearts 1", "shots 0", "space shoot", "r rewind", "q quit")
	})
}

func TestHalfTilesAndFacingsShow(t *testing.T) {
	test(t, roomsOf(played(t, `{"map": ["@...", ",..C", "...H"]}`, "")), func(u *user) {
		start := u.find("(@↓)")
		u.tap("Right")
		assert.Equal(t, [2]int{start[0] + 2, start[1]}, u.find("(@→)"))
		u.tap("Down", "Down", "Up")
		u.wait(time.Second)
		assert.Equal(t, [2]int{start[0] + 2, start[1] + 1}, u.find("(@↑)"))
		u.sees("on sand")
	})
}

func TestALargeMapScrolls(t *testing.T) {
	test(t, roomsOf(played(t, field("eggerland", 40, ".", "C@"+strings.Repeat(".", 37)+"H"), "")), func(u *user) {
		u.sees("█[]█", "→")
		assert.NotContains(t, u.text(), "♥")
		u.tapRight(40)
		assert.Equal(t, 22, u.find("(@→)")[0], "in the middle")
		u.tapRight(30)
		u.sees("♥♥♥♥░░", "←")
	})
}

func TestALargeTurnBasedMapHasSmallTilesUntilThereIsSpace(t *testing.T) {
	test(t, roomsOf(played(t, field("sokoban", 20, " ", "#@$.*"), "")), func(u *user) {
		u.sees("▒▒@↓[]::**")
		u.resize(120, 45)
		u.sees("▒▒▒▒(@↓)╚══╝└  ┘╚**╝")
	})
}

func TestPlayWaitsWhileItCannotBeSeen(t *testing.T) {
	eng := played(t, corridor, "")
	test(t, roomsOf(eng), func(u *user) {
		u.tap("Right", "?")
		u.sees("In this room", "lolo", "heart", "chest", "floor", "give up")
		u.resize(47, 24)
		u.tap("x")
		u.sees("at least 48x12")
		assert.EqualValues(t, 12, eng.Frame())
		for _, size := range [][2]int{{1, 1}, {48, 12}, {200, 60}} {
			u.resize(size[0], size[1])
		}
		u.sees("(@→)")
	})
}

func TestNoTwoSpritesDifferByColourAlone(t *testing.T) {
	seen := map[string]string{}
	for _, sprites := range []map[string]sprite{terrainSprites, markSprites, entitySprites, shellSprites} {
		for name, s := range sprites {
			assert.Equal(t, []int{4, 4}, []int{uniseg.StringWidth(s.top), uniseg.StringWidth(s.bottom)}, name)
			if name == "box" {
				continue // It looks like a framer, but no room has both.
			}
			assert.Empty(t, seen[s.top+s.bottom], name)
			seen[s.top+s.bottom] = name
		}
	}
}

func TestAllThatIsBuiltInHasASprite(t *testing.T) {
	for _, rules := range engine.Catalog().Rules {
		for _, terrain := range rules.Terrain {
			assert.Contains(t, terrainSprites, terrain.Name)
		}
		for _, kind := range rules.Kinds {
			if carried := kind.SpawnOnly && kind.Turn == nil; carried {
				continue
			}
			s, ok := entitySprites[string(kind.Name)]
			assert.True(t, ok, kind.Name)
			assert.Equal(t, kind.Facing != 0, strings.Contains(s.bottom, "+"), "%s shows its facing", kind.Name)
			for i, mode := range kind.Modes {
				if i > 0 && mode.Name != "away" {
					assert.Contains(t, shellSprites, string(mode.Name))
				}
			}
		}
	}
}

const zoo = `{"map": ["@.HhCET#", "########", "SLRAKGYM", "~x=%&!,*", "^>v<...."], "warps": [{"x": 5, "y": 4}], "exit": {"x": 0, "y": -1}}`

func TestWithoutColourTheTextIsTheSame(t *testing.T) {
	var coloured string
	test(t, roomsOf(played(t, zoo, "")), func(u *user) { coloured = u.text() })
	testOn(t, "UTF-8", 0, roomsOf(played(t, zoo, "")), func(u *user) {
		assert.Equal(t, coloured, u.text())
		cells, _, _ := u.screen.GetContents()
		for _, cell := range cells {
			ink, ground, _ := cell.Style.Decompose()
			assert.Equal(t, []tcell.Color{tcell.ColorDefault, tcell.ColorDefault}, []tcell.Color{ink, ground})
		}
	})
}

func TestWithoutUnicodeAllIsStillDrawn(t *testing.T) {
	testOn(t, "US-ASCII", 8, roomsOf(played(t, zoo, "")), func(u *user) {
		u.sees("(@v)", "HHHH")
		assert.Equal(t, 1, strings.Count(u.text(), "?"), "only the help key:\n%s", u.text())
	})
}

func TestNamesStayText(t *testing.T) {
	eng := played(t, `{"name": "\u001b[2J\u202e\n倉庫", "map": ["@HC"]}`, "")
	test(t, roomsOf(eng), func(u *user) { u.sees(`\x1b[2J\u202e\n倉`) })
}

func TestWrap(t *testing.T) {
	assert.Equal(t, []string{"one two", "three"}, wrap("one two three", 7, 9))
	assert.Equal(t, []string{"abc", "def"}, wrap("abcdefghi", 3, 2))
	assert.Equal(t, []string{"倉庫", "番"}, wrap("倉庫番", 5, 9))
}
