package eggerland_test

import "testing"

// begin starts a room and leaves Lolo where he is.
const begin = "power "

func TestChasing(t *testing.T) {
	skull := func(way string, x, y int) string { return listed(facing(way, "skull", x, y)) }
	checkScenes(t, []scene{
		{"along the greater distance", "@.C|...|...", skull("up", 1, 2), begin, "skull=16,31"},
		{"horizontally on a tie", "@.C|...|...", skull("up", 2, 2), begin, "skull=31,32 skull.facing=left"},
		{"along the other axis if that is blocked", "@.C|...|.#.", skull("up", 2, 2), begin, "skull=32,31"},
		{"or if it would be a reversal", "@.C|...|...", skull("right", 2, 2), begin, "skull=32,31"},
		{"no distance counts as down", "C..|@#.|...", skull("left", 2, 1), begin, "skull=32,17"},
		{"no distance counts as right", "C@.|.#.|...", skull("up", 1, 2), begin, "skull=17,32"},
		{"then straight on", "@C#.|.#..|....", skull("down", 2, 1), begin, "skull=32,17"},
		{"then away from Lolo, upward", "C...|.#..|@.#.", skull("left", 2, 1), begin, "skull=32,15"},
		{"or sideways", "@C#.|.#..|....", skull("up", 2, 1), begin, "skull=33,16"},
		{"back only as a last resort", "@C#.|.#..|..#.", skull("left", 2, 1), begin, "skull=33,16"},
		{"walled in, it stays", "@C#.", skull("left", 3, 0), begin + "wait*9", "skull=48,0 skull.facing=left"},
		{"grass stops it", "@*K|C##", "", begin + "wait*9", "skull=32,0"},
		{"the chest stops it", "@CK", "", begin + "wait*9", "skull=32,0"},
		{"sand and arrows do not", "@>,K|C###", "", begin + "wait*31", "skull=16,0"},
		{"the pace is the room's", "@..K|C###", timers(`"chase": 3`), begin + "wait*4", "skull=35,0"},
	})
}

func TestSnakeySkullAndLeeper(t *testing.T) {
	checkScenes(t, []scene{
		{"Snakey does nothing", "@S.C", "", "right*30", "snakey=16,0 phase=active"},
		{"a Skull lies harmless while a heart is left", "@KHC", "", "right*30", "skull=16,0 phase=active"},
		{"it wakes the frame after the last", "@H..K|C####", "", "right*16 wait", "skull=63,0"},
		{"it kills instead of stepping, and does not turn", "@K|C#", "", begin, "cause=skull skull=16,0 skull.facing=down"},
		{"a Leeper chases though hearts are left", "@..L|CH##", "", begin + "wait*7", "leeper=40,0"},
		{"it sleeps when it touches Lolo", "@..L|C###", "", begin + "wait*40", "@fell-asleep=33 leeper=16,0 leeper.mode=asleep phase=active"},
		{"and never wakes", ".@L|C##", "", begin + "left*16 wait*700", "leeper=32,0 leeper.mode=asleep"},
		{"a cell to the side is touching", "@L|..|C.", "", "down", "@fell-asleep=1"},
		{"corner to corner is not", "@.|.L|C.", "", begin, "leeper.mode=awake"},
	})
}

func TestAlma(t *testing.T) {
	checkScenes(t, []scene{
		{"out of Lolo's row she chases", "A..|..@|C..", "", begin, "alma=1,0 alma.rolling=false"},
		{"in his row she rolls, even backwards", "@..|C..", listed(facing("right", "alma", 2, 0)), begin, "alma=31,0 alma.rolling=true"},
		{"she kills", "@.A|C##", "", begin + "wait*20", "cause=alma @died=17"},
		{"she rolls past him", "A..@.|###.#|###C#", "", begin + "down*16 wait*47", "alma=64,0 alma.rolling=true phase=active"},
		{"until something stops her", "A..@.|###.#|###C#", "", begin + "down*16 wait*48", "alma=63,0 alma.rolling=false"},
		{"a hit stops the roll", "...A|C###", listed(armed(0, 0, 1)), "shoot wait*7", "alma.mode=egg alma.rolling=false"},
	})
}

func TestRocky(t *testing.T) {
	rocky := func(way string, x, y int) string { return listed(facing(way, "rocky", x, y)) }
	const farOff = "|#####|@C..."
	checkScenes(t, []scene{
		{"he rushes along Lolo's column", "R.|..|..|@C", "", begin + "wait*7", "rocky=0,8"},
		{"he shoves, and Lolo keeps his facing", "R#|@#|.C", "", "left wait*30", "@shoved=1,9 lolo=0,32 rocky=0,16 lolo.facing=left phase=active"},
		{"he shoves upward too", ".C|@#|R#", "", begin, "lolo=0,15 rocky=0,31 rocky.facing=up"},
		{"he does not shove against an arrow", "R#|@#|^C", "", begin + "wait*9", "@shoved=none rocky=0,0"},
		{"nor from where he cannot follow", "R#|*#|.C", listed(armed(0, 1, 0)), begin + "wait*9", "@shoved=none"},
		{"he stands still within three tiles in the row", "@..R.|C....", "", begin + "wait*20", "rocky=48,0"},
		{"but not further off", "@...R|C....", "", begin + "wait*15", "rocky=64,8"},
		{"he wanders straight on, slowly", ".....|.....|....." + farOff, rocky("up", 3, 1), begin + "wait*15", "rocky=48,8"},
		{"or to his right", "...#.|.....|....." + farOff, rocky("up", 3, 1), begin + "wait*15", "rocky=56,16"},
		{"or to his left", "...#.|....#|....." + farOff, rocky("up", 3, 1), begin + "wait*15", "rocky=40,16"},
		{"or back", "...#.|..#.#|....." + farOff, rocky("up", 3, 1), begin + "wait*15", "rocky=48,24"},
	})
}

