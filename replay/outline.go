package replay

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// outline is what affects play in a room's or a game's text, in small pieces. Two rooms can be compared by it without being built.
type outline struct {
	places []place // In the file's order.
	texts  map[place]string
	// bytes counts the pieces' text, and noteBytes that of the names and messages which were left out.
	bytes, noteBytes int
}

// place says where a piece is: a key, and in a list or a text of many lines its index.
type place struct {
	stage  int
	key    string
	index  int
	isLine bool
}

const (
	whole = -1 // The index of a key that has one value.
	// mostPieces bounds the work on a huge upload, whose start is enough to compare.
	mostPieces = 50_000
)

// outlineOf takes JSON that is known to be good.
func outlineOf(text string) *outline {
	o := &outline{texts: map[place]string{}}
	o.addObject(0, gjson.Parse(text))
	return o
}

func (o *outline) addObject(stage int, object gjson.Result) {
	for name, value := range object.ForEach {
		switch key := strings.ToLower(name.Str); {
		case len(o.places) >= mostPieces:
			return
		case key == "format", key == "name", key == "author", key == "meta", key == "$schema":
			o.noteBytes += len(value.Raw)
		case key == "rules_version" && value.Raw == "1":
		case key == "rooms" && stage == 0:
			o.addStages(value)
		default:
			o.addValue(place{stage: stage, key: key, index: whole}, value)
		}
	}
}

func (o *outline) addStages(items gjson.Result) {
	stage := 0
	for index, item := range items.ForEach {
		switch {
		case index.Int() >= 2*mostPieces:
			return
		case item.Get("message").Exists():
			o.noteBytes += len(item.Raw)
		case item.IsObject():
			stage++
			o.addObject(stage, item)
		}
	}
}

func (o *outline) addValue(at place, value gjson.Result) {
	switch {
	case value.IsArray():
		for _, item := range value.ForEach {
			at.index++
			if !o.add(at, item.String()) {
				return
			}
		}
	case strings.Contains(value.Str, "\n"):
		at.isLine = true
		for line := range strings.SplitSeq(value.Str, "\n") {
			at.index++
			if !o.add(at, line) {
				return
			}
		}
	default:
		o.add(at, value.String())
	}
}

// add reports whether there is space for more.
func (o *outline) add(at place, text string) bool {
	o.places = append(o.places, at)
	o.texts[at] = text
	o.bytes += len(text)
	return len(o.places) < mostPieces
}

// distance counts the bytes of both that the other does not have in the same place. Its cost follows o alone.
func (o *outline) distance(other *outline) int {
	same := 0
	for at, text := range o.texts {
		theirs := other.texts[at]
		for i := range min(len(text), len(theirs)) {
			if text[i] == theirs[i] {
				same++
			}
		}
	}
	return o.bytes + other.bytes - 2*same
}

// firstDifference says how a room, "here", first parts from an allowed one, "there". It is "" if no piece differs.
func firstDifference(here, there *outline) string {
	for _, places := range [][]place{there.places, here.places} {
		for _, at := range places {
			mine, theirs := here.texts[at], there.texts[at]
			hasDefaultRules := at.key == "rules" && mine == ""
			if mine != theirs && !hasDefaultRules {
				return at.describe(mine, theirs)
			}
		}
	}
	return ""
}

func (p place) describe(here, there string) string {
	what := fmt.Sprintf("%.40q", p.key)
	switch {
	case p.key == "map" && here != "" && there != "":
		x := 0
		for x < min(len(here), len(there)) && here[x] == there[x] {
			x++
		}
		what = fmt.Sprintf("tile (%d, %d)", x, p.index)
		here, there = here[x:min(x+1, len(here))], there[x:min(x+1, len(there))]
	case p.isLine:
		what = fmt.Sprintf("line %d of %s", p.index+1, what)
	case p.index != whole:
		what = fmt.Sprintf("%.40s[%d]", p.key, p.index)
	}
	if p.stage != 0 {
		what += fmt.Sprintf(" of stage %d", p.stage)
	}
	return fmt.Sprintf("%s is %s here, and %s there", what, shown(here), shown(there))
}

func shown(text string) string {
	if text == "" {
		return "missing"
	}
	return fmt.Sprintf("'%.80s'", text)
}
