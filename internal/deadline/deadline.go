// Package deadline bounds the time that a piece of work may take.
package deadline

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/puzzleroom/puzzleroom/internal/limit"
)

// grace is how long work has to return a result of its own, once its context has ended.
const grace = 200 * time.Millisecond

// Within returns the result of work, whose context ends after the timeout. A timeout of 0 is none.
//
// Work that does not heed its context, such as a read from a stalled pipe or a rule that never returns, is left
// running, and the error then matches [limit.Err]. A panic in work is an error too.
func Within[Result any](ctx context.Context, timeout time.Duration, work func(context.Context) Result) (Result, error) {
	if timeout == 0 {
		return guarded(ctx, work)
	}
	late := fmt.Errorf("past the time %w of %v", limit.Err, timeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, late)
	defer cancel()
	if runtime.GOARCH == "wasm" {
		return guarded(yielding{ctx}, work)
	}
	var result Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = guarded(ctx, work)
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-time.After(timeout + grace):
		var none Result
		return none, late
	}
}

func guarded[Result any](ctx context.Context, work func(context.Context) Result) (result Result, err error) {
	defer func() {
		if value := recover(); value != nil {
			err = fmt.Errorf("panic: %v", value)
		}
	}()
	return work(ctx), nil
}

// yielding is a context for WebAssembly, where a timer fires only when the one thread is given up.
type yielding struct{ context.Context }

func (y yielding) Err() error {
	if end, _ := y.Deadline(); time.Now().After(end) {
		<-y.Done()
	}
	return y.Context.Err()
}
