package terminal

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
)

var facingArrows = map[string]string{"up": "↑", "right": "→", "down": "↓", "left": "←"}

// sprite returns the characters that suit a figure. What has none of ours is spelt out, and what has the game's own art takes its colours.
func (s *scenery) sprite(f figure) sprite {
	found, known := s.sprites[f.subject]
	if known {
		return found
	}
	switch {
	case s.art.IsFloor(f.subject):
		found = terrainSprites["floor"]
	case f.subject.Terrain != "":
		found = s.tileSprite(terrainSprites, f.subject.Terrain)
	case f.subject.Mark != "":
		found = s.tileSprite(markSprites, f.subject.Mark)
	case f.isGround:
		found = terrainSprites["floor"]
	case f.kind == nil:
		found = s.objectSprite(f.subject.Kind)
	default:
		found = s.entitySprite(f)
	}
	if s.art.Owns(f.subject) {
		found = tinted(found, s.art.Sprite(f.subject), f.isGround)
	}
	s.sprites[f.subject] = found
	return found
}

func (s *scenery) tileSprite(sprites map[string]sprite, name string) sprite {
	if found, ok := sprites[name]; ok {
		return found
	}
	letters := s.labels.of("", name, 8)
	return sprite{top: letters[:4], bottom: letters[4:], ink: colourFor(name), ground: tcell.Color238}
}

func (s *scenery) objectSprite(name string) sprite {
	small := s.labels.of("::", name, smallSide)
	return sprite{top: s.labels.of(":", name, largeSide), bottom: "[" + small + "]", small: small, ink: colourFor(name), solid: name == "player"}
}

func (s *scenery) entitySprite(f figure) sprite {
	name, variant := f.subject.Kind, f.variant()
	glyph := strings.ToUpper(fit(name, 1))
	if f.kind.Glyph != 0 {
		glyph = string(rune(f.kind.Glyph))
	}
	face := strings.NewReplacer("?", glyph, "+", cmp.Or(facingArrows[f.subject.Facing], " ")).Replace
	found, ok := entitySprites[strings.TrimSuffix(name+":"+variant, ":")]
	if !ok {
		found, ok = shellSprites[variant]
	}
	if ok {
		found.top, found.bottom, found.small = face(found.top), face(found.bottom), face(found.small)
		found.ink = cmp.Or(found.ink, entitySprites[name].ink, colourFor(name))
		return found
	}
	found = sprite{top: s.labels.of(":", name, 4), bottom: face("[?+]"), ink: colourFor(name + variant), solid: f.kind.Player}
	if variant != "" {
		found.bottom = s.labels.of(name, variant, 3) + face("+")
	}
	return found
}

// colourFor gives a name the same colour in every room.
func colourFor(name string) tcell.Color {
	inks := [...]tcell.Color{red, orange, gold, yellow, green, mint, sky, violet, lilac, pink, tan}
	return inks[crc32.ChecksumIEEE([]byte(name))%uint32(len(inks))]
}

// labels shorten names so that no two of a family are alike. They hold each label's name.
type labels map[label]string

type label struct{ family, text string }

func (l labels) of(family, name string, columns int) string {
	whole := fit(name, max(len(name), columns))
	// Names in a family tend to differ at the end.
	text := whole[:(columns+1)/2] + whole[len(whole)-columns/2:]
	if columns <= largeTile.X && l.free(family, whole[:columns], name) {
		text = whole[:columns]
	}
	for n := 2; !l.free(family, text, name); n++ {
		number := strconv.Itoa(n)
		text = whole[:max(columns-len(number), 0)] + number
	}
	l[label{family, text}] = name
	return text
}

func (l labels) free(family, text, name string) bool {
	return cmp.Or(l[label{family, text}], name) == name
}

// fit cuts or pads a name to some columns, in ASCII so that each character takes one.
func fit(name string, columns int) string {
	ascii := strings.Map(func(r rune) rune {
		if r > '~' {
			return '?'
		}
		return r
	}, report.PlainLine(name))
	return fmt.Sprintf("%-*.*s", columns, columns, ascii)
}
