package room

import (
	"context"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

const (
	sourceKey = "source"
	levelKey  = "level"
)

// sourceFile is a game in a rule language. As a file it is the bare text, or a JSON object around it.
type sourceFile struct {
	Language Ref
	Text     string
	Seed     uint64
	// Level is 0 for the whole game.
	Level int32

	value jsonsrc.Value
}

// newSourceFile makes every line of the text end alike, so that a file is stored the same from any system.
func newSourceFile(language Ref, text string) *sourceFile {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return &sourceFile{Language: language, Text: strings.ReplaceAll(text, "\r", "\n")}
}

// IsSource tells a source from a room, whose rule set may have a key "source" of its own.
func (d jsonDocument) IsSource() bool { return d.keys.Has(sourceKey) && !d.keys.Has(mapKey) }

// ReadSource returns nil after a fault.
func (d jsonDocument) ReadSource(languages []Ref) *sourceFile {
	value := d.keys.Take("format")
	if number, ok := value.Int(1, math.MaxInt32); ok && number > gameFormat {
		value.Fail("%w format %d; this version reads sources of format %d", ErrUnsupported, number, gameFormat)
		return nil
	}
	name, written := d.keys.Need("rules"), d.keys.Need(sourceKey)
	if !name.Exists() {
		return nil
	}
	reader := fileReader{description: &description{}, source: d.source}
	language, _ := reader.readRef("rule language", name, d.keys.Take("rules_version"), languages)
	text, _ := written.Text()
	s := newSourceFile(language, text)
	s.value = written
	s.Seed, _ = d.keys.Take("seed").Uint64()
	if level, ok := d.keys.Take(levelKey).Int(1, maxStages); ok {
		s.Level = level
	}
	d.keys.Take("$schema").Text()
	d.keys.RefuseRest(func() []string {
		return []string{"$schema", "format", "rules", "rules_version", "seed", levelKey, sourceKey}
	})
	if d.FaultCount() > 0 {
		return nil
	}
	return s
}

// InJSON reports whether the text came from within a JSON file.
func (s *sourceFile) InJSON() bool { return s.value.Exists() }

// Fail notes a fault at the text, in the JSON file that it came from.
func (s *sourceFile) Fail(err error) { s.value.Fail("%w", err) }

func (s *sourceFile) writeRules(out *jsontext.Builder) {
	out.Text("rules", s.Language.Name)
	out.Int("rules_version", s.Language.Version)
	if s.Seed != 0 {
		out.Raw("seed", strconv.AppendUint(nil, s.Seed, 10))
	}
}

// JSON returns the source as a file on one line.
func (s *sourceFile) JSON() []byte {
	var out jsontext.Builder
	out.Int("format", gameFormat)
	s.writeRules(&out)
	if s.Level != 0 {
		out.Int(levelKey, s.Level)
	}
	text, _ := jsontext.Append(nil, s.Text) // A string cannot fail. This spells a line break in two bytes.
	out.Raw(sourceKey, text)
	return out.Bytes()
}

// origin is what a room that was compiled from a source has beyond its map.
type origin struct {
	*sourceFile
	// Digest stands, in the room's id, for all that the source adds to play.
	Digest []byte
}

func (o *origin) writeDigest(out *jsontext.Builder) {
	if o != nil {
		out.Text(sourceKey, hex.EncodeToString(o.Digest))
	}
}

// Room returns one of the source's levels as a room file.
func (s *sourceFile) Room(ctx context.Context, notes fileNotes, rows []string, digest []byte) jsonDocument {
	var out jsontext.Builder
	notes.writeNotes(&out)
	s.writeRules(&out)
	out.Texts(mapKey, rows)
	document := parseDocument(ctx, out.Bytes())
	document.origin = &origin{s, digest}
	return document
}
