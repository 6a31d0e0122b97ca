package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/picture"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	// MaxRequestBytes is the length of the longest request, and of the longest replay that record gives.
	MaxRequestBytes = 64 << 20

	byteOrderMark = "\ufeff"
)

var errTooLong = fmt.Errorf("the request is past the %w of %d bytes (64 MiB)", commands.ErrLimit, MaxRequestBytes)

// request holds every key's value. A key has one type, whichever op takes it.
type request struct {
	// id is JSON, or nil.
	id    []byte
	given map[string]bool

	engine                                Handle
	frame, frames, deleteFrames, from, to room.Frame
	input, rules, name, own               string
	// file is the value of "room", "replay", "snapshot" or "data".
	file                            []byte
	files                           folder
	level, scale, sizePx            int
	timeoutMs, maxStates            int64
	without                         []string
	subject                         art.Subject
	trace, settle, future, oneStage bool

	// These are for art and publish.
	artFiles    folder
	page, title string

	// These are for analyze.
	positions     int64
	known, only   []string
	played, edits bool

	// These bound verify.
	rooms          []*request
	maxFrames      int64
	requireCleared bool

	gymKeys
}

func (r *request) set(key string, value gjson.Result) (err error) {
	switch key {
	case "engine":
		r.engine, err = wholeNumber[Handle](value)
	case "frame":
		r.frame, err = wholeNumber[room.Frame](value)
	case "frames":
		r.frames, err = wholeNumber[room.Frame](value)
	case "delete":
		r.deleteFrames, err = wholeNumber[room.Frame](value)
	case "from":
		r.from, err = wholeNumber[room.Frame](value)
	case "to":
		r.to, err = wholeNumber[room.Frame](value)
	case "input":
		r.input, err = text(value)
	case "rules":
		r.rules, err = text(value)
	case "name":
		r.name, err = text(value)
	case "own":
		r.own, err = text(value)
	case "room":
		r.file, err = fileText(value)
	case "replay":
		r.file, err = textBytes(value)
	case "snapshot", "data":
		r.file, err = encodedBytes(value)
	case "files":
		r.files, err = filesByPath(value, fileText)
	case "art":
		r.artFiles, err = filesByPath(value, encodedBytes)
	case "page":
		r.page, err = text(value)
	case "title":
		r.title, err = text(value)
	case "level":
		r.level, err = numberWithin(value, 1, math.MaxInt32)
	case "scale":
		r.scale, err = numberWithin(value, 1, picture.MaxScale)
	case "size":
		r.sizePx, err = numberWithin(value, 1, art.MaxTilePx)
	case "timeout_ms":
		r.timeoutMs, err = numberWithin[int64](value, 1, math.MaxInt32)
	case "max_states":
		r.maxStates, err = numberWithin[int64](value, 1, math.MaxInt64)
	case "max_frames":
		r.maxFrames, err = numberWithin[int64](value, 1, math.MaxInt64)
	case "rooms":
		r.rooms, err = roomList(value)
	case "require_cleared":
		r.requireCleared, err = truth(value)
	case "terrain":
		r.subject.Terrain, err = text(value)
	case "mark":
		r.subject.Mark, err = text(value)
	case "kind":
		r.subject.Kind, err = text(value)
	case "mode":
		r.subject.Mode, err = text(value)
	case "look":
		r.subject.Look, err = text(value)
	case "facing":
		r.subject.Facing, err = text(value)
	case "pose":
		r.subject.Pose, err = numberWithin(value, 0, 1)
	case "trace":
		r.trace, err = truth(value)
	case "settle":
		r.settle, err = truth(value)
	case "without":
		r.without, err = texts(value)
	case "positions":
		r.positions, err = numberWithin[int64](value, 1, math.MaxInt64)
	case "known":
		r.known, err = texts(value)
	case "only":
		r.only, err = texts(value)
	case "played":
		r.played, err = truth(value)
	case "edits":
		r.edits, err = truth(value)
	case "one_stage":
		r.oneStage, err = truth(value)
	case "future":
		r.future, err = truth(value)
	default:
		err = r.setGymKey(key, value)
	}
	if err != nil {
		return fmt.Errorf("%q %w", key, err)
	}
	return nil
}

