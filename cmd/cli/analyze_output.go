package cli

import (
	"fmt"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report/findings"
	"github.com/puzzleroom/puzzleroom/engine/analysis"
	"github.com/puzzleroom/puzzleroom/engine/solver"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

// analyzedLine is a line of --json.
type analyzedLine struct {
	Path  string `json:"path"`
	Level int    `json:"level,omitempty"`
	Lead  string `json:"lead,omitempty"`
	analysis.Fields
	Edits []analysis.Edit `json:"edits,omitzero"`
	// EditsCutShort says that time ran out, or the user interrupted, before all edits were tried.
	EditsCutShort bool `json:"edits_cut_short,omitempty"`
}

// analysisOutput is how far the text for people has come.
type analysisOutput struct {
	// text is the table or the full report that is being written, or nil.
	text findings.Text
	// notes follow that text.
	notes   []string
	printed bool
}

// beginText chooses the text for a file. Single rooms that follow each other share one table.
func (s *analyzing) beginText(subject subject) {
	if s.asJSON || s.graph == files.Stdio || s.output.text != nil && subject.isListedRoom() {
		return
	}
	s.endText()
	if subject.err != nil && !subject.isListedRoom() && !subject.isWholeGame() {
		return // There is only an error to print.
	}
	if s.output.printed {
		fmt.Fprintln(s.out)
	}
	s.output.printed = true
	paint := func(text string, status solver.Status) string { return s.paint(text, searchColour(status)) }
	switch {
	case subject.isListedRoom():
		s.output.text = findings.NewRoomTable(s.out, paint, subject.pathColumns)
	case subject.isWholeGame() && !s.takesOneLevel():
		s.output.text = findings.NewGameTable(s.out, paint, subject.Path, int(subject.file.Levels()))
	default:
		s.output.text = findings.NewFull(s.out, paint)
	}
	_ = s.out.Flush() // The error stays for the first level's report.
}

func (s *analyzing) printLevel(level findings.Level) {
	if s.asJSON {
		_ = s.printJSON(analyzedLine{level.Path, level.Number, level.Lead.String(), level.Fields(), level.Edits, level.EditsCutShort}) // The caller flushes.
	} else if s.output.text != nil {
		s.output.text.Add(level)
	}
}

func (s *analyzing) endText() {
	if s.output.text != nil {
		s.output.text.End()
		for i, note := range s.output.notes {
			if i == 0 {
				fmt.Fprintln(s.out)
			}
			fmt.Fprintln(s.out, report.PlainLine(note))
		}
	}
	s.output.text, s.output.notes = nil, nil
}

func graphKind() safefile.Kind {
	return safefile.StartingWith("an earlier graph of a level", "digraph level {")
}

func (s *analyzing) writeGraph(level findings.Level) {
	err := fmt.Errorf("%s: no graph is written, since not every position was seen; %s", level.Name, findings.Remedy(level.Reason))
	if level.Graph != nil {
		err = s.writeFile(s.graph, graphKind(), level.Graph.WriteDOT)
	}
	if err != nil {
		s.fail(exitTrouble, err)
	}
}
