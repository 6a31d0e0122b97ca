package transcript

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// A line is a subject, and then items: "lolo: at 2,0; facing=up; emits bumped".
const (
	afterSubject, betweenItems = ": ", "; "

	inputSubject, roomSubject = "input", "room"
	tilePrefix, glyphPrefix   = "tile ", "glyph "

	appearsItem, endsItem, emitsPrefix = "appears", "ends", "emits "
)

var (
	plainWord = regexp.MustCompile(`^[\pL_][\pL\pN_-]*( [\pL\pN_-]+)*$`)
	// anItem reaches to a semicolon that is not in quotes.
	anItem = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|[^;])+`)
)

func sentence(subject string, items []string) string {
	if len(items) == 0 {
		return subject
	}
	return subject + afterSubject + strings.Join(items, betweenItems)
}

func parseSentence(text string) (subject string, items []string) {
	subject, rest, _ := strings.Cut(text, afterSubject)
	for _, item := range anItem.FindAllString(rest, -1) {
		items = append(items, strings.TrimSpace(item))
	}
	return subject, items
}

// word returns a name as it is, or in quotes if it could be taken for something else.
func word[Name ~string](name Name) string {
	text := string(name)
	if plainWord.MatchString(text) && text != "true" && text != "false" && text != "null" {
		return text
	}
	return quote(text)
}

// quote leaves no two spaces in a row, so that a line can be folded anywhere.
func quote(text string) string { return strings.ReplaceAll(strconv.Quote(text), "  ", ` \x20`) }

func parseWord(text string) string {
	if name, err := strconv.Unquote(text); err == nil {
		return name
	}
	return text
}

// valueText goes by way of JSON, since a value's String cuts a long name short.
func valueText(v room.Value) string {
	encoded, _ := v.MarshalJSON() // It cannot fail.
	var name string
	if encoded[0] == '"' && json.Unmarshal(encoded, &name) == nil {
		return word(name)
	}
	return string(encoded)
}

func parseValue(text string) (v room.Value) {
	if strings.HasPrefix(text, `"`) || v.UnmarshalJSON([]byte(text)) != nil {
		encoded, _ := json.Marshal(parseWord(text)) // A string always encodes, and decodes again.
		_ = v.UnmarshalJSON(encoded)
	}
	return v
}

func numberOf(v room.Value) (int64, bool) {
	n, err := strconv.ParseInt(valueText(v), 10, 64)
	return n, err == nil
}

func numberValue[N ~int32 | ~int64 | ~uint16](n N) room.Value {
	return parseValue(strconv.FormatInt(int64(n), 10))
}

// placeText counts in tiles, as a room file does. A px is a sixteenth of one, which a float holds exactly.
func placeText(p room.Position) string {
	tiles := func(px int32) string { return strconv.FormatFloat(float64(px)/room.TilePx, 'f', -1, 64) }
	return tiles(p.X) + "," + tiles(p.Y)
}

func parsePlace(text string) (room.Position, bool) {
	var x, y float64
	_, err := fmt.Sscanf(text, "%g,%g", &x, &y)
	return room.Position{X: int32(x * room.TilePx), Y: int32(y * room.TilePx)}, err == nil
}

func tileSubject(t room.Tile) string { return tilePrefix + placeText(t.Cell().Position()) }
