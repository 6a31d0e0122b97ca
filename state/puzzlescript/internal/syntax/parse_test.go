package syntax

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRecognize(t *testing.T) {
	assert.True(t, Recognize("title Half done\r\n\r\n  Objects (all of them)\r\nLEGEND"))
	assert.False(t, Recognize("Rules\n\n#####\n#@$.#\n#####\n\nRules\n"), "a Sokoban level may be called that")
	assert.False(t, Recognize("Rules\nPush.\n\nLevels\n\n#####\n#@$.#\n#####\n"), "nor do its notes make it PuzzleScript")
	assert.False(t, Recognize(`{"name": "objects", "map": ["levels"]}`))
}

func TestLowerIsUnicodesFullMapping(t *testing.T) {
	assert.Equal(t, "σ = οδος. i\u0307i", lower("Σ = ΟΔΟΣ. İI"))
}
