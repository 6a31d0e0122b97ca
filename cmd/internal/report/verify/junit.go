package verify

import (
	"encoding/xml"
	"io"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/replay"
)

// ExitCode returns 0 for a verdict that passes, 1 for a check that failed, and 2 for one that could not be made.
func ExitCode(status replay.Status) int {
	switch status {
	case replay.OK, replay.Skipped:
		return 0
	case replay.Desync, replay.Unsolved, replay.WrongRoom:
		return 1
	}
	return 2
}

type junitCounts struct {
	Tests    int `xml:"tests,attr"`
	Failures int `xml:"failures,attr"`
	Errors   int `xml:"errors,attr"`
	Seconds  int `xml:"time,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	// Jenkins's schema has this on a suite, but not on the whole.
	Skipped int         `xml:"skipped,attr"`
	Cases   []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds int           `xml:"time,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
}

type junitMessage struct {
	Type    replay.Status `xml:"type,attr"`
	Message string        `xml:"message,attr"`
	Text    string        `xml:",chardata"`
}

// WriteJUnit writes the results as the XML that CI servers read. Some need a time, so each is 0: the same files give the same bytes.
func WriteJUnit(w io.Writer, name string, results []Result) error {
	suite := junitSuite{Name: name, junitCounts: junitCounts{Tests: len(results)}}
	for _, r := range results {
		c := junitCase{Name: report.PlainLine(r.Name()), Class: name}
		message := &junitMessage{Type: r.Status, Message: report.PlainLines(r.Message), Text: details(r)}
		switch code := ExitCode(r.Status); {
		case r.Status == replay.Skipped:
			c.Skipped = message
			suite.Skipped++
		case code == 1:
			c.Failure = message
			suite.Failures++
		case code == 2:
			c.Error = message
			suite.Errors++
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(junitSuites{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	}
	return err
}

// details is the message, and then every differing field, of which the message has only the first few.
func details(r Result) string {
	lines := []string{report.PlainLines(r.Message)}
	for _, diff := range r.Diffs {
		lines = append(lines, report.PlainLine(diff.String()))
	}
	return strings.Join(lines, "\n")
}
