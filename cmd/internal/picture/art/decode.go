package art

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// decodeStrictly refuses repeated and unknown keys.
func decodeStrictly[Value any](text []byte, into *Value) error {
	seen := map[string]bool{}
	for key := range jsontext.Keys(string(text)) { // Package json would take the last of two, in any letter case.
		if seen[strings.ToLower(key)] {
			return fmt.Errorf("duplicate key %.60q", key)
		}
		seen[strings.ToLower(key)] = true
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	if !isWrongType {
		return err
	}
	wanted := map[reflect.Kind]string{
		reflect.Int: "a whole number", reflect.String: "a string", reflect.Slice: "a list", reflect.Map: "an object", reflect.Struct: "an object",
	}[wrong.Type.Kind()]
	if wrong.Field == "" {
		return fmt.Errorf("expected %s, not this %s", wanted, wrong.Value)
	}
	return fmt.Errorf("%q: expected %s, not this %s", wrong.Field, wanted, wrong.Value)
}

// whole is a whole number that may be written as 16 or as 16.0. Package json would refuse the second, and take null for 0.
type whole int

func (n *whole) UnmarshalJSON(text []byte) error {
	if gjson.ParseBytes(text).Type == gjson.Number {
		if size, negative, ok := jsontext.Whole(string(text)); ok && size <= math.MaxInt32 {
			*n = whole(size)
			if negative {
				*n = -*n
			}
			return nil
		}
	}
	return &json.UnmarshalTypeError{Value: fmt.Sprintf("value: %.40s", text), Type: reflect.TypeFor[int]()}
}
