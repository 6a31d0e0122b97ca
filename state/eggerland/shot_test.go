package eggerland_test

import "testing"

// A shot fired in frame 1 has its first turn in frame 2, and another every second frame, one cell further on.
func TestShots(t *testing.T) {
	two := listed(armed(0, 0, 2))
	checkScenes(t, []scene{
		{"it starts at Lolo's place", "....C", two, "shoot", "shot=0,0 shot.facing=right lolo.shots=1 @fired=1"},
		{"it flies 4 px a frame", "....C", two, "shoot wait*3", "shot=12,0"},
		{"he turns before he shoots", "..|.C", two, "down+shoot", "shot.facing=down lolo=0,1"},
		{"he needs a shot", "@.C", "", "shoot", "@fired=none"},
		{"one flies at a time", "....C", two, "shoot*5", "lolo.shots=1 @fired=1"},
		{"presses during a step make one shot at its end", "..#C", two, "right shoot*3 wait*20", "lolo.shots=1 @fired=9"},
		{"rock ends it", "..#SC", two, "shoot wait*20", "@fizzled=6 @egged=none"},
		{"a tree ends it", "..TSC", two, "shoot wait*20", "@fizzled=6"},
		{"a framer ends it", "..ESC", two, "shoot wait*20", "@fizzled=6"},
		{"a heart ends it", "..HSC", two, "shoot wait*20", "@fizzled=6"},
		{"the chest ends it", "..CS", two, "shoot wait*20", "@fizzled=6"},
		{"it crosses water and lava", ".~xSC", two, "shoot wait*20", "@egged=10 @fizzled=none shot=none"},
		{"it slips past what covers half its lane", "..S.|C...", two, "down*8 right+shoot wait*20", "@egged=none @fizzled=22"},
		{"two halves together end it", "..S.|C.S.", two, "down*8 right+shoot wait*20", "@egged=none @fizzled=14"},
		{"Medusa is immune", "..M|C..", listed(armed(0, 0, 1)) + `"mutators": ["invulnerable"]`, "shoot wait*9", "medusa.mode=awake @fizzled=6"},
		{"Don Medusa is immune", ".D#|C..", listed(armed(0, 0, 1)) + `"mutators": ["invulnerable"]`, "shoot wait*9", "don-medusa.mode=awake @fizzled=2"},
		{"a sleeping Leeper is immune", ".L.C", two, "shoot wait*9", "leeper.mode=asleep @fizzled=2"},
		{
			// After frame n the shot is at 4(n-1) and the fireball at 64-2(n-1), so they are 10 px apart, then 4.
			"it cancels a fireball", ".....|C####", listed(armed(0, 0, 1), facing("left", "gol", 4, 0)),
			"shoot wait*10", "shot=none fireball=none @fizzled=11,11",
		},
	})
}

// In these scenes and those below, a shot in frame 1 makes an egg in frame 2.
func TestEggs(t *testing.T) {
	two := listed(armed(0, 0, 2))
	checkScenes(t, []scene{
		{"it hatches after 420 frames", ".S.C", two, "shoot wait*421", "@egged=2 @hatched=422 snakey.mode=awake"},
		{"it is pushed, and keeps its facing", ".S.C", two, "shoot wait right*16", "snakey=32,0 snakey.mode=egg snakey.facing=down snakey.timer=404"},
		{"it hatches only at rest", ".S.C", two + timers(`"hatch": 3`), "shoot wait right wait*9", "@hatched=11 snakey=24,0"},
		{"lava stops it", ".SxC", two, "shoot wait right*8", "snakey=16,0"},
		{"half in water it sinks instead", ".S~C", two + timers(`"hatch": 20`), "shoot wait right wait*19", "@sank=22 @hatched=none snakey.mode=away"},
		// The Skull, stepping from cell 6 to 5, claims cell 5 when the shot's strip gets there.
		{"a step under way goes on", "...K|C###", two, "shoot wait*20", "@egged=8 skull=40,0"},
		{"it does nothing else as it hatches", "...K|C###", two + timers(`"hatch": 5`), "shoot wait*13", "@hatched=13 skull=39,0"},
	})
}

