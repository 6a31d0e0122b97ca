package art

import (
	"hash/crc32"
	"strings"
	"unicode"
)

// A tint is the pair of palette letters that colours a shell, token or tile.
type tint struct{ main, shade byte }

// paint puts the tint in place of the reds in which parts are drawn.
func (t tint) paint(part sprite) sprite {
	return part.recoloured('R', t.shade).recoloured('r', t.main)
}

// tintOf picks a name's colours from those on which white letters read well.
func tintOf(name string) tint {
	tints := [...]tint{
		{'r', 'R'}, {'O', 'H'}, {'Y', 'O'}, {'g', 'G'}, {'G', 'D'}, {'T', 'D'},
		{'b', 'B'}, {'v', 'V'}, {'p', 'P'}, {'P', 'V'}, {'h', 'H'}, {'S', 'N'},
	}
	return tints[crc32.ChecksumIEEE([]byte(name))%uint32(len(tints))]
}

const (
	badgePx        = 7
	topCentred     = 5
	topAboveBadges = 3
)

// labelled stands in for a name that has no art.
func labelled(part, name string) sprite { return labelledAt(part, name, topCentred) }

func labelledAt(part, name string, top int) sprite {
	colours, letters := tintOf(name), lettering(initials(name))
	return colours.paint(sheets().parts[part]).
		withCentred(letters.recoloured('w', colours.shade), top+1).
		withCentred(letters, top)
}

// badge stands in for a mode or a look that has no art: its initial on its colour.
// The rim is dotted by the whole name, so that "open" and "opening" differ even when their colours agree.
func badge(name string) sprite {
	dots, colours := crc32.ChecksumIEEE([]byte(name)), tintOf(name)
	plate := generate(badgePx, badgePx, func(x, y int) byte {
		if min(x, y) > 0 && max(x, y) < badgePx-1 {
			return colours.shade
		}
		dots >>= 1
		if dots&1 != 0 {
			return colours.main
		}
		return 'k'
	})
	return plate.withCentred(lettering(initial(name)), 1)
}

func initial(name string) string { return string([]rune(initials(name))[:1]) }

// initials returns the first letters of a name's first two words, or the first
// two letters of its only word.
func initials(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if len(words) == 0 {
		return "?"
	}
	first := []rune(words[0])
	if len(words) == 1 {
		return string(first[:min(2, len(first))])
	}
	return string([]rune{first[0], []rune(words[1])[0]})
}
