package eggerland_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPhases(t *testing.T) {
	checkScenes(t, []scene{
		{"nothing moves before a command", "@.C.K", "", "wait*20", "phase=waiting frame=20 skull=64,0 @started=none"},
		{"the first command is played at once", "@.C", "", "wait*2 right", "phase=active lolo=1,0 @started=3"},
		{"a command that does nothing starts the room too", "@.C", "", "shoot", "phase=active"},
		{"dying lasts 120 frames", "@.C", "", "giveup wait*119", "phase=dying cause=gave-up @died=1"},
		{"then the room has failed for good", "@.C", "", "giveup right*200", "phase=failed frame=121 lolo=0,0 @failed=121"},
		{"dying can be shortened", "@.C", timers(`"dying": 1`), "giveup wait", "@failed=2"},
		{"death skips the rest of the frame", "@C..K", "", "right*3 giveup wait*5", "lolo=3,0 skull=61,0"},
		{"a cleared room stands still", "@C.", "", "right*40", "phase=cleared frame=16 lolo=16,0 @cleared=16"},
	})
}

func TestWalking(t *testing.T) {
	checkScenes(t, []scene{
		{"a step moves 1 px a frame", "@.C", "", "right wait*2", "lolo=3,0 lolo.facing=right"},
		{"one tap is one whole step", "@.C", "", "right wait*20", "lolo=8,0 @stepped=1"},
		{"steps follow without a gap", "@.C", "", "right*17", "lolo=17,0 @stepped=1,9,17"},
		{"a direction is ignored during a step", "@.C", "", "right left*7", "lolo=8,0 lolo.facing=right"},
		{"the last direction of a batch counts", ".@.C", "", "right+left", "lolo=15,0"},
		{"he faces what blocks him", "@.C", "", "up", "lolo=0,0 lolo.facing=up @stepped=none"},
		{"rock blocks", "@#C", "", "right*8", "lolo=0,0"},
		{"a tree blocks", "@TC", "", "right*8", "lolo=0,0"},
		{"water blocks", "@~C", "", "right*8", "lolo=0,0"},
		{"lava blocks", "@xC", "", "right*8", "lolo=0,0"},
		{"a monster blocks", "@SC", "", "right*8", "lolo=0,0"},
		{"half a strip blocks", "@.C|#..", "", "right*8 down*8", "lolo=8,0"},
		{"bridges and grass are walked like floor", "@=*.C", "", "right*48", "lolo=48,0"},
		{"sand halves the pace, rounding down", "@,C", "", "right*5", "lolo=2,0"},
		{"only steps into sand are slow", "@,.C", "", "right*48", "lolo=32,0 @stepped=1,17,33,41"},
		{"one cell of sand in the strip is enough", "@.C|,..", "", "right*8 down*16", "lolo=8,8 @stepped=1,9"},
		{"an arrow bars a step against it", "@<C", "", "right*8", "lolo=0,0"},
		{"an arrow allows the other three", "@>^v.C", "", "right*64", "lolo=64,0"},
		{"he may step back off an arrow", "@>C", "", "right*16 left*16", "lolo=0,0"},
	})
}

func TestPushing(t *testing.T) {
	checkScenes(t, []scene{
		{"both step together", "@E..C", "", "right*11", "lolo=11,0 framer=27,0 @pushed=1,9"},
		{"he must be squarely behind", "@E.C|....", "", "down*8 right*8", "lolo=0,8 framer=16,0"},
		{"another framer stops it", "@EE.C", "", "right*8", "lolo=0,0"},
		{"a monster stops it", "@ES.C", "", "right*8", "lolo=0,0"},
		{"a heart stops it", "@EH.C", "", "right*8", "lolo=0,0"},
		{"the chest stops it", "@EC.", "", "right*8", "lolo=0,0"},
		{"water stops it", "@E~C", "", "right*8", "lolo=0,0"},
		{"it crosses grass and goes against arrows", "@E*<.C", "", "right*60", "framer=48,0 lolo=32,0"},
		{"sand under it does not slow him", "@E,.C", "", "right*16", "framer=32,0"},
		{"sand in his strip slows both", "@E,.C", "", "right*32", "framer=40,0 lolo=24,0"},
	})
}

func TestHeartsChestAndExit(t *testing.T) {
	checkScenes(t, []scene{
		{"a heart is taken on arriving exactly on it", "@HC", "", "right*16", "heart=none lolo.shots=0 @heart-taken=16 @chest-opened=16"},
		{"brushing past takes nothing", "@H.C|....", "", "down*8 right*32", "heart=16,0 lolo=32,8"},
		{"a heart gives its shots", "@hhC", "", "right*32", "lolo.shots=4 fields.collected=2 @chest-opened=32"},
		{"a shut chest is walked over", "@C.H", "", "right*32", "lolo=32,0 fields.chest_open=false @jewel-taken=none"},
		{"with no heart it is open from the start", "@C", "", "", "fields.chest_open=true"},
		{
			"the jewel ends monsters and shots, and opens the exit", ".C.........|SE.........", listed(armed(0, 0, 3)) + exitAt(0, -1),
			"right+shoot right*15", "phase=active snakey=none shot=none framer=16,16 chest=16,0 lolo.shots=0 fields.exit_open=true @jewel-taken=16",
		},
		{"the jewel ends fireballs", "@C......", listed(facing("left", "gol", 7, 0)) + exitAt(0, -1), "right*16", "@fired=1 fireball=none"},
		{"there is one jewel", "@C", exitAt(0, -1), "right*16 left*16 right*16", "lolo=16,0 @jewel-taken=16"},
		{"a watched chest kills", "@#.|C.M", "", "down*16", "cause=medusa @died=16 @jewel-taken=none"},
		{"a shut door is rock", "@C", exitAt(0, -1), "up*8", "lolo=0,0"},
		{"an open door clears the room", "@C", exitAt(2, 0), "right*40", "lolo=32,0 @cleared=32"},
		{"a framer does not fit through the door", "@CE", exitAt(3, 0), "right*40", "lolo=16,0 framer=32,0"},
		{"stairs work only after the jewel", "@.C", exitAt(1, 0), "right*32 left*16", "@cleared=48"},
		{"stairs under the chest clear at once", "@C", exitAt(1, 0), "right*16", "@jewel-taken=16 @cleared=16"},
		{"stairs leave their terrain alone", "@C#", exitAt(2, 0), "right*40", "phase=active lolo=16,0"},
	})
}

