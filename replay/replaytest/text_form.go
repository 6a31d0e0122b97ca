package replaytest

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/charset"
	"github.com/puzzleroom/puzzleroom/replay/replaytest/internal/transcript"
)

// textForm is the golden for people.
type textForm struct {
	eng    *engine.Engine
	actual transcript.Transcript
}

// parseText takes an empty file for a golden that has lost all its lines.
func parseText(stored []byte) (transcript.Transcript, error) {
	text := charset.Read(stored)
	if strings.TrimSpace(text.Content) == "" {
		return transcript.Transcript{}, nil
	}
	recorded, err := transcript.Parse(text.Content)
	if text.BadLine != 0 && (err != nil || text.Lost(string(recorded.Bytes()))) { // Bad bytes in a comment do no harm.
		return transcript.Transcript{}, text.Err()
	}
	return recorded, err
}

func (f textForm) outcomeOf(stored []byte) (transcript.Outcome, error) {
	recorded, err := parseText(stored)
	if errors.Is(err, transcript.ErrForeign) {
		err = fmt.Errorf("it is no golden of ours, since %w; delete it, or give the script another name", err)
	}
	return recorded.Outcome, err
}

func (f textForm) record(stored []byte) ([]byte, error) {
	if recorded, err := parseText(stored); err == nil && recorded.Equal(f.actual) {
		return stored, nil
	}
	return f.actual.Bytes(), nil
}

func (f textForm) compare(ctx context.Context, stored []byte) error {
	recorded, err := parseText(stored)
	actual := f.actual.InFormatOf(recorded)
	if err != nil || recorded.Equal(actual) {
		return err
	}
	if err := renamed(recorded, actual, f.eng); err != nil {
		return err
	}
	d := transcript.Explain(ctx, recorded, actual, f.eng)
	if d.Stale != "" {
		return fail(Stale, "the golden is stale: %s", d.Stale).at(d.Frame)
	}
	headline := fmt.Sprintf("first wrong at frame %d", d.Frame)
	if d.Afterwards != "" {
		headline += ", where the room starts; " + d.Afterwards
	}
	return fail(Mismatch, "%s%s", headline, evidence(d.Details, d.Recorded, d.Actual)).at(d.Frame)
}

// renamed returns the failure of a golden that differs from play only in what things are called, or else nil.
func renamed(recorded, actual transcript.Transcript, eng *engine.Engine) error {
	renames := transcript.Renames(recorded, actual, eng.Machine().Rules())
	if len(renames) == 0 {
		return nil
	}
	headline := "only a name differs"
	if len(renames) > 1 {
		headline = "only names differ"
	}
	return fail(Mismatch, "%s, and play goes just as before%s", headline, evidence(renames, nil, nil))
}
