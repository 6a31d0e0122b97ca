package protocol

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// declarations are a rule set's, as far as a player or an editor needs them.
type declarations struct {
	Rules        string                        `json:"rules"`
	RulesVersion int32                         `json:"rules_version"`
	TurnBased    bool                          `json:"turn_based"`
	TickMs       int32                         `json:"tick_ms,omitempty"`
	Ragged       bool                          `json:"ragged"`
	Help         string                        `json:"help,omitempty"`
	OwnArt       bool                          `json:"own_art,omitempty"`
	Commands     []commands.Command            `json:"commands"`
	Terrain      map[string]string             `json:"terrain"`
	Kinds        map[room.Kind]kindDescription `json:"kinds"`
	Glyphs       map[string]glyphDescription   `json:"glyphs"`
	RoomKeys     []keyDescription              `json:"room_keys"`
	Objects      []string                      `json:"objects,omitempty"`
	presentation
}

// presentation is a [state.Presentation].
type presentation struct {
	BusyMillis   int32              `json:"busy_ms,omitempty"`
	RepeatMillis int32              `json:"repeat_ms,omitempty"`
	Throttled    bool               `json:"throttled,omitempty"`
	WinMillis    int32              `json:"win_ms,omitempty"`
	NoUndo       bool               `json:"no_undo,omitempty"`
	Homepage     string             `json:"homepage,omitempty"`
	Sounds       state.ScreenSounds `json:"sounds"`
}

type kindDescription struct {
	Glyph     string             `json:"glyph,omitempty"`
	Depth     int32              `json:"depth"`
	Player    bool               `json:"player,omitempty"`
	SpawnOnly bool               `json:"spawn_only,omitempty"`
	Facing    string             `json:"facing,omitempty"`
	Modes     []room.Mode        `json:"modes"`
	Absent    []room.Mode        `json:"absent,omitempty"`
	Fields    []fieldDescription `json:"fields"`
}

// glyphDescription is what a character of a room file's map stands for.
type glyphDescription struct {
	Terrain string        `json:"terrain"`
	Kind    room.Kind     `json:"kind,omitempty"`
	Field   room.IntField `json:"field,omitempty"`
	Value   int32         `json:"value,omitempty"`
}

// keyDescription is a key that the rule set adds to room files.
type keyDescription struct {
	Name   room.KeyName       `json:"name"`
	Shape  string             `json:"shape"`
	Doc    string             `json:"doc,omitempty"`
	Placed bool               `json:"placed,omitempty"`
	Glyphs string             `json:"glyphs,omitempty"`
	Fields []fieldDescription `json:"fields"`
}

// fieldDescription is a field that a room file may set.
type fieldDescription struct {
	Name     string          `json:"name"`
	Type     string          `json:"type"`
	Default  json.RawMessage `json:"default"`
	Min      *int32          `json:"min,omitempty"`
	Max      *int32          `json:"max,omitempty"`
	Values   []string        `json:"values,omitempty"`
	Required bool            `json:"required,omitempty"`
}

func declarationsOf(rules state.Rules) declarations {
	d := declarations{
		Rules: rules.Name, RulesVersion: rules.Version, TurnBased: rules.TurnBased, TickMs: rules.TickMillis, Ragged: rules.Ragged,
		Help: rules.Help, OwnArt: len(rules.Art.Sprites) > 0, presentation: presentation(rules.Presentation),
		Commands: []commands.Command{}, Terrain: map[string]string{}, Kinds: map[room.Kind]kindDescription{},
		Glyphs: map[string]glyphDescription{}, RoomKeys: []keyDescription{}, Objects: rules.Board.Objects,
	}
	for _, own := range rules.Commands {
		d.Commands = append(d.Commands, own.Name)
	}
	glyphs := slices.Clone(rules.Glyphs)
	for _, terrain := range rules.Terrain {
		d.Terrain[string(rune(terrain.Glyph))] = terrain.Name
		glyphs = append(glyphs, room.Glyph{Char: byte(terrain.Glyph), Terrain: terrain.Glyph})
	}
	for _, kind := range rules.Kinds {
		d.Kinds[kind.Name] = describeKind(kind)
		if kind.Glyph != 0 && !kind.SpawnOnly {
			glyphs = append(glyphs, room.Glyph{Char: kind.Glyph, Kind: kind.Name})
		}
	}
	for _, glyph := range glyphs {
		under := cmp.Or(glyph.Terrain, rules.Terrain[0].Glyph)
		d.Glyphs[string(rune(glyph.Char))] = glyphDescription{d.Terrain[string(rune(under))], glyph.Kind, glyph.Field, glyph.Value}
	}
	shapes := map[room.Shape]string{room.Object: "object", room.List: "list", room.Grid: "grid"}
	for _, key := range rules.Keys {
		d.RoomKeys = append(d.RoomKeys, keyDescription{key.Name, shapes[key.Shape], key.Doc, key.Placed, key.Glyphs, describeFields(key.Fields)})
	}
	return d
}

func describeKind(kind state.Kind) kindDescription {
	inFile := slices.DeleteFunc(slices.Clone(kind.Fields), func(f room.Field) bool { return !f.InFile })
	d := kindDescription{Depth: kind.Depth, Player: kind.Player, SpawnOnly: kind.SpawnOnly, Modes: []room.Mode{}, Fields: describeFields(inFile)}
	if kind.Glyph != 0 {
		d.Glyph = string(rune(kind.Glyph))
	}
	if kind.Facing != room.NoDirection {
		d.Facing = kind.Facing.String()
	}
	for _, mode := range kind.Modes {
		d.Modes = append(d.Modes, mode.Name)
		if (kind.Traits|mode.Traits)&room.Absent != 0 {
			d.Absent = append(d.Absent, mode.Name)
		}
	}
	return d
}

func describeFields(fields []room.Field) []fieldDescription {
	described := []fieldDescription{}
	for _, f := range fields {
		d := fieldDescription{Name: f.Name, Type: "id", Default: strconv.AppendInt(nil, int64(f.Default), 10), Required: f.Required}
		switch f.Type {
		case room.IntType:
			d.Type, d.Min, d.Max = "int", new(f.Min), new(cmp.Or(f.FileMax, f.Max))
		case room.BoolType:
			d.Type, d.Default = "bool", strconv.AppendBool(nil, f.Default != 0)
		case room.EnumType:
			d.Type, d.Default, d.Values = "enum", strconv.AppendQuote(nil, f.Names[f.Default]), f.Names
		}
		described = append(described, d)
	}
	return described
}
