package jsonsrc

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// Value is a JSON value whose readers note a fault if it is not what they expect. The zero Value is absent.
type Value struct {
	source *Source
	result gjson.Result
}

// Exists reports whether the value is there. A member that is null is not.
func (v Value) Exists() bool { return v.source != nil }

// Offset returns where the value starts.
func (v Value) Offset() int { return v.result.Index }

// Raw returns the value's JSON, without comments.
func (v Value) Raw() string { return v.result.Raw }

// IsString reports whether the value is a string.
func (v Value) IsString() bool { return v.result.Type == gjson.String }

// Fail notes a fault at the value.
func (v Value) Fail(format string, args ...any) { v.source.Fail(v.Offset(), format, args...) }

// quoted returns the value for an error: short, and harmless on a terminal.
func (v Value) quoted() string {
	switch {
	case v.IsString():
		return fmt.Sprintf("%.60q", v.result.Str)
	case v.result.IsObject():
		return "an object"
	case v.result.IsArray():
		return "a list"
	}
	return fmt.Sprintf("%.40s", v.result.Raw)
}

func (v Value) expect(ok bool, what string) bool {
	if !ok && v.Exists() {
		v.Fail("expected %s, not %s", what, v.quoted())
	}
	return ok
}

// Text returns a string that bears on play, and so must have lost no byte in decoding.
func (v Value) Text() (string, bool) {
	text, ok := v.Prose()
	if ok && v.source.text.Lost(text) {
		v.Fail("%w", charset.ErrNotUTF8)
	}
	return text, ok
}

// Prose returns a string that is only for people to read. It does not pin the file in memory.
func (v Value) Prose() (string, bool) {
	if !v.expect(v.IsString(), "a string") {
		return "", false
	}
	return strings.Clone(v.result.Str), true
}

// Choice returns which of the names a string is, in any letter case, or -1.
func (v Value) Choice(what string, names []string) int {
	if !v.IsString() {
		v.expect(false, "a "+what+" as a string")
		return -1
	}
	i := slices.Index(names, Lower(v.result.Str))
	if i < 0 {
		v.Fail("unknown %s %s%s", what, v.quoted(), commands.Suggest(v.result.Str, names))
	}
	return i
}

// Lower lowers ASCII letters alone, so that no other letter passes for one.
func Lower(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}

// Bit returns 1 for true, and 0 for false.
func (v Value) Bit() (int32, bool) {
	if v.result.Type == gjson.True {
		return 1, true
	}
	return 0, v.expect(v.result.IsBool(), "true or false")
}

// Int returns a whole number within a range.
func (v Value) Int(lowest, highest int32) (int32, bool) {
	size, negative, ok := v.whole()
	n := int64(min(size, math.MaxInt64))
	if negative {
		n = -n
	}
	if !ok || n < int64(lowest) || n > int64(highest) {
		return lowest, v.Exists() && v.expect(false, wholeNumber(lowest, highest, ok))
	}
	return int32(n), true
}

// wholeNumber leaves out a range that only the type sets, unless that is what was missed.
func wholeNumber(lowest, highest int32, outOfRange bool) string {
	if lowest == math.MinInt32 && highest == math.MaxInt32 && !outOfRange {
		return "a whole number"
	}
	return fmt.Sprintf("a whole number from %d to %d", lowest, highest)
}

// Uint64 returns a whole number from 0.
func (v Value) Uint64() (uint64, bool) {
	size, negative, ok := v.whole()
	return size, v.expect(ok && (!negative || size == 0), "a whole number from 0 to 18446744073709551615")
}

func (v Value) whole() (size uint64, negative, ok bool) {
	if v.result.Type != gjson.Number {
		return 0, false, false
	}
	return jsontext.Whole(v.result.Raw)
}

// Items yields a list's items, until the source is full of faults. An absent list has none.
func (v Value) Items(yield func(Value) bool) {
	if v.expect(v.result.IsArray(), "a list") {
		v.result.ForEach(func(_, item gjson.Result) bool { return !v.source.Full() && yield(Value{v.source, item}) })
	}
}

// ItemPast returns the first item of a list after the most that it may hold, if there is one. It decodes none of them.
func (v Value) ItemPast(most int) (past Value) {
	if len(v.result.Raw) > most && v.result.IsArray() {
		v.result.ForEach(func(_, item gjson.Result) bool {
			most--
			if most < 0 {
				past = Value{v.source, item}
			}
			return most >= 0 && !v.source.Full()
		})
	}
	return past
}

// Object is an object's members. Keys match in any letter case.
type Object struct {
	Value
	members []member
}

type member struct {
	key       string
	keyOffset int
	value     gjson.Result
	taken     bool
}

// Object reads an object, reusing the memory of an earlier one, which may be the zero Object.
func (v Value) Object(reuse Object) (Object, bool) {
	const mostMembers = 1024 // More than any object has keys for; it bounds the search for duplicates.
	o := Object{Value: v, members: reuse.members[:0]}
	if !v.expect(v.result.IsObject(), "an object") {
		return o, false
	}
	v.result.ForEach(func(key, value gjson.Result) bool {
		if name := Lower(key.Str); o.find(name) != nil {
			v.source.Fail(key.Index, "duplicate key %.60q", key.Str)
		} else {
			o.members = append(o.members, member{key: name, keyOffset: key.Index, value: value})
		}
		return !v.source.Full() && len(o.members) <= mostMembers
	})
	return o, true
}

func (o Object) find(key string) *member {
	for i := range o.members {
		if o.members[i].key == key {
			return &o.members[i]
		}
	}
	return nil
}

// Has reports whether the object has a key, even one that is null.
func (o Object) Has(key string) bool { return o.find(key) != nil }

// Take returns a member, which may be absent, and counts its key as known.
func (o Object) Take(key string) Value {
	m := o.find(key)
	if m == nil {
		return Value{}
	}
	m.taken = true
	if m.value.Type == gjson.Null {
		return Value{}
	}
	return Value{o.source, m.value}
}

// Need is Take for a member that must be there.
func (o Object) Need(key string) Value {
	value := o.Take(key)
	if !value.Exists() {
		o.Fail("missing key %q", key)
	}
	return value
}

// TakeNulls counts as known each key that is null, and that known accepts.
func (o Object) TakeNulls(known func(key string) bool) {
	for i := range o.members {
		if m := &o.members[i]; !m.taken && m.value.Type == gjson.Null {
			m.taken = known(m.key)
		}
	}
}

// RefuseRest notes a fault at each key that was not taken. It calls known only then.
func (o Object) RefuseRest(known func() []string) {
	for _, m := range o.members {
		if !m.taken && !o.source.Full() {
			key := gjson.Parse(o.source.plain[m.keyOffset:]).Str
			o.source.Fail(m.keyOffset, "unknown key %.60q%s", key, commands.Suggest(key, known()))
		}
	}
}
