package ship

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const header, otherSection = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01"

func TestSegmentsAreJoinedWithZerosBetween(t *testing.T) {
	const cut = header + otherSection + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
	joined, err := joinSegments([]byte(cut))
	require.NoError(t, err)
	assert.Equal(t, header+otherSection+"\x0b\x0c\x01"+"\x00\x41\x00\x0b\x06\x00ab\x00\x00c", string(joined))

	_, err = joinSegments([]byte(cut[:len(cut)-1]))
	require.ErrorIs(t, err, errUnknownLayout)
	_, err = joinSegments([]byte(header + "\x0b\x04\x01" + "\x01\x01a"))
	require.ErrorIs(t, err, errUnknownLayout, "the segment is a passive one")
}
