package frontend

import (
	"context"

	"github.com/puzzleroom/puzzleroom/engine/analysis"
)

// Progress is how far a search has come. Only an analysis sets more than States.
type Progress struct {
	States     int64 `json:"states"`
	Positions  int64 `json:"positions,omitempty"`
	EditsTried int   `json:"edits_tried,omitempty"`
	Edits      int   `json:"edits,omitempty"`
	// Edit has just been tried, so that a frontend can show it before the rest are done.
	Edit *analysis.Edit `json:"edit,omitempty"`
}

type listenerKey struct{}

// WithProgress returns a context whose searches report to a listener.
func WithProgress(ctx context.Context, listener func(Progress)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// ReportProgress tells the context's listener, if it has one.
func ReportProgress(ctx context.Context, progress Progress) {
	if listener, ok := ctx.Value(listenerKey{}).(func(Progress)); ok {
		listener(progress)
	}
}
