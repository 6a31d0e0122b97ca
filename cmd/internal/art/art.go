// Package art is the pixel art that the picture renderer and the browser
// player share: 16x16 sprites for both rule sets, and a small font.
//
// Every name gets a picture: one with no art gets a labelled tile. Each call
// returns a new image that uses [Palette], so callers that draw many frames
// should keep what they get. All functions are safe for concurrent use.
package art

import (
	"image"
)

// TilePx is the width and height of every sprite.
const TilePx = 16

// Look says how an entity appears. Only Kind is required.
type Look struct {
	Kind   string
	Mode   string // "asleep", "egg" and "raft" change the picture, and "away" empties it.
	Facing string // "up", "right", "down" or "left".
	Look   string // A variant such as "open" or "dormant". An unknown one is ignored.
	Pose   int    // Odd poses are mid-stride, for the kinds that have one.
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
func Entity(look Look) *image.Paletted {
	switch look.Mode {
	case "away":
		return blank(TilePx, TilePx).image()
	case "egg", "raft":
		return shell(look).image()
	case "asleep":
		return body(look).with(snore(look.Facing), 0, 0).image()
	}
	return body(look).image()
}

// body returns the closest drawing there is. A variant matters more than a
// facing, and a facing more than a pose.
func body(look Look) sprite {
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
				return drawing
			}
		}
	}
	return labelled("token", look.Kind).with(pointer, 0, 0)
}

// snore returns a "Z" that leaves the sleeper's face clear.
func snore(facing string) sprite {
	if facing == "right" {
		return sheets().parts["asleep/right"]
	}
	return sheets().parts["asleep"]
}

// shell returns an egg or a raft that shows who is inside.
func shell(look Look) sprite {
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
	badge, ok := sheets().parts["badge/"+kind]
	if !ok {
		initial := string([]rune(initials(kind))[:1])
		return lettering(initial).recoloured('w', 'k'), tintOf(kind)
	}
	last := len(badge) - 1
	return badge[:last], tint{main: badge[last][0], shade: badge[last][badge.width()-1]}
}