// parse reads the id first, so that the reply to a faulty request has it too.
func (r *request) parse(line []byte) (operation, error) {
	object, err := parseObject(line)
	if err != nil {
		return operation{}, err
	}
	if id := object.Get("id"); id.Type != gjson.Null {
		r.id = []byte(id.Get("@ugly").Raw)
	}
	name, op, err := findOperation(object.Get("op"))
	if err != nil {
		return op, err
	}
	return op, r.readKeys(name, op, object)
}

// readKeys reads the keys that an operation takes, and refuses any other.
func (r *request) readKeys(name string, op operation, object gjson.Result) error {
	known := slices.Concat([]string{"op", "id"}, op.needs, op.oneOf, op.may)
	r.given = map[string]bool{}
	for key, value := range object.ForEach {
		if _, twice := r.given[key.Str]; twice {
			return fmt.Errorf("duplicate key %q", key.Str)
		}
		if !slices.Contains(known, key.Str) {
			return fmt.Errorf("%s has no key %.60q%s", name, key.Str, commands.Suggest(key.Str, known))
		}
		r.given[key.Str] = value.Type != gjson.Null
		if !r.given[key.Str] {
			continue
		}
		if err := r.set(key.Str, value); err != nil {
			return err
		}
	}
	return r.checkGiven(name, op)
}

func (r *request) checkGiven(name string, op operation) error {
	for _, key := range op.needs {
		if !r.given[key] {
			return fmt.Errorf("%s needs %q", name, key)
		}
	}
	chosen := slices.DeleteFunc(slices.Clone(op.oneOf), func(key string) bool { return !r.given[key] })
	switch {
	case len(chosen) == 0 && len(op.oneOf) > 0:
		return fmt.Errorf(`%s needs "%s"`, name, strings.Join(op.oneOf, `" or "`))
	case len(chosen) > 1:
		return fmt.Errorf("%s takes %q or %q, and not both", name, chosen[0], chosen[1])
	}
	return nil
}

func findOperation(value gjson.Result) (string, operation, error) {
	if !value.Exists() {
		return "", operation{}, errors.New(`the request needs "op"`)
	}
	name, err := text(value)
	if err != nil {
		return "", operation{}, fmt.Errorf(`"op" %w`, err)
	}
	op, known := operations[name]
	if !known {
		return "", op, fmt.Errorf("unknown op %.60q%s", name, commands.Suggest(name, slices.Sorted(maps.Keys(operations))))
	}
	return name, op, nil
}

// parseObject checks the line first, since gjson accepts what is not JSON.
func parseObject(line []byte) (gjson.Result, error) {
	if len(line) > MaxRequestBytes {
		return gjson.Result{}, errTooLong
	}
	line = bytes.TrimPrefix(line, []byte(byteOrderMark))
	if !utf8.Valid(line) {
		return gjson.Result{}, errors.New("the request is not UTF-8")
	}
	source := string(line)
	// The request's own object and that of "files" do not count, so that any room file fits.
	if _, deep := jsontext.TooDeep(source, 2+jsontext.MaxDepth); deep {
		return gjson.Result{}, fmt.Errorf("the request is nested past the %w of %d levels", commands.ErrLimit, jsontext.MaxDepth)
	}
	if fault := jsontext.Check(source); fault != nil {
		return gjson.Result{}, fmt.Errorf("the request is not JSON: byte %d: %w", min(fault.Offset+1, len(source)), fault)
	}
	object := gjson.Parse(source)
	if !object.IsObject() {
		return object, fmt.Errorf("the request %w", wrongType("an object", object))
	}
	return object, nil
}
