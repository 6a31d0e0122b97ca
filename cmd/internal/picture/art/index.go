package art

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

// IndexName is the name of the file that says what a sheet's tiles show.
const IndexName = "art.json"

const (
	// MaxTilePx is the side of the largest sprite.
	MaxTilePx = 256
	// maxSheetPixels bounds memory, since a small PNG may claim any size.
	maxSheetPixels = 4096 * 4096
)

// Index is an art.json.
type Index struct {
	// Sheet is the PNG's path from the index's folder. An index that has only sounds has none.
	Sheet      string
	TilePx     int
	Background color.NRGBA
	Sprites    []Entry
	// Sounds are the paths of sound files, by the names of their events.
	Sounds map[string]string

	name string
	// text is the index without its comments and white space.
	text []byte
}

// Entry is one sprite of an index.
type Entry struct {
	Subject
	// At is its column and row in the sheet, from 0.
	At image.Point
}

// FindIndex returns the path of the one index among a game's files.
func FindIndex(files fs.FS) (string, error) {
	found, err := walk.FS(files, IndexName)
	found = slices.DeleteFunc(found, func(name string) bool { return !strings.EqualFold(path.Base(name), IndexName) })
	if err != nil {
		return "", fmt.Errorf("its art: %w", err)
	}
	if len(found) != 1 {
		return "", fmt.Errorf("its art must hold one %s, not %d", IndexName, len(found))
	}
	return found[0], nil
}

// ReadIndex reads an index, which may have comments and trailing commas as a room file may.
func ReadIndex(files fs.FS, name string) (Index, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return Index{}, err
	}
	text := charset.Read(data)
	standard := jsontext.Standard(text.Content)
	if text.Lost(standard) { // Only a comment can do without its bytes.
		return Index{}, fmt.Errorf("%s: %w", name, text.Err())
	}
	index, err := parseIndex(standard)
	if err != nil {
		return Index{}, fmt.Errorf("%s: %w", name, err)
	}
	var compact bytes.Buffer
	err = json.Compact(&compact, []byte(standard))
	index.name, index.text = name, compact.Bytes()
	return index, err
}

func parseIndex(text string) (Index, error) {
	if _, deep := jsontext.TooDeep(text, jsontext.MaxDepth); deep {
		return Index{}, fmt.Errorf("nested past the %w of %d levels", commands.ErrLimit, jsontext.MaxDepth)
	}
	if syntax := jsontext.Check(text); syntax != nil {
		return Index{}, syntax.Locate(text)
	}
	file := struct {
		Sheet      string            `json:"sheet"`
		TilePx     *whole            `json:"tile_px"`
		Background string            `json:"background"`
		Sprites    []json.RawMessage `json:"sprites"`
		Sounds     json.RawMessage   `json:"sounds"`
	}{}
	if err := decodeStrictly([]byte(text), &file); err != nil {
		return Index{}, err
	}
	sounds, err := parseSounds(file.Sounds)
	if err != nil {
		return Index{}, fmt.Errorf(`"sounds": %w`, err)
	}
	index := Index{Sheet: cleanPath(file.Sheet), TilePx: TilePx, Sprites: make([]Entry, len(file.Sprites)), Sounds: sounds}
	if file.TilePx != nil {
		index.TilePx = int(*file.TilePx)
	}
	onlySounds := len(sounds) > 0 && len(file.Sprites) == 0 && file.Sheet == ""
	switch {
	case index.Sheet == "" && !onlySounds:
		return index, fmt.Errorf(`"sheet" must be the path of a PNG in this folder or below it, not %q`, file.Sheet)
	case index.TilePx < 1 || index.TilePx > MaxTilePx:
		return index, fmt.Errorf(`"tile_px" must be from 1 to %d, not %d`, MaxTilePx, index.TilePx)
	}
	index.Background, err = parseColour(file.Background)
	if err != nil {
		return index, err
	}
	for i, raw := range file.Sprites {
		if err := index.Sprites[i].parse(raw); err != nil {
			return index, fmt.Errorf("sprites[%d]: %w", i, err)
		}
	}
	return index, nil
}

