package main

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

const hourFrames = 60 * 60 * 60

// busyMap is 11x11, with 8 monsters that never stop and cannot reach Lolo. It has 20 entities, or 40 if each "e" is a framer.
func busyMap() []string {
	return []string{
		"A...A.....R",
		"...T...T...",
		".A...L...A.",
		"...T...T...",
		"L.........A",
		"###########",
		"eeeeeeeeeee",
		"eeeeeeeeeHC",
		"###########",
		"EEEH#@.....",
		"EEEEE#.....",
	}
}

// busyRoom pads the busy map with rock to a size, and adds framers there up to a count of entities.
func busyRoom(entities, size int) []byte {
	rows, spare := make([][]byte, size), entities-20
	for y := range rows {
		rows[y] = bytes.Repeat([]byte("#"), size)
	}
	for y, row := range busyMap() {
		copy(rows[y], row)
	}
	text := make([]string, size)
	for y, row := range rows {
		for x, glyph := range row {
			if free := glyph == 'e' || x > 11 || y > 11; free && spare > 0 {
				row[x] = 'E'
				spare--
			} else if glyph == 'e' {
				row[x] = '.'
			}
		}
		text[y] = string(row)
	}
	return must(json.Marshal(map[string][]string{"map": text}))
}

// watchedRoom has Medusas and Mobys, half and half, walled off from Lolo.
func watchedRoom(watchers int) []byte {
	const width = 100
	rows := []string{"@..#HC" + strings.Repeat("#", width-6), strings.Repeat("#", width)}
	rows = append(rows, slices.Repeat([]string{strings.Repeat("MY", width/2)}, watchers/width)...)
	return must(json.Marshal(map[string][]string{"map": rows}))
}

// pacer walks Lolo about, changing direction 8 times a second.
type pacer struct {
	eng   *engine.Engine
	batch commands.Batch
}

func newPacer(roomJSON []byte, options ...engine.Option) *pacer {
	return &pacer{eng: must(engine.New(roomJSON, options...)), batch: commands.Batch{commands.Left}}
}

func (p *pacer) play(frames room.Frame) {
	first := p.eng.Frame()
	for frame := first + 1; frame <= first+frames; frame++ {
		if _, err := p.eng.Update(p.batch); err != nil {
			panic(err)
		}
		if frame*8%60 < 8 {
			p.turn()
		}
	}
	if p.eng.Phase() != room.Active {
		panic("the workload has stopped playing")
	}
}

func (p *pacer) turn() {
	ways := [...]commands.Command{commands.Right, commands.Down, commands.Left, commands.Up, commands.Right, commands.Up, commands.Left}
	p.batch[0] = ways[p.eng.Frame()*8/60%room.Frame(len(ways))]
}

func (p *pacer) frames() int {
	const frames = 2000
	p.play(frames)
	return frames
}
