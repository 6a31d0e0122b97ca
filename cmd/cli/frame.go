package cli

import (
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
)

// printFrame prints the present frame as a state, or as a board with the HUD and the outcome. The score may be nil.
func (a *app) printFrame(eng *engine.Engine, score *engine.Score, asJSON bool) error {
	if asJSON {
		text, err := eng.MarshalJSON()
		if err == nil {
			_, err = a.out.Write(report.SafeJSON(append(report.AddScore(text, score), '\n')))
		}
		return err
	}
	v := eng.View()
	scene, err := eng.Machine().Scene(v)
	if err != nil {
		return err
	}
	if title := titleOf(v); title != "" {
		fmt.Fprintln(a.out, report.PlainLine(title))
	}
	for _, message := range eng.Messages() {
		fmt.Fprintf(a.out, "\"%s\"\n", report.PlainLine(message))
	}
	fmt.Fprintln(a.out, report.PlainLines(strings.Join(v.Board(), "\n")))
	var gauges []string
	for _, gauge := range scene.HUD {
		gauges = append(gauges, fmt.Sprintf("%s %d", gauge.Name, gauge.Value))
	}
	if game := v.Layout().Game(); game != nil && game.Lives() > 0 {
		gauges = append(gauges, fmt.Sprint("lives ", v.Lives()))
	}
	if len(gauges) > 0 {
		fmt.Fprintln(a.out, report.PlainLine(strings.Join(gauges, ", ")))
	}
	if score != nil {
		for _, split := range score.Splits {
			fmt.Fprintf(a.out, "stage %d: frame %d, deaths %d\n", split.Stage, split.Frame, split.Deaths)
		}
		fmt.Fprintln(a.out, report.ScoreLine(*score))
	}
	outcome := a.paint(string(v.Phase()), phaseColour(v.Phase()))
	if v.Cause() != "" {
		outcome += " (" + string(v.Cause()) + ")"
	}
	_, err = fmt.Fprintf(a.out, "%s at frame %d, hash %s\n", outcome, v.Frame(), v.Hash())
	return err
}

// titleOf names the room, and in a game its stage.
func titleOf(v room.View) string {
	game := v.Layout().Game()
	if game == nil {
		return v.Layout().Name()
	}
	title := fmt.Sprintf("stage %d of %d", v.Stage(), game.Stages())
	if game.Name() != "" {
		title = game.Name() + ", " + title
	}
	if name := v.Layout().Name(); name != "" {
		title += ": " + name
	}
	return title
}
