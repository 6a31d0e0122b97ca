package replay

import (
	"fmt"
	"io"

	"github.com/puzzleroom/puzzleroom/commands"
)

// rationed is a reader that fails once it has given too many bytes.
type rationed struct {
	in                   io.Reader
	readBytes, mostBytes int64
}

func (r *rationed) Read(into []byte) (int, error) {
	n, err := r.in.Read(into)
	r.readBytes += int64(n)
	if r.readBytes > r.mostBytes {
		return 0, fmt.Errorf("the replay is past the %w of %d bytes", commands.ErrLimit, r.mostBytes)
	}
	return n, err
}