func TestPowers(t *testing.T) {
	const afterOneHeart = `"powers": [{"kind": "hammer", "hearts": 1}, {"kind": "hammer"}]`
	checkScenes(t, []scene{
		{"the hammer breaks rock, and he walks on at once", "@#C", carrying("hammer"), "right+power", "map=... lolo=1,0 @power-used=1"},
		{"it is spent", "@##C", carrying("hammer"), "right+power right*15 power", "map=..#."},
		{"it spares trees", "@TC", carrying("hammer"), "right+power", "map=.T. lolo.inventory.#=1"},
		{"it spares the edge", "@C", carrying("hammer"), "left+power", "@power-used=none lolo.inventory.#=1"},
		{"it needs him exactly on a tile", "@#C|.#.", carrying("hammer"), "down*8 right+power", "map=.#.|.#."},
		{"the wrong kind does nothing", "@#C", carrying("bridge", "arrow"), "right+power", "map=.#."},
		{"a power that needs hearts is passed over", "@##HC", afterOneHeart, "right+power right*15 power", "map=..#.. lolo.inventory.0.hearts=1"},
		{"the first that is ready is spent", "@H#C", afterOneHeart, "right*16 power", "map=.... lolo.inventory.0.hearts=0"},
		{"a bridge on water lasts", "@~C", carrying("bridge"), "right+power wait*400", "map=.=. burning-bridge=none"},
		{"no bridge under half an egg", ".S.~C", listed(armed(0, 0, 1)) + carrying("bridge"), "shoot wait right*24 power", "map=...~."},
		{"no bridge under a raft", ".S~C", listed(armed(0, 0, 1)) + carrying("bridge"), "shoot wait right*16 power", "snakey.mode=raft map=..~."},
		{"an arrow turns clockwise", "@^C", carrying("arrow"), "right+power", "map=.>."},
		{"and so on round", "@<C", carrying("arrow", "arrow", "arrow"), "right power*3", "map=.v. @power-used=2,3,4"},
		{"a press during a step waits for its end", "@.#C", carrying("hammer"), "right*9 power*2 wait*20", "@power-used=17"},
		{"a press that fails is forgotten", "@.#C", carrying("hammer"), "right power right*30", "lolo=16,0 @power-used=none"},
		{"the power comes before the shot", ".#SC", listed(armed(0, 0, 1)) + carrying("hammer"), "shoot+power wait*9", "@egged=6"},
	})
}

func TestBridges(t *testing.T) {
	burning := carrying("bridge") + timers(`"burn": 30`)
	checkScenes(t, []scene{
		{"a bridge on lava lasts 300 frames", "@xC", carrying("bridge"), "right power wait*300", "map=.x. @collapsed=302 phase=active"},
		{"it burns Lolo if he is partly on it", "@xC", burning, "right+power wait*30", "cause=burned @died=31"},
		{"it burns him while he steps off", "@x.C", burning, "right+power right*31", "cause=burned lolo=30,0"},
		{"it leaves a framer where it is", "@x#C|.E..|....", carrying("bridge"), "right power down*32 right*16 up*16 wait*240", "map=.x#.|....|.... framer=16,0"},
		{"it burns on after the jewel", "@x|C.", burning + exitAt(0, -1), "right power down*16 wait*20", "@jewel-taken=18 @collapsed=32"},
		{"a new bridge wears", "@%.C", "", "right*32", "map=.&.. @crumbled=16"},
		{"a worn one fails, but bears him", "@&.C", "", "right*31", "map=.!.."},
		{"it falls once he is off it", "@&.C", "", "right*32", "map=.~.. @collapsed=32"},
		{"half a step onto it does no harm", "@&.C", "", "right*8 left*8", "map=.&.."},
		{"a framer does not wear it", "@E%.C", "", "right*16", "map=..%.."},
		{"a failing one falls in the first active frame", "@.!C", "", "wait up", "@collapsed=2"},
		{
			"a solid, a heart or the chest holds it up", "@!!!", listed(facing("up", "snakey", 1, 0), `{"kind": "heart", "x": 2, "y": 0}`, `{"kind": "chest", "x": 3, "y": 0}`),
			"up*5", "map=.!!!",
		},
	})
}

func TestAStepAShotAndAPowerAreMoves(t *testing.T) {
	for input, want := range map[string]int64{"left*8": 1, "shoot": 1, "power": 1, "up": 0, "up+power": 0} {
		eng, _ := scene{rows: "C..#", keys: listed(armed(2, 0, 1)) + carrying("hammer"), input: input}.perform(t)
		assert.Equal(t, want, eng.Score().Moves, input)
	}
}
