package engine

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Score is what a leaderboard can rank a run by. It covers the timeline from its first frame to the present.
type Score struct {
	// Moves counts the frames that started a move, so a bump into a wall is none.
	Moves int64 `json:"moves"`
	// ActiveFrames counts the frames from the first command on.
	ActiveFrames room.Frame `json:"active_frames"`
	// Counters are those that the rule set declares, such as Sokoban's "pushes".
	Counters []state.Gauge `json:"counters,omitempty"`
	// Splits has an entry for each stage of a game that has been cleared.
	Splits []Split `json:"splits,omitempty"`
}

// Split is the frame at which a stage of a game was cleared, and the number of deaths in that stage.
type Split struct {
	Stage  room.Stage `json:"stage"`
	Frame  room.Frame `json:"frame"`
	Deaths int32      `json:"deaths"`
}

// Score returns the score so far. Going back takes back what was scored since.
func (e *Engine) Score() Score {
	t := &e.tally
	score := Score{Moves: t.moves}
	if t.firstCommand != 0 {
		score.ActiveFrames = e.Frame() - t.firstCommand + 1
	}
	for _, c := range t.counts {
		score.Counters = append(score.Counters, state.Gauge{Name: c.Name, Value: c.value})
	}
	for link := t.splits; link != nil; link = link.before {
		score.Splits = append(score.Splits, link.Split)
	}
	slices.Reverse(score.Splits)
	return score
}

// tally keeps the score. It follows from the input, as the room does, and so is in each key frame.
type tally struct {
	moves int64
	// firstCommand is the first frame whose batch was not empty, or 0.
	firstCommand room.Frame
	counts       []count
	splits       *splitLink
}

type count struct {
	state.Counter
	value int64
}

// splitLink never changes, so that key frames and forks can share a list.
type splitLink struct {
	Split
	before *splitLink
}

// note adds the frame that was just played.
func (t *tally) note(f *state.Runner, batch commands.Batch) {
	if f.Moved() {
		t.moves++
	}
	if t.firstCommand == 0 && len(batch) > 0 {
		t.firstCommand = f.Frame()
	}
}

// count adds its events.
func (t *tally) count(events []state.Event) {
	for i := range t.counts {
		c := &t.counts[i]
		for j := range events {
			if events[j].Type == c.Event {
				c.value++
			}
		}
	}
}

// countFor counts for a rule set from now on, and keeps what was counted for others.
func (t *tally) countFor(counters []state.Counter) {
	for i := range t.counts {
		t.counts[i].Event = ""
	}
	for _, counter := range counters {
		if i := slices.IndexFunc(t.counts, func(c count) bool { return c.Name == counter.Name }); i >= 0 {
			t.counts[i].Counter = counter
		} else {
			t.counts = append(t.counts, count{Counter: counter})
		}
	}
}

func (t *tally) addSplit(v room.View) {
	t.splits = &splitLink{Split{v.Stage(), v.Frame(), v.Deaths()}, t.splits}
}
