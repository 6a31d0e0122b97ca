package commands_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/commands"
)

func TestSuggest(t *testing.T) {
	known := []string{"x", "y", "medusa", "don-medusa"}
	const list = "; expected one of x, y, medusa, don-medusa"
	for word, want := range map[string]string{
		"MEDUSSA":                    `; did you mean "medusa"?`,
		"don medusa":                 `; did you mean "don-medusa"?`,
		"z":                          list,
		"dragon":                     list,
		strings.Repeat("medusa", 20): list,
	} {
		assert.Equal(t, want, commands.Suggest(word, known), word)
	}
	assert.Empty(t, commands.Suggest[string]("dragon", nil))
	assert.Empty(t, commands.Suggest("dragon", slices.Repeat(known, 7)), "a long list would bury the error")
}
