package collection

import (
	"fmt"
	"iter"
	"strings"
)

// Boards and moves share one notation: a count repeats the symbol or the
// bracketed group after it, and groups nest.

// countless is past every limit. Counts stop growing there, so that the
// product of two fits an int64.
const countless = 1 << 30

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// nextRun reads the count at text[i], 1 if there is none, and returns it with
// the index of what it repeats.
func nextRun(text string, i int) (count int64, symbolAt int) {
	if !isDigit(text[i]) {
		return 1, i
	}
	for ; i < len(text) && isDigit(text[i]); i++ {
		count = min(count*10+int64(text[i]-'0'), countless)
	}
	return count, i
}

// measureRuns checks text and returns its expanded length, without expanding
// it. visit, unless nil, is told how often each symbol as written occurs.
func measureRuns(text string, visit func(symbol byte, times int64)) (length int64, err error) {
	if !runMarkBytes.hasAny(text) && visit == nil {
		return min(int64(len(text)), countless), nil
	}
	var repeats [maxNesting + 1]int64 // Of the whole of each open group.
	repeats[0] = 1
	depth := 0
	for i := 0; i < len(text); {
		count, at := nextRun(text, i)
		times := min(count*repeats[depth], countless)
		switch {
		case count == 0:
			return 0, fmt.Errorf("a count of 0 at %s", excerpt(text[i:]))
		case at == len(text), at > i && text[at] == ')':
			return 0, fmt.Errorf("the count %s has nothing to repeat", excerpt(text[i:at]))
		case text[at] == '(' && depth == maxNesting:
			return 0, pastLimit("groups are nested too deep at "+excerpt(text[i:]), maxNesting)
		case text[at] == '(':
			depth++
			repeats[depth] = times
		case text[at] == ')' && depth == 0:
			return 0, fmt.Errorf("a group is closed but never opened at %s", excerpt(text[i:]))
		case text[at] == ')':
			depth--
		default:
			length = min(length+times, countless)
			if visit != nil {
				visit(text[at], times)
			}
		}
		i = at + 1
	}
	if depth > 0 {
		return 0, fmt.Errorf(`a "(" is never closed in %s`, excerpt(text))
	}
	return length, nil
}

// compactRuns drops from well-formed text all that takes time and yields
// nothing: empty groups, brackets that repeat once, and leading zeros.
func compactRuns(text string) string {
	if !runMarkBytes.hasAny(text) {
		return text
	}
	type group struct {
		start, body int // Offsets in out; equal if the brackets are dropped.
	}
	var open []group
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); {
		count, at := nextRun(text, i)
		start := len(out)
		if count > 1 {
			out = append(out, strings.TrimLeft(text[i:at], "0")...)
		}
		switch text[at] {
		case '(':
			if count > 1 {
				out = append(out, '(')
			}
			open = append(open, group{start, len(out)})
		case ')':
			g := open[len(open)-1]
			open = open[:len(open)-1]
			if len(out) == g.body {
				out = out[:g.start]
			} else if g.start != g.body {
				out = append(out, ')')
			}
		default:
			out = append(out, text[at])
		}
		i = at + 1
	}
	return string(out)
}

// expandRuns yields the symbols of compact text, in amortised constant time each.
func expandRuns(text string) iter.Seq[byte] {
	return func(yield func(byte) bool) {
		type group struct {
			body int
			left int64
		}
		var open []group
		for i := 0; i < len(text); {
			count, at := nextRun(text, i)
			i = at + 1
			switch symbol := text[at]; symbol {
			case '(':
				open = append(open, group{i, count})
			case ')':
				g := &open[len(open)-1]
				g.left--
				if g.left > 0 {
					i = g.body
				} else {
					open = open[:len(open)-1]
				}
			default:
				for range count {
					if !yield(symbol) {
						return
					}
				}
			}
		}
	}
}
