package cli

import (
	"fmt"
	"strings"
)

// tally counts results by their status, for the line that ends a report.
type tally struct {
	total  int
	counts map[string]int
	// statuses are in the order in which each first came.
	statuses []string
}

func (t *tally) add(status string) {
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	if t.counts[status] == 0 {
		t.statuses = append(t.statuses, status)
	}
	t.counts[status]++
	t.total++
}

// line reads as in "3 checked: 2 ok, 1 desync".
func (t *tally) line(verb string) string {
	parts := make([]string, len(t.statuses))
	for i, status := range t.statuses {
		parts[i] = fmt.Sprintf("%d %s", t.counts[status], status)
	}
	return fmt.Sprintf("%d %s: %s", t.total, verb, strings.Join(parts, ", "))
}
