package eggerland_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

// A scene plays a script in a tiny room, and checks some facts about the last frame.
type scene struct {
	name string
	// rows is the map, with | between its rows.
	rows string
	// keys holds the room file's other members.
	keys  string
	input string
	// want holds facts, separated by spaces. What does not exist is "none".
	//
	//	phase=dying      a key of the JSON state; the map's rows are joined by |
	//	gol=16,0         the position in px of the first entity of that kind or tag
	//	gol.mode=egg     a key of that entity
	//	@fired=1,9       every frame with that event
	want string
}

func checkScenes(t *testing.T, scenes []scene) {
	t.Helper()
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			eng, events := s.perform(t)
			last := gjson.ParseBytes(eng.StateJSON())
			require.NotEmpty(t, s.want)
			for fact := range strings.FieldsSeq(s.want) {
				subject, want, _ := strings.Cut(fact, "=")
				assert.Equal(t, want, cmp.Or(observe(subject, last, events), "none"), subject)
			}
		})
	}
}

func (s scene) file() []byte {
	return fmt.Appendf(nil, `{"map": ["%s"], %s}`, strings.ReplaceAll(s.rows, "|", `","`), s.keys)
}

func (s scene) perform(t *testing.T) (eng *engine.Engine, events []state.Event) {
	t.Helper()
	eng, err := engine.New(s.file())
	require.NoError(t, err)
	script, err := commands.Parse(s.input)
	require.NoError(t, err)
	for batch := range script.Batches() {
		result, err := eng.Update(batch)
		require.NoError(t, err)
		events = append(events, result.Events...)
	}
	return eng, events
}

func observe(subject string, last gjson.Result, events []state.Event) string {
	if what, ok := strings.CutPrefix(subject, "@"); ok {
		return framesOf(state.EventType(what), events)
	}
	if subject == "map" {
		var rows []string
		for _, row := range last.Get("map").Array() {
			rows = append(rows, row.String())
		}
		return strings.Join(rows, "|")
	}
	name, key, _ := strings.Cut(subject, ".")
	for _, e := range last.Get("entities").Array() {
		switch {
		case e.Get("kind").String() != name && e.Get("tag").String() != name:
		case key == "":
			return e.Get("x").String() + "," + e.Get("y").String()
		default:
			return e.Get(key).String()
		}
	}
	return last.Get(subject).String()
}

func framesOf(what state.EventType, events []state.Event) string {
	var frames []string
	for _, event := range events {
		if event.Type == what {
			frames = append(frames, fmt.Sprint(event.Frame))
		}
	}
	return strings.Join(frames, ",")
}

// listed makes the "entities" member.
func listed(entities ...string) string {
	return `"entities": [` + strings.Join(entities, ", ") + `], `
}

func facing(way, kind string, x, y int) string {
	return fmt.Sprintf(`{"kind": %q, "x": %d, "y": %d, "facing": %q}`, kind, x, y, way)
}

// armed is Lolo facing right, with shots.
func armed(x, y, shots int) string {
	return fmt.Sprintf(`{"kind": "lolo", "x": %d, "y": %d, "facing": "right", "shots": %d}`, x, y, shots)
}

func timers(members string) string { return `"timing": {` + members + `}, ` }

func carrying(kinds ...string) string {
	return `"powers": [{"kind": "` + strings.Join(kinds, `"}, {"kind": "`) + `"}], `
}

func exitAt(x, y int) string { return fmt.Sprintf(`"exit": {"x": %d, "y": %d}, `, x, y) }
