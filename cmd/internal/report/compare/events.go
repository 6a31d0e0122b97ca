package compare

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Happening is an event without its frame. Two runs share it if each has it, the first time with the first and so on.
type Happening struct {
	Stage room.Stage      `json:"stage,omitempty"`
	Type  state.EventType `json:"type"`
	Kind  room.Kind       `json:"kind,omitempty"`
	room.Position
}

func (h Happening) String() string {
	text := string(h.Type)
	if !isOutcome(h.Type) {
		text += fmt.Sprintf(" (%s at %d, %d)", cmp.Or(h.Kind, "tile"), h.X/room.TilePx, h.Y/room.TilePx)
	}
	if h.Stage != 0 {
		text = fmt.Sprintf("stage %d: %s", h.Stage, text)
	}
	return text
}

// isOutcome knows the events that are the same wherever the player stands.
func isOutcome(what state.EventType) bool {
	return what == state.Started || what == state.Died || what == state.Failed || what == state.Cleared
}

func (h Happening) identity() Happening {
	if isOutcome(h.Type) {
		h.Position = room.Position{}
	}
	return h
}

// Shared is an event that both runs have.
type Shared struct {
	Happening
	A room.Frame `json:"a"`
	B room.Frame `json:"b"`
	// Gained is how many frames sooner the second run gets there. It is below 0 for frames lost.
	Gained int64 `json:"gained"`
}

type timed struct {
	Happening
	frame room.Frame
}

// eventLog keeps so many events of each type, so that steps cannot crowd out the end of a long run.
type eventLog struct {
	events []timed
	counts map[state.EventType]int
}

const mostOfAType = 100_000

func (l *eventLog) add(stage room.Stage, events []state.Event) {
	if l.counts == nil {
		l.counts = map[state.EventType]int{}
	}
	for _, e := range events {
		if l.counts[e.Type] < mostOfAType {
			l.counts[e.Type]++
			l.events = append(l.events, timed{Happening{stage, e.Type, e.Kind, e.Position}, e.Frame})
		}
	}
}

func shared(a, b eventLog) []Shared {
	framesInB := map[Happening][]room.Frame{}
	for _, e := range b.events {
		framesInB[e.identity()] = append(framesInB[e.identity()], e.frame)
	}
	var both []Shared
	for _, e := range a.events {
		if frames := framesInB[e.identity()]; len(frames) > 0 {
			both = append(both, Shared{e.Happening, e.frame, frames[0], int64(e.frame) - int64(frames[0])})
			framesInB[e.identity()] = frames[1:]
		}
	}
	return both
}

// Rarest returns at most so many of the events. The commonest types, such as steps, go first, and then the earliest events.
func Rarest(events []Shared, most int) []Shared {
	counts := map[state.EventType]int{}
	for _, e := range events {
		counts[e.Type]++
	}
	commonestFirst := slices.SortedFunc(maps.Keys(counts), func(a, b state.EventType) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	events = slices.Clone(events)
	for _, what := range commonestFirst {
		if len(events) > most && counts[what] < len(events) && what != state.Cleared {
			events = slices.DeleteFunc(events, func(e Shared) bool { return e.Type == what })
		}
	}
	return events[max(0, len(events)-most):]
}
