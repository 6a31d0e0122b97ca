// Package art gives every terrain, mark and entity a picture, for the renderer, the protocol and the players.
//
// A [Set] holds a game's own sprites. Beneath it lies the built-in art: 16x16 sprites for both built-in rule sets,
// a labelled tile for any other name, and a small font. Each call returns a new image, so callers that draw
// many frames should keep what they get. All functions are safe for concurrent use.
package art

import (
	"image"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// TilePx is the width and height of every built-in sprite.
const TilePx = 16

// Subject is what a sprite shows: a terrain, a mark, or a kind with any of the details that follow it.
type Subject struct {
	Terrain string `json:"terrain"`
	Mark    string `json:"mark"`
	Kind    string `json:"kind"`
	// In the built-in art "asleep", "egg" and "raft" change the picture, and "away" empties it.
	Mode string `json:"mode"`
	// Look is a variant such as "open" or "dormant".
	Look string `json:"look"`
	// Facing is "up", "right", "down" or "left".
	Facing string `json:"facing"`
	// An odd Pose is mid-stride.
	Pose int `json:"pose"`
}

// SubjectOf says how an entity with some look appears now.
func SubjectOf(e room.Entity, look string) Subject {
	subject := Subject{Kind: string(e.Kind()), Mode: string(e.Mode()), Look: look}
	if e.Facing() != room.NoDirection {
		subject.Facing = e.Facing().String()
	}
	if _, pace, progress := e.Step(); progress > 0 && progress <= pace/2 {
		subject.Pose = 1
	}
	return subject
}

func builtIn(subject Subject) *image.Paletted {
	switch {
	case subject.Terrain != "":
		return Terrain(subject.Terrain)
	case subject.Mark != "":
		return Mark(subject.Mark)
	}
	return Entity(subject)
}

// Terrain returns the opaque tile for a terrain name.
func Terrain(name string) *image.Paletted {
	if tile, ok := sheets().terrain[name]; ok {
		return tile.image()
	}
	return labelled("tile", name).image()
}

// Mark returns what is drawn over a tile: "border", "door", "door-open",
// "stairs", "stairs-open", "warp", or "current-" and a direction.
func Mark(name string) *image.Paletted {
	if mark, ok := sheets().marks[name]; ok {
		return mark.image()
	}
	return labelled("token", name).image()
}

// Entity returns an entity's sprite, on a transparent background.
func Entity(look Subject) *image.Paletted {
	switch look.Mode {
	case "away":
		return blank(TilePx, TilePx).image()
	case "egg", "raft":
		return shell(look).image()
	}
	drawing, variant := body(look)
	switch look.Mode {
	case "asleep":
		drawing = drawing.with(snore(look.Facing), 0, 0)
	case "", "awake", variant:
	default:
		drawing = drawing.with(badge(look.Mode), 0, TilePx-badgePx)
	}
	if look.Look != "" && look.Look != variant {
		drawing = drawing.with(badge(look.Look), TilePx-badgePx, TilePx-badgePx)
	}
	return drawing.image()
}

// body returns the closest drawing there is, and the look or mode that it shows, if any.
// That matters more than a facing, and a facing more than a pose.
func body(look Subject) (drawing sprite, variant string) {
	facing := "/" + look.Facing
	pointer, faces := sheets().parts["pointer"+facing]
	if !faces {
		facing = "/down"
	}
	views := []string{facing + "/stride", facing, ""}
	if look.Pose%2 == 0 {
		views = views[1:]
	}
	for _, variant := range []string{":" + look.Look, ":" + look.Mode, ""} {
		for _, view := range views {
			if drawing, ok := sheets().entities[look.Kind+variant+view]; ok {
				return drawing, strings.TrimPrefix(variant, ":")
			}
		}
	}
	if look.Mode != "" || look.Look != "" {
		return labelledAt("token", look.Kind, topAboveBadges).with(pointer, 0, 0), ""
	}
	return labelled("token", look.Kind).with(pointer, 0, 0), ""
}

// snore returns a "Z" that leaves the sleeper's face clear.
func snore(facing string) sprite {
	if facing == "right" {
		return sheets().parts["asleep/right"]
	}
	return sheets().parts["asleep"]
}

// shell returns an egg or a raft that shows who is inside.
func shell(look Subject) sprite {
	parts := sheets().parts
	empty, ok := parts[look.Mode+":"+look.Look]
	if !ok {
		empty = parts[look.Mode]
	}
	emblem, colours := emblemOf(look.Kind)
	top := 6
	if look.Mode == "raft" {
		top = 4
	}
	return colours.paint(empty).withCentred(emblem, top)
}

// emblemOf returns a kind's miniature, or else its initial, and its colours.
func emblemOf(kind string) (sprite, tint) {
	miniature, ok := sheets().parts["badge/"+kind]
	if !ok {
		return lettering(initial(kind)).recoloured('w', 'k'), tintOf(kind)
	}
	last := len(miniature) - 1
	return miniature[:last], tint{main: miniature[last][0], shade: miniature[last][miniature.width()-1]}
}
