package art

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Set is a game's own sprites, over the built-in art. The zero value has none of its own.
type Set struct {
	tilePx     int
	background color.NRGBA
	// drawings are by terrain, mark or kind, each list in the order that it was given in.
	drawings map[Subject][]drawing
	// brought is the art of the room's rule set, which lies between the drawings and the built-in art.
	brought state.Art
	// floor is the name of the terrain that is drawn as plain ground, or "".
	floor  string
	sounds map[string][]byte
	files  map[string][]byte
}

// Files returns all that the set was loaded from: the index as [IndexName], and the files that it names. Do not change them.
func (s *Set) Files() map[string][]byte { return s.files }

// WithFloorOf returns the set for a rule set's rooms. Most of a map is the rule set's first terrain, so if that can be
// walked on and has no art, it is drawn as plain ground and not as a labelled tile.
func (s *Set) WithFloorOf(rules state.Rules) *Set {
	if len(rules.Terrain) == 0 || rules.Terrain[0].Traits&room.Solid != 0 {
		return s
	}
	if _, isDrawn := sheets().terrain[rules.Terrain[0].Name]; isDrawn {
		return s
	}
	with := *s
	with.floor = rules.Terrain[0].Name
	return &with
}

// IsFloor reports whether a subject is the terrain of WithFloorOf.
func (s *Set) IsFloor(subject Subject) bool { return s.floor != "" && subject.Terrain == s.floor }

// Over returns the set laid over the art that a rule set brings.
func (s *Set) Over(brought state.Art) *Set {
	if len(brought.Sprites) == 0 {
		return s
	}
	over := *s
	over.brought = brought
	if !slices.ContainsFunc(brought.Sprites, func(sprite state.Sprite) bool { return s.Owns(Subject{Kind: sprite.Name}) }) {
		over.tilePx, over.background = int(brought.TilePx), brought.Background
	}
	return &over
}

func (s *Set) broughtIndex(subject Subject) int {
	return slices.IndexFunc(s.brought.Sprites, func(sprite state.Sprite) bool { return sprite.Name == subject.Kind })
}

func (s *Set) broughtPicture(sprite state.Sprite) *image.NRGBA {
	sidePx := max(1, int(s.brought.TilePx))
	picture := image.NewNRGBA(image.Rect(0, 0, sidePx, sidePx))
	for i, colour := range sprite.Pixels {
		picture.SetNRGBA(i%sidePx, i/sidePx, colour)
	}
	return picture
}

type drawing struct {
	shows   Subject
	picture *image.NRGBA
}

func (s *Set) add(shows Subject, picture *image.NRGBA) {
	if s.drawings == nil {
		s.drawings = map[Subject][]drawing{}
	}
	s.drawings[shows.plain()] = append(s.drawings[shows.plain()], drawing{shows, picture})
}

func (s Subject) plain() Subject {
	return Subject{Terrain: s.Terrain, Mark: strings.ToLower(s.Mark), Kind: s.Kind}
}

// TilePx returns the width and height of every sprite that the set gives.
func (s *Set) TilePx() int { return cmp.Or(s.tilePx, TilePx) }

// Background returns the colour behind the room, which is opaque.
func (s *Set) Background() color.NRGBA {
	colour := cmp.Or(s.background, nrgba(Backdrop()))
	colour.A = 0xff
	return colour
}

// Foreground returns the colour for text on the background.
func (s *Set) Foreground() color.NRGBA {
	const lighter = 0x80
	switch {
	case s.brought.Text.A != 0:
		return s.brought.Text
	case color.GrayModel.Convert(s.Background()).(color.Gray).Y >= lighter:
		return nrgba(Backdrop())
	}
	return nrgba(TextColour())
}

// Owns reports whether the game has art of its own for a subject.
func (s *Set) Owns(subject Subject) bool {
	return len(s.drawings[subject.plain()]) > 0 || s.broughtIndex(subject) >= 0
}

// Sprite returns the game's closest picture of a subject, or else the built-in one.
func (s *Set) Sprite(subject Subject) *image.NRGBA {
	if drawings := s.drawings[subject.plain()]; len(drawings) > 0 {
		closest := slices.MaxFunc(drawings, func(a, b drawing) int { return cmp.Compare(a.fit(subject), b.fit(subject)) })
		return Resized(closest.picture, s.TilePx())
	}
	if i := s.broughtIndex(subject); i >= 0 {
		return Resized(s.broughtPicture(s.brought.Sprites[i]), s.TilePx())
	}
	if s.IsFloor(subject) {
		subject.Terrain = "floor"
	}
	return Resized(builtIn(subject), s.TilePx())
}

// fit is greater the better a drawing suits a subject. Its look matters most, then its mode, its facing and its pose,
// and any detail that is wrong outweighs all that are right. What faces nowhere is shown from the front.
func (d drawing) fit(subject Subject) int {
	const weightOfWrong = 16
	details := [...]struct{ drawn, right bool }{
		{d.shows.Pose != 0, subject.Pose%2 != 0},
		{d.shows.Facing != "", d.shows.Facing == cmp.Or(subject.Facing, "down")},
		{d.shows.Mode != "", d.shows.Mode == subject.Mode},
		{d.shows.Look != "", strings.EqualFold(d.shows.Look, subject.Look)},
	}
	fit := 0
	for rank, detail := range details {
		switch {
		case detail.drawn && detail.right:
			fit += 1 << rank
		case detail.drawn:
			fit -= weightOfWrong << rank
		}
	}
	return fit
}

// Palette returns up to 256 colours for a GIF: those of [Palette], the background, and then the set's commonest.
func (s *Set) Palette() color.Palette {
	const mostColours = 256
	counts := map[color.NRGBA]int{}
	count := func(picture *image.NRGBA) {
		for pixel := range slices.Chunk(picture.Pix, 4) {
			counts[color.NRGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 0xff}] += int(pixel[3])
		}
	}
	for _, drawings := range s.drawings {
		for _, d := range drawings {
			count(d.picture)
		}
	}
	for _, sprite := range s.brought.Sprites {
		count(s.broughtPicture(sprite))
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b color.NRGBA) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	palette := Palette()
	for _, own := range slices.Insert(commonest, 0, s.Background()) {
		if colour := color.RGBAModel.Convert(own); len(palette) < mostColours && !slices.Contains(palette, colour) {
			palette = append(palette, colour)
		}
	}
	return palette
}

// Resized returns a copy of a square picture at another size, with hard pixels.
func Resized(picture image.Image, sidePx int) *image.NRGBA {
	return resample(picture, picture.Bounds(), sidePx)
}

func resample(picture image.Image, from image.Rectangle, sidePx int) *image.NRGBA {
	resized := image.NewNRGBA(image.Rect(0, 0, sidePx, sidePx))
	for y := range sidePx {
		for x := range sidePx {
			resized.SetNRGBA(x, y, nrgba(picture.At(from.Min.X+x*from.Dx()/sidePx, from.Min.Y+y*from.Dy()/sidePx)))
		}
	}
	return resized
}

func nrgba(c color.Color) color.NRGBA { return color.NRGBAModel.Convert(c).(color.NRGBA) }
