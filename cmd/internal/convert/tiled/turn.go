package tiled

import "strings"

// The top four bits of a gid are flags. The lowest of them is for hexagons.
const (
	flipHorizontal uint32 = 1 << 31
	flipVertical   uint32 = 1 << 30
	flipDiagonal   uint32 = 1 << 29
	gidMask        uint32 = 1<<28 - 1
)

// A direction counts clockwise from up.
type direction int

func directionNames() [4]string { return [4]string{"up", "right", "down", "left"} }

func (d direction) String() string { return directionNames()[d] }

func parseDirection(name string) (direction, bool) {
	for d, known := range directionNames() {
		if name == known {
			return direction(d), true
		}
	}
	return 0, false
}

// A turn is how a tile was flipped, and then how its object was rotated.
type turn struct {
	flags    uint32
	quarters int // Clockwise, 0 to 3.
}

// apply follows Tiled's order: diagonal, horizontal, vertical, rotation.
func (t turn) apply(d direction) direction {
	if t.flags&flipDiagonal != 0 {
		d = 3 - d
	}
	if t.flags&flipHorizontal != 0 {
		d = (4 - d) % 4
	}
	if t.flags&flipVertical != 0 {
		d = (6 - d) % 4
	}
	return (d + direction(t.quarters)) % 4
}

// applyToName turns a name that ends in a direction, such as "arrow-up".
func (t turn) applyToName(name string) string {
	stem := name[:strings.LastIndexByte(name, '-')+1]
	if d, ok := parseDirection(name[len(stem):]); ok {
		return stem + t.apply(d).String()
	}
	return name
}
