package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/room"
)

// mostMutatorBytes is ample for the 64 that a room may have.
const mostMutatorBytes = 64 << 10

// header is a replay's first line, as read.
type header struct {
	rules              room.Ref
	mutators           []room.Ref
	room, start, trace gjson.Result
}

func readHeader(lines *lineReader) (h header, err error) {
	var values [7]gjson.Result
	err = lines.next()
	if err == nil {
		err = lines.members([]string{"format", "rules", "rules_version", "mutators", "room", "start", "trace"}, values[:])
	}
	if errors.Is(err, io.EOF) {
		return h, errors.New("the file is empty")
	} else if err != nil {
		return h, err
	}
	formatValue, rules, rulesVersion, mutators := values[0], values[1], values[2], values[3]
	h.room, h.start, h.trace = values[4], values[5], values[6]
	if number, err := wholeNumber("format", formatValue); err != nil {
		return h, fmt.Errorf("not a replay: %w", err)
	} else if number < 1 || number > newestFormat {
		return h, fmt.Errorf("%w format %d; this version reads formats 1 to %d", room.ErrUnsupported, number, newestFormat)
	}
	version, err := wholeNumber("rules_version", rulesVersion)
	switch {
	case !h.room.IsObject():
		return h, fmt.Errorf("not a replay: %w", badValue("room", "an object", h.room))
	case rules.Type != gjson.String:
		return h, badValue("rules", "a string", rules)
	case len(mutators.Raw) > mostMutatorBytes:
		return h, fmt.Errorf(`"mutators" is past the %w of %d bytes`, commands.ErrLimit, mostMutatorBytes)
	case mutators.Exists() && json.Unmarshal([]byte(mutators.Raw), &h.mutators) != nil:
		return h, badValue("mutators", "a list of names and versions", mutators)
	}
	h.rules = room.Ref{Name: rules.Str, Version: int32(min(version, math.MaxInt32))}
	return h, err
}

func (h header) hasStart() bool { return h.start.Type != gjson.Null }

// describes reports whether the header names the room's own rule set and mutators.
func (h header) describes(l *room.Layout) bool {
	return l.Rules() == h.rules && slices.Equal(l.Mutators(), h.mutators)
}

// badBytesIn returns an error if a header's room has a title or a note that is not UTF-8.
func badBytesIn(l *room.Layout) error {
	for _, warning := range l.Warnings() {
		if errors.Is(warning.Err, charset.ErrNotUTF8) {
			return fmt.Errorf("line 1: %w", warning.Err)
		}
	}
	return nil
}

// restoreStart moves an engine of the room with this id to the replay's first frame.
func (h header) restoreStart(eng *engine.Engine, id string) error {
	data, err := strictBase64.DecodeString(h.start.Str)
	if err != nil || h.start.Type != gjson.String {
		return badValue("start", "a snapshot in base64", h.start)
	}
	var start engine.Snapshot
	err = start.UnmarshalBinary(data)
	if err == nil {
		err = eng.Restore(start)
	}
	if err == nil && eng.View().Layout().ID() != id {
		err = errors.New("it is a snapshot of another room")
	}
	if err != nil {
		return fmt.Errorf(`"start": %w`, err)
	}
	return nil
}

// explainLoad puts what is unknown first, since a newer version's room may well not load here.
func (h header) explainLoad(options []engine.Option, loadErr error) error {
	known := engine.Catalog(options...)
	if !slices.Contains(known.RuleRefs(), h.rules) && !slices.Contains(known.LanguageRefs(), h.rules) {
		return fmt.Errorf("%w rule set %.60q, version %d", room.ErrUnsupported, h.rules.Name, h.rules.Version)
	}
	for _, m := range h.mutators {
		if !slices.Contains(known.MutatorRefs(), m) {
			return fmt.Errorf("%w mutator %.60q, version %d", room.ErrUnsupported, m.Name, m.Version)
		}
	}
	if loadErr != nil {
		return loadErr
	}
	return errors.New("the header and its room disagree on the rule set or the mutators")
}
