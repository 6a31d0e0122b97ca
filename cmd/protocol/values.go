package protocol

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

func wrongType(wanted string, value gjson.Result) error {
	return fmt.Errorf("must be %s, not %.60s", wanted, strings.TrimSpace(value.Raw))
}

func text(value gjson.Result) (string, error) {
	if value.Type != gjson.String {
		return "", wrongType("a string", value)
	}
	return value.Str, nil
}

// texts takes a list of strings, or one string alone.
func texts(value gjson.Result) (list []string, err error) {
	for _, item := range value.Array() {
		if item.Type != gjson.String {
			return nil, wrongType("a list of strings", value)
		}
		list = append(list, item.Str)
	}
	return list, nil
}

func truth(value gjson.Result) (bool, error) {
	if !value.IsBool() {
		return false, wrongType("true or false", value)
	}
	return value.Bool(), nil
}

func textBytes(value gjson.Result) ([]byte, error) {
	s, err := text(value)
	return []byte(s), err
}

func encodedBytes(value gjson.Result) ([]byte, error) {
	s, err := text(value)
	if err != nil {
		return nil, err
	}
	data, err := base64.StdEncoding.DecodeString(s)
	if err != nil {
		return nil, fmt.Errorf("must be base64, not %.60q: %w", s, err)
	}
	return data, nil
}

func fileText(value gjson.Result) ([]byte, error) {
	switch {
	case value.IsObject():
		return []byte(value.Raw), nil
	case value.Type == gjson.String:
		return []byte(value.Str), nil
	}
	return nil, wrongType("an object, or a string that holds a file's text", value)
}

func filesByPath(value gjson.Result, read func(gjson.Result) ([]byte, error)) (folder, error) {
	if !value.IsObject() {
		return nil, wrongType("an object of files by their paths", value)
	}
	files := folder{}
	for key, file := range value.ForEach {
		name := path.Clean(key.Str)
		if _, twice := files[name]; twice || !fs.ValidPath(name) {
			return nil, fmt.Errorf("has the path %.60q, which is there twice or leads out of the game's folder", key.Str)
		}
		var err error
		files[name], err = read(file)
		if err != nil {
			return nil, fmt.Errorf("%.60q %w", key.Str, err)
		}
	}
	return files, nil
}

func numberWithin[Number int | int64](value gjson.Result, lowest, highest Number) (Number, error) {
	n, err := wholeNumber[uint64](value)
	if err != nil || n < uint64(lowest) || n > uint64(highest) {
		return 0, wrongType(fmt.Sprintf("a whole number from %d to %d", lowest, highest), value)
	}
	return Number(n), nil
}

// wholeNumber takes 2.0 and 2e3, which some encoders write, and rounds nothing.
func wholeNumber[Number ~uint64](value gjson.Result) (Number, error) {
	if value.Type == gjson.Number {
		if n, negative, ok := jsontext.Whole(value.Raw); ok && (!negative || n == 0) {
			return Number(n), nil
		}
	}
	return 0, wrongType("a whole number from 0 to 2^64-1", value)
}
