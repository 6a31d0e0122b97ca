package frontend

import "context"

type listenerKey struct{}

// WithProgress returns a context whose searches report to a listener.
func WithProgress(ctx context.Context, listener func(states int64)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// ReportProgress tells the context's listener, if it has one.
func ReportProgress(ctx context.Context, states int64) {
	if listener, ok := ctx.Value(listenerKey{}).(func(int64)); ok {
		listener(states)
	}
}
