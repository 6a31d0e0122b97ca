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

// labelled stands in for a name that has no art.
func labelled(part, name string) sprite {
	colours, letters := tintOf(name), lettering(initials(name))
	return colours.paint(sheets().parts[part]).
		withCentred(letters.recoloured('w', colours.shade), 6).
		withCentred(letters, 5)
}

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