func TestGol(t *testing.T) {
	gol := listed(facing("left", "gol", 4, 0))
	checkScenes(t, []scene{
		{"he sleeps while a heart is left", "@....|CH...", gol, begin + "wait*9", "@fired=none"},
		{"his fireball flies 2 px a frame", "@....|C....", gol, begin + "wait*5", "fireball=54,0 fireball.facing=left @fired=1"},
		{"the pace is the room's", "@....|C....", gol + timers(`"fireball": 8`), begin + "wait*5", "fireball=59,0"},
		{"it kills within 8 px", "@....|C....", gol, begin + "wait*40", "cause=fireball @died=29 fireball=8,0"},
		{"it crosses trees, water and the chest", "@TC~.", gol, begin + "wait*40", "@died=29"},
		{"a framer ends it, and he fires again", "@E...|C....", gol, begin + "wait*19", "@fizzled=18 @fired=1,19"},
		{"half a framer ends it", "@....|.....|.E...|.....|C....", gol, "down*48 right*16 up*24 left*16 up*24 wait*60", "framer=16,8 lolo=0,0 phase=active"},
		{"he fires once Lolo is within 8 px of his line", ".....|@...C", gol, "up wait*9", "@fired=9"},
		{"he does not fire backwards", "C.....@", gol, begin + "wait*9", "@fired=none"},
		{"nor into something opaque", "@..E.|C....", gol, begin + "wait*9", "@fired=none"},
	})
}

func TestMoby(t *testing.T) {
	moby := listed(facing("left", "moby", 3, 0))
	checkScenes(t, []scene{
		{"he pulls Lolo up to him and holds him", "@...|C...", moby, "down*60", "@pulled=1,9,17,25 lolo=32,0 lolo.facing=down phase=active"},
		{"sand does not slow the pull", "@,,.|C...", moby, begin + "wait*15", "lolo=16,0"},
		{"he holds Lolo even if the pull is blocked", "@T..|C...", moby, "down*9", "lolo=0,0 @pulled=none"},
		{"a framer hides Lolo", "@E..|C...", moby, "down*8", "lolo=0,8"},
		{"he looks only ahead", "C....@", moby, begin + "wait*9", "lolo=80,0"},
		{"a heart hides Lolo until he takes it", "@H..|C...", moby, "right*16 wait*8", "@heart-taken=16 @pulled=17"},
		{"a held Lolo can shoot his way out", "....|C...", listed(armed(2, 0, 1), facing("left", "moby", 3, 0)), "shoot left*9", "@egged=2 lolo=24,0"},
		{"the first of two counts", "...@...|C......", listed(facing("left", "moby", 6, 0), facing("right", "moby", 0, 0)), begin, "lolo=49,0"},
	})
}

func TestGaze(t *testing.T) {
	checkScenes(t, []scene{
		{"Medusa sees along her row", "M..@|C...", "", begin, "cause=medusa @died=1"},
		{"and her column", "@C|..|M.", "", begin, "cause=medusa"},
		{"only when he is exactly in line", "M...|C..@", "", "up*16", "@died=16"},
		{"over trees, water, lava and the chest", "MT~xC@", "", begin, "cause=medusa"},
		{"not through rock", "M#@C", "", begin, "phase=active"},
		{"nor a heart", "MH@C", "", begin, "phase=active"},
		{"nor a monster", "MS@C", "", begin, "phase=active"},
		{"nor half a framer", "M...|#E..|#@.C", "", "up*8 right*16 up*24", "framer=16,8 lolo=32,0 phase=active"},
		{"an egg hides him until it is a raft", "M~S.|###C", listed(`{"kind": "lolo", "x": 3, "y": 0, "facing": "left", "shots": 1}`), "shoot wait left*16", "@splashed=18 @died=18"},
		{"Don Medusa starts to the right, 1 px a frame", "D..#|###@|###C", "", begin + "wait*4", "don-medusa=5,0"},
		{"turning round takes him a frame", "D.#|##@|##C", "", begin + "wait*17", "don-medusa=15,0 don-medusa.facing=left"},
		{"he sees 1 px to each side", "D..|~~~|C.@", "", begin + "wait*40", "cause=don-medusa @died=31"},
		{"so the two cannot cross unseen", "D..|~~~|C.@", "", begin + "left*30", "@died=16 don-medusa=16,0 lolo=17,32"},
		{"he kills what he walks into", "D@|..|C.", "", "down", "cause=don-medusa lolo=16,0"},
	})
}
