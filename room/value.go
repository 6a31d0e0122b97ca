package room

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/puzzleroom/puzzleroom/internal/ident"
)

// Value is what a field holds: a number, a bool or a name. The zero Value stands for none, and is null in JSON.
// Values can be compared with ==.
type Value struct {
	form   form
	number int64
	name   string
}

// form is stored in snapshot files.
type form uint8

const (
	absentForm form = iota
	numberForm
	boolForm
	nameForm
)

func numberValue(n int64) Value { return Value{form: numberForm, number: n} }

func nameValue(name string) Value { return Value{form: nameForm, name: name} }

func boolValue(b bool) Value { return Value{form: boolForm, number: int64(bit(b))} }

func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

// String returns the value for people to read. A name is quoted unless it is plain.
func (v Value) String() string {
	switch v.form {
	case numberForm:
		return strconv.FormatInt(v.number, 10)
	case boolForm:
		return strconv.FormatBool(v.number != 0)
	case nameForm:
		return plain(v.name)
	}
	return "absent"
}

// plain keeps text from files harmless on a terminal.
func plain(text string) string {
	if ident.Valid(text) {
		return text
	}
	return fmt.Sprintf("%.200q", text)
}

// MarshalJSON writes the value as a JSON number, bool, string or null.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.form {
	case absentForm:
		return []byte("null"), nil
	case nameForm:
		return json.Marshal(v.name)
	}
	return []byte(v.String()), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (v *Value) UnmarshalJSON(data []byte) error {
	switch text := string(data); {
	case text == "null":
		*v = Value{}
	case text == "true", text == "false":
		*v = boolValue(text == "true")
	case text != "" && text[0] == '"':
		*v = nameValue("")
		return json.Unmarshal(data, &v.name)
	default:
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a whole number, bool or name", text)
		}
		*v = numberValue(n)
	}
	return nil
}

func fieldValue(f *fieldTable, number int32) Value {
	switch f.fieldType {
	case BoolType:
		return boolValue(number != 0)
	case EnumType:
		return nameValue(f.Names[number])
	}
	return numberValue(int64(number))
}
