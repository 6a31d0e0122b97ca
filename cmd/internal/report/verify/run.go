package verify

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Run checks files, some at a time, and hands over their reports one by one in the order of the jobs.
func (v Verifier) Run(ctx context.Context, jobs []Job, workers int, take func(Job, Report) error) error {
	if len(jobs) == 0 {
		return nil
	}
	// A check leaves little alive, so the collector would run every few files. Never touched, this costs no memory itself.
	ballast := make([]byte, 12<<20)
	defer runtime.KeepAlive(ballast)

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	out := &handover{jobs: jobs, reports: make([]*Report, len(jobs)), take: take, stop: stop}
	var begun atomic.Int64
	for range min(workers, len(jobs)) {
		go func() {
			for ctx.Err() == nil {
				next := int(begun.Add(1)) - 1
				if next >= len(jobs) {
					return
				}
				out.add(ctx, next, v.checkInTime(ctx, jobs[next]))
			}
		}()
	}
	// The workers are not waited for, since one may be stuck in a read.
	<-ctx.Done()
	out.mutex.Lock()
	defer out.mutex.Unlock()
	if out.taken == len(jobs) {
		return nil
	}
	return context.Cause(ctx)
}

// handover puts reports in order. The workers call take themselves: waking a goroutine for each file would be a tenth of all the work.
type handover struct {
	jobs []Job
	take func(Job, Report) error
	stop context.CancelCauseFunc

	mutex   sync.Mutex
	reports []*Report
	taken   int
}

func (h *handover) add(ctx context.Context, job int, report Report) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.reports[job] = &report
	for ctx.Err() == nil && h.reports[h.taken] != nil {
		if err := h.take(h.jobs[h.taken], *h.reports[h.taken]); err != nil {
			h.stop(err)
			return
		}
		h.reports[h.taken] = nil
		h.taken++
		if h.taken == len(h.jobs) {
			h.stop(nil)
		}
	}
}
