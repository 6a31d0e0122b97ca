package protocol

import (
	"cmp"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

// description is what a frontend needs beside the state, and does not change from frame to frame.
type description struct {
	Room         string                        `json:"room"`
	RoomID       string                        `json:"room_id"`
	Name         string                        `json:"name"`
	Rules        string                        `json:"rules"`
	RulesVersion int32                         `json:"rules_version"`
	TurnBased    bool                          `json:"turn_based"`
	Commands     []commands.Command            `json:"commands"`
	Terrain      map[string]string             `json:"terrain"`
	Kinds        map[room.Kind]kindDescription `json:"kinds"`
	Glyphs       map[string]glyphDescription   `json:"glyphs"`
}

type kindDescription struct {
	Glyph  string `json:"glyph,omitempty"`
	Depth  int32  `json:"depth"`
	Player bool   `json:"player,omitempty"`
}

// glyphDescription is what a character of a room file's map stands for.
type glyphDescription struct {
	Terrain string    `json:"terrain"`
	Kind    room.Kind `json:"kind,omitempty"`
}

func (c call) describe() (reply, error) {
	layout, rules := c.eng.View().Layout(), c.eng.Machine().Rules()
	d := description{
		Room: string(layout.JSON()), RoomID: layout.ID(), Name: layout.Name(),
		Rules: rules.Name, RulesVersion: rules.Version, TurnBased: rules.TurnBased,
		Commands: append([]commands.Command{}, c.eng.Machine().Commands()...),
		Terrain:  map[string]string{}, Kinds: map[room.Kind]kindDescription{}, Glyphs: map[string]glyphDescription{},
	}
	glyphs := slices.Clone(rules.Glyphs)
	for _, terrain := range rules.Terrain {
		d.Terrain[string(rune(terrain.Glyph))] = terrain.Name
		glyphs = append(glyphs, room.Glyph{Char: byte(terrain.Glyph), Terrain: terrain.Glyph})
	}
	for _, kind := range rules.Kinds {
		described := kindDescription{Depth: kind.Depth, Player: kind.Player}
		if kind.Glyph != 0 {
			described.Glyph = string(rune(kind.Glyph))
		}
		d.Kinds[kind.Name] = described
		if kind.Glyph != 0 && !kind.SpawnOnly {
			glyphs = append(glyphs, room.Glyph{Char: kind.Glyph, Kind: kind.Name})
		}
	}
	for _, glyph := range glyphs {
		floor := rules.Terrain[0].Glyph
		d.Glyphs[string(rune(glyph.Char))] = glyphDescription{layout.TerrainName(cmp.Or(glyph.Terrain, floor)), glyph.Kind}
	}
	return reply(nil).withMembers(d), nil
}
