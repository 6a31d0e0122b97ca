package jsontext

import (
	"strconv"
	"strings"
)

// Whole reads a well-formed JSON number that is a whole one, as its size and its sign.
// It reads 2, 2.0 and 20e-1 alike, from the digits: gjson's own conversion goes through a float.
func Whole(text string) (size uint64, negative, ok bool) {
	number, negative := strings.CutPrefix(text, "-")
	if size, err := strconv.ParseUint(number, 10, 64); err == nil {
		return size, negative, true
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(number), "e")
	integer, fraction, _ := strings.Cut(mantissa, ".")
	digits := strings.TrimRight(integer+fraction, "0")
	if digits == "" {
		return 0, negative, true
	}
	// The syntax is known to be good. An exponent that overflows comes back as the extreme, which is refused below.
	shift, _ := strconv.ParseInt(exponent, 10, 32)
	zeros := shift + int64(len(integer)-len(digits))
	if zeros < 0 || zeros > 20 {
		return 0, false, false
	}
	size, err := strconv.ParseUint(digits+strings.Repeat("0", int(zeros)), 10, 64)
	return size, negative, err == nil
}
