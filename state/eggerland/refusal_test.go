package eggerland_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

func TestRefusedRooms(t *testing.T) {
	snakey := listed(facing("up", "snakey", 2, 0))
	for _, c := range []struct{ name, rows, keys, message string }{
		{"empty map", "", "", "empty"},
		{"ragged map", "@C|.", "", "row"},
		{"unknown glyph", "@C?", "", "?"},
		{"no Lolo", ".C", "", `no "lolo"`},
		{"two Lolos", "@C@", "", `another "lolo"`},
		{"no chest", "@.", "", `no "chest"`},
		{"two chests", "@CC", "", `another "chest"`},
		{"overlap", "@CH", snakey, "overlaps the heart"},
		{"on rock", "@C#", snakey, "cannot start on rock"},
		{"on a tree", "@CT", snakey, "cannot start on tree"},
		{"on water", "@C~", snakey, "cannot start on water"},
		{"on lava", "@Cx", snakey, "cannot start on lava"},
		{"entity outside", "@C", snakey, "outside"},
		{"shot", "@C.", listed(facing("up", "shot", 2, 0)), `"shot"`},
		{"fireball", "@C.", listed(facing("up", "fireball", 2, 0)), `"fireball"`},
		{"warp outside", "@C", `"warps": [{"x": 2, "y": 0}]`, "the warp at 2,0 is outside the map"},
		{"exit at a corner", "@C", exitAt(-1, -1), "the exit at -1,-1"},
		{"exit far off", "@C", exitAt(3, 0), "the exit at 3,0"},
		{"negative shots", ".C", listed(armed(0, 0, -1)), "-1"},
		{"too many shots", ".C", listed(armed(0, 0, 65536)), "65536"},
		{"too many shots in a heart", "@C.", listed(`{"kind": "heart", "x": 2, "y": 0, "shots": 65536}`), "65536"},
		{"current on land", "@C.", `"currents": ["..>"]`, "not on water"},
		{"currents of another size", "@C~", `"currents": [".."]`, "currents"},
		{"unknown power", "@C", carrying("hamer"), `did you mean "hammer"`},
		{"timer of 0", "@C", timers(`"hatch": 0`), "hatch"},
		{"timer too long", "@C", timers(`"respawn": 65536`), "65536"},
		{"chase too fast", "@C", timers(`"chase": 1`), "chase"},
		{"fireball too slow", "@C", timers(`"fireball": 65`), "65"},
		{"drift too fast", "@C", timers(`"drift": 3`), "drift"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := engine.New(scene{rows: c.rows, keys: c.keys}.file())
			var refusal *room.LoadError
			require.ErrorAs(t, err, &refusal)
			assert.ErrorContains(t, err, c.message)
		})
	}
}

func TestRoomsAtTheLimitsLoad(t *testing.T) {
	checkScenes(t, []scene{
		{"the most shots", ".C", listed(armed(0, 0, 65535)), "", "lolo.shots=65535"},
		{"the extreme timers", "@C", timers(`"hatch": 1, "sink": 65535, "chase": 2, "fireball": 64, "drift": 4`), "", "phase=waiting"},
		{"a door to the left", "@C", exitAt(-1, 0), "", "marks.0.name=door"},
		{"a door below", "@C", exitAt(1, 1), "", "marks.0.name=door"},
		{"default facings", "@CG#D", "", "", "lolo.facing=down gol.facing=down don-medusa.facing=right"},
	})
}