func TestAbsentMonsters(t *testing.T) {
	// Snakey is sent away in frame 4, and half of his place is covered from frame 53.
	const coverHome = "shoot wait shoot wait up*32 right*16 down*8 wait*10"
	two, soon := listed(armed(0, 0, 2)), listed(armed(0, 2, 2))+timers(`"respawn": 60`)
	checkScenes(t, []scene{
		{"it is back after 600 frames", ".S.C", two, "shoot wait shoot wait*601", "@blown-away=4 @respawned=604 snakey.mode=awake"},
		{
			"it goes home, with its first facing", ".....|C####", listed(armed(0, 0, 2), facing("up", "skull", 4, 0)),
			"shoot wait*12 shoot wait*12", "skull.mode=away skull=64,0 skull.facing=up",
		},
		{"it claims nothing", ".S.C", two, "shoot wait shoot wait right*32", "lolo=32,0"},
		{"it waits for Lolo to leave", ".S.C", two + timers(`"respawn": 5`), "shoot wait shoot wait right*33", "@respawned=37"},
		{"with its place covered it ends", "...|.E.|.S.|C..", soon, coverHome, "@vanished=64 snakey=none"},
		{"or takes the first warp", "...|.E.|.S.|C..", soon + `"warps": [{"x": 2, "y": 3}, {"x": 2, "y": 0}]`, coverHome, "@respawned=64 snakey=32,48"},
		{
			"that is ground with nothing on it", "..~|.EH|.S.|C.*", soon + `"warps": [{"x": 2, "y": 0}, {"x": 2, "y": 1}, {"x": 0, "y": 3}, {"x": 2, "y": 3}]`,
			coverHome, "snakey=32,48",
		},
		{"the jewel ends it too", ".SC", two + exitAt(0, -1), "shoot wait shoot wait right*32", "snakey=none"},
	})
}

func TestRafts(t *testing.T) {
	// The egg is a raft at 32,0 in frame 18. If Lolo walks on, he is on it in frame 34.
	const launch = "shoot wait right*16 "
	two := listed(armed(0, 0, 2))
	river := two + `"currents": ["..>>.."], `
	checkScenes(t, []scene{
		{"an egg wholly on water floats", ".S~C", two, launch, "@splashed=18 snakey.mode=raft snakey.timer=240"},
		{"Lolo crosses on it", ".S~C", two, launch + "right*32", "@cleared=50"},
		{"it sinks after 240 still frames", ".S~C", two, launch + "wait*240", "@sank=258 snakey.mode=away snakey=16,0 phase=active"},
		{"Lolo drowns if he is partly on it", ".S~C", two, launch + "right wait*239", "cause=drowned @died=258"},
		{"a shot sends it away", ".S~C", two, launch + "shoot wait", "@blown-away=20"},
		{"unless Lolo has a foot on it", ".S~.C", two, launch + "right*8 shoot wait*20", "@blown-away=none"},
		{"one floats at a time", ".S~|.S~|..C", two, launch + "left*16 down*16 right+shoot wait right*16", "@egged=2,52 @splashed=18 lolo=0,16"},
		{"it drifts a cell in 32 frames, and does not count down", ".S~~~C", river, launch + "wait*32", "snakey=40,0 snakey.timer=240"},
		{"Lolo cannot board while it moves", ".S~~~C", river, launch + "wait right*20", "lolo=16,0"},
		{"it waits while he boards", ".S~~~C", river, launch + "right*16", "snakey=32,0 snakey.timer=224"},
		{"it carries him, and he keeps his facing", ".S~~~C", river, launch + "right*16 up wait*31", "snakey=40,0 lolo=40,0 lolo.facing=up"},
		{"it stops where the current does", ".S~~~C", river, launch + "wait*138", "snakey=64,0 snakey.timer=230"},
		{"it does not drift onto land", ".S~C", two + `"currents": ["..>."]`, launch + "wait*5", "snakey=32,0 snakey.timer=235"},
		{
			"it reaches a tile before it turns", ".S~~|C#~~", two + timers(`"drift": 4`) + `"currents": ["..v.", "..>."]`,
			launch + "wait*12", "snakey=40,16",
		},
		{
			"going left it is not turned by the tile that it enters", "~~S.|~~#C", listed(`{"kind": "lolo", "x": 3, "y": 0, "facing": "left", "shots": 1}`) +
				timers(`"drift": 4`) + `"currents": ["v<..", "...."]`,
			"shoot wait left*16 wait*8", "snakey=0,0",
		},
	})
}
