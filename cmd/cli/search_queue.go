package cli

import (
	"sync/atomic"
	"time"
)

// searchQueue runs searches side by side, and reports them in the order in which they were started.
// Only the searches leave the caller's goroutine, so reports and the spinner need no lock.
type searchQueue struct {
	app *app
	// running holds a token for each search that has not ended.
	running chan struct{}
	entries []*queueEntry
}

type queueEntry struct {
	// done is closed once report may be called.
	done     chan struct{}
	report   func()
	progress atomic.Pointer[string]
}

func (a *app) newSearchQueue(atOnce int) *searchQueue {
	return &searchQueue{app: a, running: make(chan struct{}, atOnce)}
}

// start waits for room, and then begins a search. The search may call show to say how far it has come.
func (q *searchQueue) start(search func(show func(progress string)), report func()) {
	if !q.reportUntil(q.running) {
		q.running <- struct{}{}
	}
	entry := q.add(report)
	go func() {
		search(func(progress string) { entry.progress.Store(&progress) })
		<-q.running
		close(entry.done)
	}()
}

// then queues a report that needs no search.
func (q *searchQueue) then(report func()) { close(q.add(report).done) }

// drain waits for every search, and reports it.
func (q *searchQueue) drain() { q.reportUntil(nil) }

func (q *searchQueue) add(report func()) *queueEntry {
	entry := &queueEntry{done: make(chan struct{}), report: report}
	q.entries = append(q.entries, entry)
	return entry
}

// reportUntil reports entries as they are done. It returns true once it has sent a token, and false if no entry is left.
func (q *searchQueue) reportUntil(tokens chan<- struct{}) bool {
	for ; len(q.entries) > 0; q.entries = q.entries[1:] {
		if q.await(q.entries[0], tokens) {
			return true
		}
		q.entries[0].report()
	}
	return false
}

// await shows an entry's progress until it is done, or else until a token has been sent.
func (q *searchQueue) await(entry *queueEntry, tokens chan<- struct{}) (sent bool) {
	select {
	case <-entry.done:
		return false
	default:
	}
	spinner := q.app.startSpinner()
	defer spinner.stop()
	ticks := time.Tick(spinnerInterval)
	for {
		select {
		case <-entry.done:
			return false
		case tokens <- struct{}{}:
			return true
		case <-ticks:
			if progress := entry.progress.Load(); progress != nil {
				spinner.show(*progress)
			}
		}
	}
}
