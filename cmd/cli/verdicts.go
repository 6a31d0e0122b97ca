package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/verify"
	"github.com/puzzleroom/puzzleroom/replay"
)

// verdictPrinter prints verdicts as they come, above a progress bar if there is a terminal.
type verdictPrinter struct {
	*app
	// keep holds the results for a JUnit report, and quiet leaves standard output to that.
	asJSON, keep, quiet bool
	bar                 *progressbar.ProgressBar
	results             []verify.Result
	tally

	// mutex keeps the flush that is due, if any, from the printing.
	mutex    sync.Mutex
	flushDue *time.Timer
}

func (a *app) newVerdictPrinter(jobs int, flags verifyFlags) *verdictPrinter {
	p := &verdictPrinter{app: a, asJSON: flags.asJSON, keep: flags.junit != "", quiet: flags.junit == files.Stdio}
	if isTerminal(a.Stderr) && jobs > 0 {
		p.bar = progressbar.NewOptions(jobs, progressbar.OptionSetWriter(a.Stderr), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("verifying"), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	}
	return p
}

func (p *verdictPrinter) print(job verify.Job, report verify.Report) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	// The bar is only a courtesy, so its errors are dropped.
	if p.bar != nil {
		_ = p.bar.Clear()
		defer func() { _ = p.bar.Add(1) }()
	}
	for _, warning := range report.Warnings {
		p.warn(warning)
	}
	if report.Empty {
		p.fail(exitTrouble, fmt.Errorf("%s: nothing to check: it has boards, but no moves", job.Path))
	}
	for _, result := range report.Results {
		if err := p.printResult(result); err != nil {
			return err
		}
	}
	if p.bar != nil {
		return p.out.Flush()
	}
	// A write for each file would wake the reader of a pipe, and take a core from a job, thousands of times a second.
	if p.flushDue == nil {
		p.flushDue = time.AfterFunc(20*time.Millisecond, p.flush)
	}
	return nil
}

func (p *verdictPrinter) flush() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.flushDue != nil {
		_ = p.out.Flush() // The next write gives the error again.
		p.flushDue = nil
	}
}

func (p *verdictPrinter) printResult(r verify.Result) error {
	exit := verify.ExitCode(r.Status)
	p.exit = max(p.exit, exit)
	p.add(string(r.Status))
	if p.keep {
		p.results = append(p.results, r)
	}
	if p.quiet {
		return nil
	}
	if p.asJSON {
		return p.printJSON(r)
	}
	tint, detail := red, r.Message
	switch {
	case r.Status == replay.OK:
		tint, detail = green, strings.TrimSuffix(fmt.Sprintf("%s at frame %d, hash %s; %s", r.Phase, r.Frames, r.Hash, r.Message), "; ")
	case exit == exitOK:
		tint = yellow
	}
	detail = strings.ReplaceAll(report.PlainLines(detail), "\n", "\n            ")
	_, err := fmt.Fprintf(p.out, "%s %s: %s\n", p.paint(fmt.Sprintf("%-11s", r.Status), tint), report.PlainLine(r.Name()), detail)
	return err
}

func (p *verdictPrinter) finish() {
	p.flush()
	if p.bar != nil {
		_ = p.bar.Clear()
	}
	if p.asJSON || p.quiet || p.total < 2 {
		return
	}
	fmt.Fprintln(p.out, p.line("checked"))
}
