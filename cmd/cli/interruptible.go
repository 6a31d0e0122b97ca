package cli

import (
	"context"
	"io"
)

// interruptible is a reader that gives up when its context ends, which a read of standard input would not.
type interruptible struct {
	ctx context.Context
	r   io.Reader
	// buffer is its own, since a read that was given up on may still fill it.
	buffer []byte
}

func (i *interruptible) Read(p []byte) (int, error) {
	if err := context.Cause(i.ctx); err != nil {
		return 0, err
	}
	if i.buffer == nil {
		i.buffer = make([]byte, 64<<10)
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = i.r.Read(i.buffer[:min(len(p), len(i.buffer))])
		done <- err
	}()
	select {
	case <-i.ctx.Done():
		return 0, context.Cause(i.ctx)
	case err := <-done:
		return copy(p, i.buffer[:n]), err
	}
}