// cleanPath takes either slash. It returns "" for a path that names no file within the index's folder.
func cleanPath(written string) string {
	cleaned := path.Clean(strings.ReplaceAll(written, `\`, "/"))
	if cleaned == "." || !fs.ValidPath(cleaned) {
		return ""
	}
	return cleaned
}

func parseColour(text string) (color.NRGBA, error) {
	if text == "" {
		return color.NRGBA{}, nil
	}
	var rgb []byte
	if _, err := fmt.Sscanf(text, "#%x", &rgb); err != nil || len(rgb) != 3 || len(text) != len("#rrggbb") {
		return color.NRGBA{}, fmt.Errorf(`"background" must be a colour such as "#1b1530", not %.60q`, text)
	}
	return color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, nil
}

func (e *Entry) parse(text []byte) error {
	var written struct {
		Subject
		Pose *whole  `json:"pose"`
		At   []whole `json:"at"`
	}
	if err := decodeStrictly(text, &written); err != nil {
		return err
	}
	e.Subject = written.Subject
	if written.Pose != nil {
		e.Pose = int(*written.Pose)
	}
	for _, name := range []*string{&e.Terrain, &e.Mark, &e.Kind, &e.Mode, &e.Look, &e.Facing} {
		*name = strings.ToLower(strings.TrimSpace(*name))
	}
	switch {
	case len(written.At) != 2:
		return errors.New(`it needs "at": [column, row]`)
	case e.Pose != 0 && e.Pose != 1:
		return fmt.Errorf(`"pose" must be 0, or 1 for mid-stride, not %d`, e.Pose)
	}
	e.At = image.Pt(int(written.At[0]), int(written.At[1]))
	return e.Check()
}

// Check refuses a subject that is not exactly one thing.
func (s Subject) Check() error {
	facings := []string{"up", "right", "down", "left"}
	named := slices.DeleteFunc([]string{s.Terrain, s.Mark, s.Kind}, func(name string) bool { return name == "" })
	switch {
	case len(named) != 1:
		return errors.New(`a sprite needs exactly one of "terrain", "mark" and "kind"`)
	case s.Kind == "" && s != s.plain():
		return errors.New(`"mode", "look", "facing" and "pose" go with "kind" alone`)
	case s.Facing != "" && !slices.Contains(facings, s.Facing):
		return fmt.Errorf("unknown facing %.60q%s", s.Facing, commands.Suggest(s.Facing, facings))
	}
	return nil
}

// Load reads the sprites and the sounds. The files are those that the index was read from.
func (index Index) Load(files fs.FS) (*Set, error) {
	set := &Set{tilePx: index.TilePx, background: index.Background, files: map[string][]byte{IndexName: index.text}}
	if index.Sheet != "" {
		if err := index.loadSprites(files, set); err != nil {
			return nil, err
		}
	}
	return set, index.loadSounds(files, set)
}

// loadSprites cuts the sheet into a set's sprites.
func (index Index) loadSprites(files fs.FS, set *Set) error {
	data, err := fs.ReadFile(files, path.Join(path.Dir(index.name), index.Sheet))
	var sheet image.Image
	if err == nil {
		sheet, err = decodePNG(data)
	}
	if err != nil {
		return fmt.Errorf("%s: its sheet %s: %w", index.name, index.Sheet, err)
	}
	set.files[index.Sheet] = data
	tiles := sheet.Bounds().Size().Div(index.TilePx)
	firstOf := map[Subject]int{}
	for i, entry := range index.Sprites {
		at := entry.At
		if !at.In(image.Rectangle{Max: tiles}) {
			return fmt.Errorf("%s: sprites[%d]: [%d, %d] is outside the sheet, which has %d x %d tiles of %d px, counted from 0",
				index.name, i, at.X, at.Y, tiles.X, tiles.Y, index.TilePx)
		}
		if first, twice := firstOf[entry.Subject]; twice {
			return fmt.Errorf("%s: sprites[%d] shows the same as sprites[%d]", index.name, i, first)
		}
		firstOf[entry.Subject] = i
		tile := image.Rect(0, 0, index.TilePx, index.TilePx).Add(at.Mul(index.TilePx))
		set.add(entry.Subject, resample(sheet, tile, index.TilePx))
	}
	return nil
}

func decodePNG(data []byte) (image.Image, error) {
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if int64(size.Width)*int64(size.Height) > maxSheetPixels {
		return nil, fmt.Errorf("%d x %d px is past the %w of %d pixels", size.Width, size.Height, commands.ErrLimit, maxSheetPixels)
	}
	return png.Decode(bytes.NewReader(data))
}
