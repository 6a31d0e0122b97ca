package engine_test

import (
	"encoding/json"
	"maps"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

type object = map[string]any

// randomFile returns a room file or a game file, and the commands worth trying in it.
func randomFile(t *rapid.T, isGame bool) (string, []commands.Command) {
	file, choices := randomRoom(t, rapid.SampledFrom([]string{"garden", "garden", "garden", "rink", "sokoban"}).Draw(t, "rule set"))
	if isGame {
		file, choices = randomGame(t)
	}
	text, err := json.Marshal(file)
	require.NoError(t, err)
	t.Logf("file %s", text)
	return string(text), choices
}

// randomGame favours rooms that end soon, so that play gets through several.
func randomGame(t *rapid.T) (object, []commands.Command) {
	var rooms []object
	choices := []commands.Command{commands.GiveUp}
	for range rapid.IntRange(1, 8).Draw(t, "rooms") {
		file, own := randomRoom(t, rapid.SampledFrom([]string{"rink", "rink", "rink", "rink", "garden", "sokoban"}).Draw(t, "rule set"))
		rooms = append(rooms, file)
		choices = append(own, choices...)
	}
	return object{"rooms": rooms, "lives": rapid.SampledFrom([]*int{nil, new(300), new(3)}).Draw(t, "lives")}, choices
}

func randomRoom(t *rapid.T, rules string) (object, []commands.Command) {
	file, choices := object{"rules": rules}, []commands.Command{commands.Right, commands.Down, commands.Left, commands.Up}
	switch rules {
	case "sokoban":
		file["map"] = randomMap(t, "      #", "@$$..")
	case "rink":
		file["map"] = randomMap(t, "~~~~..$$xxx#!", "@@x$")
		choices = append(choices, "right:2", "down:2", "left:2", "up:2", drop.With(1, 2), drop.With(2, 0))
	default:
		maps.Copy(file, randomGarden(t))
		choices = append(choices, commands.Shoot, commands.Power, sow, reap)
	}
	file["mutators"] = rapid.SampledFrom([][]string{
		{"invulnerable"}, {}, {"mirrored", "invulnerable"}, {"time-limit"},
	}).Draw(t, "mutators")
	return file, choices
}

func randomGarden(t *rapid.T) object {
	rows := randomMap(t, "........hESmLRAKGYMD~~x#T%,*>=", "@CHh")
	timer := rapid.IntRange(1, 60)
	return object{
		"rules": "garden", "map": rows, "seed": rapid.Uint32().Draw(t, "seed"),
		"powers": []object{{"kind": "hammer"}, {"kind": "bridge"}, {"kind": "arrow"}},
		"timing": object{
			"hatch": timer.Draw(t, "hatch"), "respawn": timer.Draw(t, "respawn"), "sink": timer.Draw(t, "sink"),
			"burn": timer.Draw(t, "burn"), "dying": timer.Draw(t, "dying"),
		},
	}
}

// randomMap has each of the needed glyphs once, and is otherwise filled at random.
func randomMap(t *rapid.T, fill, needed string) []string {
	width, height := rapid.IntRange(3, 6).Draw(t, "width"), rapid.IntRange(3, 5).Draw(t, "height")
	glyphs := []byte(needed)
	for len(glyphs) < width*height {
		// rapid favours small numbers, and scrambling them gives every glyph its share.
		glyphs = append(glyphs, fill[rapid.Uint32().Draw(t, "glyph")*2654435761>>8%uint32(len(fill))])
	}
	glyphs = rapid.Permutation(glyphs).Draw(t, "order")
	rows := make([]string, height)
	for y := range rows {
		rows[y] = string(glyphs[y*width : (y+1)*width])
	}
	return rows
}

// randomScript mixes runs that stop in mid-step with runs that pass a key frame.
func randomScript(t *rapid.T, choices []commands.Command, fewestRuns int) commands.Script {
	var script commands.Script
	for range rapid.IntRange(fewestRuns, 5).Draw(t, "runs") {
		batch := rapid.SliceOfN(rapid.SampledFrom(choices), 0, 2).Draw(t, "batch")
		script = script.Append(batch, rapid.SampledFrom([]room.Frame{3, 16, 1, 193, 8, 64, 21}).Draw(t, "frames"))
	}
	return script
}
