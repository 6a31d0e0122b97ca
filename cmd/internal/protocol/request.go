package protocol

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/nesting"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
)

const (
	// MaxRequestBytes is the length of the longest request, and of the longest replay that record gives.
	MaxRequestBytes = 64 << 20
	// maxDepth does not count the request's own object, so that any room file fits in one.
	maxDepth = 64

	byteOrderMark = "\ufeff"
)

// ErrTooLong refuses a request of more than [MaxRequestBytes].
var ErrTooLong = fmt.Errorf("the request is past the %w of %d bytes (64 MiB)", commands.ErrLimit, MaxRequestBytes)

// request holds every key's value. A key has one type, whichever op takes it.
type request struct {
	engine                        Handle
	frame, frames, deleteFrames   room.Frame
	room, input, snapshot, replay string
	trace                         bool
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
	case "room":
		r.room, err = roomText(value)
	case "input":
		r.input, err = text(value)
	case "snapshot":
		r.snapshot, err = text(value)
	case "replay":
		r.replay, err = text(value)
	case "trace":
		if r.trace = value.Bool(); !value.IsBool() {
			err = wrongType("true or false", value)
		}
	}
	if err != nil {
		return fmt.Errorf("%q %w", key, err)
	}
	return nil
}

func parse(line []byte) (operation, request, error) {
	var req request
	object, err := parseObject(line)
	if err != nil {
		return operation{}, req, err
	}
	name, op, err := findOperation(object.Get("op"))
	if err != nil {
		return op, req, err
	}
	known, given := slices.Concat([]string{"op"}, op.needs, op.may), map[string]bool{}
	for key, value := range object.ForEach {
		if _, twice := given[key.Str]; twice {
			return op, req, fmt.Errorf("duplicate key %q", key.Str)
		}
		if !slices.Contains(known, key.Str) {
			return op, req, fmt.Errorf("%s has no key %.60q%s", name, key.Str, commands.Suggest(key.Str, known))
		}
		if given[key.Str] = value.Type != gjson.Null; given[key.Str] {
			if err := req.set(key.Str, value); err != nil {
				return op, req, err
			}
		}
	}
	for _, key := range op.needs {
		if !given[key] {
			return op, req, fmt.Errorf("%s needs %q", name, key)
		}
	}
	return op, req, nil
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
		return gjson.Result{}, ErrTooLong
	}
	line = bytes.TrimPrefix(line, []byte(byteOrderMark))
	switch {
	case !utf8.Valid(line):
		return gjson.Result{}, errors.New("the request is not UTF-8")
	case nesting.Exceeds(line, 1+maxDepth):
		return gjson.Result{}, fmt.Errorf("the request is nested past the %w of %d levels", commands.ErrLimit, maxDepth)
	case !json.Valid(line):
		err := json.Unmarshal(line, new(json.RawMessage))
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			err = fmt.Errorf("byte %d: %w", syntax.Offset, err)
		}
		return gjson.Result{}, fmt.Errorf("the request is not JSON: %w", err)
	}
	object := gjson.ParseBytes(line)
	if !object.IsObject() {
		return object, fmt.Errorf("the request %w", wrongType("an object", object))
	}
	return object, nil
}

func wrongType(wanted string, value gjson.Result) error {
	return fmt.Errorf("must be %s, not %.60s", wanted, strings.TrimSpace(value.Raw))
}

func text(value gjson.Result) (string, error) {
	if value.Type != gjson.String {
		return "", wrongType("a string", value)
	}
	return value.Str, nil
}

func roomText(value gjson.Result) (string, error) {
	switch {
	case value.IsObject():
		return value.Raw, nil
	case value.Type == gjson.String:
		return value.Str, nil
	}
	return "", wrongType("an object, or a string that holds a room file", value)
}

// wholeNumber takes 2.0 and 2e3, which some encoders write, and rounds nothing.
func wholeNumber[Number ~uint64](value gjson.Result) (Number, error) {
	if n, err := strconv.ParseUint(value.Raw, 10, 64); err == nil {
		return Number(n), nil
	}
	// The bounds keep the arithmetic cheap.
	const mostDigits, mostExponentDigits = 100, 4
	_, exponent, _ := strings.Cut(strings.ToLower(value.Raw), "e")
	if value.Type == gjson.Number && len(value.Raw) <= mostDigits && len(exponent) <= mostExponentDigits {
		if n, ok := new(big.Rat).SetString(value.Raw); ok && n.IsInt() && n.Num().IsUint64() {
			return Number(n.Num().Uint64()), nil
		}
	}
	return 0, wrongType("a whole number from 0 to 2^64-1", value)
}
