package ident_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/puzzleroom/puzzleroom/internal/ident"
)

func TestValid(t *testing.T) {
	for _, name := range []string{"a", "z-0_9", strings.Repeat("a", 64)} {
		assert.True(t, ident.Valid(name), name)
	}
	for _, name := range []string{"", "A", "a b", "é", "`", "{", "/", ":", strings.Repeat("a", 65)} {
		assert.False(t, ident.Valid(name), name)
	}
}
