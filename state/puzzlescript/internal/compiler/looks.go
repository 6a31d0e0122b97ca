package compiler

import (
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"
	"github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/syntax"
)

// SpriteSize is a sprite's width and height, in pixels.
const SpriteSize = syntax.SpriteSize

// Looks is all that shapes how a game is shown, and not how it plays.
type Looks struct {
	Title, Author, Homepage string
	Background, Text        color.NRGBA
	// Sprites has each object's pixels, row by row.
	Sprites [][SpriteSize * SpriteSize]color.NRGBA
	// Flickscreen and Zoomscreen are zero where the game has none.
	Flickscreen, Zoomscreen Size
	// TickMillis is 0 for a game that waits for the player.
	TickMillis int32
	// AgainMillis is the time between further turns, and RepeatMillis that between the repeats of a held key.
	AgainMillis, RepeatMillis                int32
	NoUndo, NoRepeatAction, ThrottleMovement bool
	// EventSounds has the seed for each event of the sounds section, such as "titlescreen".
	EventSounds map[string]string
	// Glyphs show tiles as text.
	Glyphs []Glyph
}

// A Glyph is a character of the legend, and its objects from the bottom up.
type Glyph struct {
	Char    rune
	Objects []program.Object
	// Borrowed says that the character only shows these objects, and places others in a map.
	Borrowed bool
}

// A Size is a width and a height, in tiles.
type Size struct{ Width, Height int32 }

func (c *compiler) compileLooks() Looks {
	const usualMillis = 150
	colors := c.palette()
	title, _ := c.file.Setting("title")
	author, _ := c.file.Setting("author")
	homepage, _ := c.file.Setting("homepage")
	looks := Looks{
		Title: title.Text, Author: author.Text, Homepage: homepage.Text,
		Background: c.colorSetting(colors, "background_color", "#000"), Text: c.colorSetting(colors, "text_color", "#fff"),
		Flickscreen: c.sizeSetting("flickscreen"), Zoomscreen: c.sizeSetting("zoomscreen"),
		TickMillis:   c.millisSetting("realtime_interval", 0),
		AgainMillis:  max(c.millisSetting("again_interval", usualMillis), 1),
		RepeatMillis: max(c.millisSetting("key_repeat_interval", usualMillis), 1),
		NoUndo:       c.has("noundo"), NoRepeatAction: c.has("norepeat_action"), ThrottleMovement: c.has("throttle_movement"),
		EventSounds: c.eventSounds(), Glyphs: c.glyphs(),
		Sprites: make([][SpriteSize * SpriteSize]color.NRGBA, len(c.declared)),
	}
	for i, object := range c.declared {
		switch {
		case len(object.Colors) == 0:
			c.Warn(object.Place, `the object %.40q has no colour, so it is magenta; put one, such as "red", on the next line`, object.Text)
			object.Colors = []string{"#f0f"}
		case len(object.Colors) > maxColors:
			c.Warn(object.Place, "the object %.40q has %d colours, and a sprite's digits reach only %d", object.Text, len(object.Colors), maxColors)
		}
		looks.Sprites[i] = paint(object, colors)
	}
	return looks
}

// glyphs returns the legend's characters. A form of the player that has none borrows one, so that it is never out of sight.
func (c *compiler) glyphs() []Glyph {
	const most = 1024 // Enough for any game, and few enough to try on every tile.
	var glyphs []Glyph
	playerChar, shown := rune(0), map[program.Object]bool{}
	for _, name := range c.file.Glyphs {
		if name.Meaning == syntax.Property || name.Meaning == syntax.Faulty || len(glyphs) == most {
			continue
		}
		objects := c.class(name).objects
		glyphs = append(glyphs, Glyph{Char: name.Char, Objects: objects})
		if len(objects) == 1 {
			shown[objects[0]] = true
		}
		if playerChar == 0 && slices.ContainsFunc(objects, func(o program.Object) bool { return within(c.program.Player.Objects, o) }) {
			playerChar = name.Char
		}
	}
	for _, object := range c.program.Player.Objects {
		if playerChar != 0 && !shown[object] {
			glyphs = append(glyphs, Glyph{Char: playerChar, Objects: []program.Object{object}, Borrowed: true})
		}
	}
	return glyphs
}

// paint fills the tile for an object with no sprite. A sprite of fewer rows is as wide as it is high.
func paint(object *syntax.Object, colors palette) (pixels [SpriteSize * SpriteSize]color.NRGBA) {
	var inks [maxColors]color.NRGBA
	for i := range inks {
		if i < len(object.Colors) {
			inks[i] = colors.color(object.Colors[i])
		} else {
			inks[i] = inks[i-1] // A digit past the last colour gets the last.
		}
	}
	side := min(len(object.Sprite), SpriteSize)
	for i := range pixels {
		x, y := i%SpriteSize, i/SpriteSize
		switch {
		case side == 0:
			pixels[i] = inks[0]
		case y < side && x < min(side, len(object.Sprite[y])) && object.Sprite[y][x] != '.':
			pixels[i] = inks[object.Sprite[y][x]-'0']
		}
	}
	return pixels
}

// palette returns the one that the prelude names last, by name or by number.
func (c *compiler) palette() palette {
	names := paletteNames()
	chosen := slices.Index(names, "arnecolors")
	for _, setting := range c.file.Settings {
		if setting.Key != "color_palette" {
			continue
		}
		found := slices.Index(names, setting.Value.Text)
		for i := range names {
			if setting.Value.Text == strconv.Itoa(i+1) {
				found = i
			}
		}
		if found < 0 {
			c.Warn(setting.Value.Place, "this line is passed over: there is no palette %.40q%s", setting.Value.Text, commands.Suggest(setting.Value.Text, names))
		} else {
			chosen = found
		}
	}
	return palettes()[chosen]
}

func (c *compiler) colorSetting(colors palette, key, standard string) color.NRGBA {
	value, found := c.file.Setting(key)
	if !found {
		return colors.color(standard)
	}
	if syntax.ColorPrefix(value.Text) != value.Text {
		c.Warn(value.Place, `this line is passed over: %.40q is no colour; write one such as "red", "#f80" or "#ff8800"`, value.Text)
		return colors.color(standard)
	}
	return colors.color(value.Text)
}

func (c *compiler) sizeSetting(key string) Size {
	value, found := c.file.Setting(key)
	if !found {
		return Size{}
	}
	across, down, _ := strings.Cut(value.Text, "x")
	width, widthErr := strconv.ParseInt(strings.TrimSpace(across), 10, 16)
	height, heightErr := strconv.ParseInt(strings.TrimSpace(down), 10, 16)
	if widthErr != nil || heightErr != nil || width < 1 || height < 1 {
		c.Warn(value.Place, `%s is passed over: its value is a size in tiles, such as "12x8"`, key)
		return Size{}
	}
	return Size{int32(width), int32(height)}
}

// millisSetting reads a number of seconds. Any above 0 comes to at least a millisecond.
func (c *compiler) millisSetting(key string, standard int32) int32 {
	value, found := c.file.Setting(key)
	if !found {
		return standard
	}
	whole, fraction, _ := strings.Cut(value.Text, ".")
	millis, err := strconv.ParseUint(whole+(fraction + "000")[:3], 10, 31)
	if err != nil {
		c.Warn(value.Place, `%s is passed over: its value is a number of seconds, such as "0.25"`, key)
		return standard
	}
	if strings.Trim(fraction, "0") != "" {
		millis = max(millis, 1)
	}
	return int32(millis)
}
