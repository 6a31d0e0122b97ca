// Package plural words a number of things in English.
package plural

import (
	"fmt"
	"strings"
)

// Count returns a number with its noun, as in "1 move" and "2 boxes".
func Count[N ~int | ~int64](n N, noun string) string { return fmt.Sprint(n, " ", Noun(n, noun)) }

// Noun returns the form of a regular noun that follows a number.
func Noun[N ~int | ~int64](n N, noun string) string {
	switch {
	case n == 1:
		return noun
	case strings.HasSuffix(noun, "x"):
		return noun + "es"
	}
	return noun + "s"
}
