// Package progress lets the host of a request hear how far a search has come, which a reply alone cannot tell.
package progress

import "context"

type listenerKey struct{}

// With returns a context whose searches report to a listener.
func With(ctx context.Context, listener func(states int64)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// Report tells the context's listener, if it has one.
func Report(ctx context.Context, states int64) {
	if listener, ok := ctx.Value(listenerKey{}).(func(int64)); ok {
		listener(states)
	}
}
