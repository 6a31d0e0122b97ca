package report

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/jsontext"
)

// AddScore returns a JSON object, which must have a member already, with a score's members after its own.
// Each counter is a member by its own name, or as "counter_NAME" where that is taken. A nil score adds nothing.
func AddScore(object []byte, score *engine.Score) []byte {
	if score == nil {
		return object
	}
	taken := []string{"moves", "active_frames"}
	for key := range gjson.ParseBytes(object).ForEach {
		taken = append(taken, key.Str)
	}
	text := slices.Clip(bytes.TrimSuffix(object, []byte("}")))
	text = fmt.Appendf(text, `,"moves":%d,"active_frames":%d`, score.Moves, score.ActiveFrames)
	for _, counter := range score.Counters {
		name := counter.Name
		if slices.Contains(taken, name) || name == "splits" {
			name = "counter_" + name
		}
		text = fmt.Appendf(text, `,%q:%d`, name, counter.Value) // A declared name needs no escapes.
	}
	if len(score.Splits) > 0 && !slices.Contains(taken, "splits") {
		text, _ = jsontext.Append(append(text, `,"splits":`...), score.Splits) // Numbers always encode.
	}
	return append(text, '}')
}

// ScoreLine returns a score for people, as in "moves 12, pushes 3, active frames 14".
func ScoreLine(score engine.Score) string {
	parts := []string{fmt.Sprint("moves ", score.Moves)}
	for _, counter := range score.Counters {
		parts = append(parts, fmt.Sprint(counter.Name, " ", counter.Value))
	}
	return strings.Join(append(parts, fmt.Sprint("active frames ", score.ActiveFrames)), ", ")
}
