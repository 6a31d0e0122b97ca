package transcript

import (
	"context"
	"fmt"
	"slices"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// Of transcribes the history that leads to an engine's present frame.
func Of(ctx context.Context, eng *engine.Engine) (Transcript, error) {
	s, err := follow(ctx, eng, eng.Frame())
	if err != nil {
		return Transcript{}, err
	}
	s.endScene()
	return Transcript{Outcome: OutcomeOf(s.previous.View), format: newestFormat, lines: s.lines}, nil
}

// scribe writes down frame after frame.
type scribe struct {
	lines     []line
	sizeBytes int
	input     commands.Batch

	// previous is the last frame that was written down, and the rest is what the next is foreseen from.
	previous *room.GameRoom
	buffer   room.Snapshot
	cast     *cast
	motions  map[room.ID]motion
	ticks    []tick
}

// follow plays a history again as far as some frame.
func follow(ctx context.Context, history *engine.Engine, last room.Frame) (*scribe, error) {
	origin, _ := history.Origin()
	eng, err := engine.FromSnapshot(origin, engine.WithoutHistory())
	if err != nil {
		return nil, err
	}
	s := &scribe{}
	s.startScene(eng)
	for batch := range history.Input().Batches() {
		if eng.Frame() >= last {
			break
		}
		result, err := eng.Update(batch)
		if err != nil {
			return nil, err
		}
		s.add(eng, batch, result.Events)
		if s.sizeBytes > room.MaxFileBytes {
			return nil, fmt.Errorf("at frame %d the golden is past the %w of %d MiB", eng.Frame(), commands.ErrLimit, room.MaxFileBytes>>20)
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return s, nil
}

func (s *scribe) write(frame room.Frame, p part, texts ...string) {
	const overheadBytes = 16 // For the number, the indent and folding.
	for _, text := range texts {
		s.lines = append(s.lines, line{frame, p, text})
		s.sizeBytes += len(text) + overheadBytes
	}
}

func (s *scribe) startScene(eng *engine.Engine) {
	v := eng.View()
	s.previous, s.cast, s.motions, s.ticks = v.Clone(), newCast(v, eng.Machine().Rules()), map[room.ID]motion{}, nil
	for e := range v.All() {
		s.motions[e.ID()] = motionOf(e, motion{})
	}
	s.write(v.Frame(), inStart, "")
	s.write(v.Frame(), inStart, inFull(v, s.cast)...)
	s.write(v.Frame(), inStart, settingsLine(v.Layout(), eng.Machine().Rules()))
}

func (s *scribe) endScene() {
	s.write(s.previous.Frame(), inEnd, "")
	s.write(s.previous.Frame(), inEnd, rowsOf(s.previous.Board())...)
}

// add writes down the frame that the engine has just played.
func (s *scribe) add(eng *engine.Engine, batch commands.Batch, events []state.Event) {
	v := eng.View()
	var changes notes
	if s.previous.Phase() == room.Between {
		s.endScene()
		s.startScene(eng)
	}
	if !slices.Equal(batch, s.input) {
		s.input = slices.Clone(batch)
		s.write(v.Frame(), inPlay, sentence(inputSubject, []string{commands.Script{}.Append(batch, 1).String()}))
	}
	happenings := s.happenings(v, events)
	if v.Frame() != s.previous.Frame() {
		changes = s.changes(v)
		v.Save(&s.buffer)
		room.Drive(s.previous).Restore(&s.buffer)
	}
	s.write(v.Frame(), inPlay, changes.with(happenings)...)
}

// happenings words the events.
func (s *scribe) happenings(v room.View, events []state.Event) (happenings []note) {
	for _, event := range events {
		subject, item := tilePrefix+placeText(event.Position), emitsPrefix+word(event.Type)
		if event.Text != "" {
			item += " " + quote(event.Text)
		}
		if isOfTheRoom(event) {
			subject = roomSubject
		}
		if event.Entity != 0 {
			subject = s.cast.name(event.Entity, event.Kind)
			if !s.inUsualPlace(v, event) {
				item += ", " + atPrefix + placeText(event.Position)
			}
		}
		happenings = append(happenings, note{subject, []string{item}})
	}
	return happenings
}

// isOfTheRoom tells an event that has no place from one on the first tile.
func isOfTheRoom(event state.Event) bool {
	ofThePlayer := slices.Contains([]state.EventType{state.Started, state.Died, state.Failed, state.Cleared}, event.Type)
	return event.Position == room.Position{} && (event.Text != "" || ofThePlayer)
}

// inUsualPlace reports whether an event is where its entity rests or has appeared, or else where that was a frame ago.
func (s *scribe) inUsualPlace(v room.View, event state.Event) bool {
	before, known := s.motions[event.Entity]
	if e, lives := v.Entity(event.Entity); lives && (e.AtRest() || !known) {
		return event.Position == e.Position()
	}
	return known && event.Position == before.position()
}

// changes lists what could not be foreseen.
func (s *scribe) changes(v room.View) (changes notes) {
	diffs := room.Diff(s.previous.View, v)
	foreseenLastID := s.previous.LastID()
	for _, d := range diffs {
		switch {
		case d.Entity == 0 || d.Field != kindField:
		case d.Actual == room.Value{}:
			changes.add(s.cast.subject(d), endsItem)
			delete(s.motions, d.Entity)
		default:
			changes.add(s.cast.subject(d), appearsItem)
			foreseenLastID = d.Entity
		}
	}
	for e := range v.All() {
		before, known := s.motions[e.ID()]
		now := motionOf(e, before)
		if !known || now != before.next() {
			changes.add(s.cast.name(e.ID(), e.Kind()), now.String())
		}
		s.motions[e.ID()] = now
	}
	s.noteFields(&changes, slices.DeleteFunc(diffs, goesWithoutSaying))
	if v.LastID() != foreseenLastID { // Something has spawned and ended in this one frame.
		changes.add(roomSubject, fmt.Sprint(lastIDField, "=#", spawnMark, v.LastID()-s.cast.lastAtStart))
	}
	return changes
}

// noteFields notes those that have changed other than by running on, and those that have stopped running.
func (s *scribe) noteFields(changes *notes, diffs []room.FieldDiff) {
	earlier, unchanged := s.ticks, map[holdersField]tick{}
	for _, t := range earlier {
		unchanged[fieldOf(t.FieldDiff)] = t
	}
	s.ticks = nil
	zero := numberValue(int64(0))
	for _, d := range diffs {
		before, now := unchanged[fieldOf(d)], tickOf(d)
		delete(unchanged, fieldOf(d))
		if now.by != 0 && !s.cast.holdsID(d) {
			now.running = now.by == before.by && d.Actual != zero
			s.ticks = append(s.ticks, now)
		}
		if !before.running || !now.running {
			changes.add(s.cast.subject(d), s.cast.item(d)+now.mark())
		}
	}
	for _, t := range earlier {
		_, lives := s.motions[t.Entity]
		if unchanged[fieldOf(t.FieldDiff)].running && (lives || t.Entity == 0) {
			changes.add(s.cast.subject(t.FieldDiff), s.cast.item(t.FieldDiff))
		}
	}
}
