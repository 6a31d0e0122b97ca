package transcript

import (
	"fmt"
	"strings"

	"github.com/puzzleroom/puzzleroom/room"
)

// motion is where an entity is and the step that it is taking, which five of its fields follow from.
type motion struct {
	place          room.Cell
	step           room.Direction
	pace, progress room.Pace
	// halted says that the step has stopped part of the way, as all do while the player dies.
	halted bool
}

const (
	atPrefix   = "at "
	stepFormat = "steps %s to %s in %d"
	haltedMark = " (halted)"
)

func isMotionField(name string) bool {
	return name == "x" || name == "y" || name == "step" || name == "pace" || name == "progress"
}

// motionOf needs the motion of the frame before, if there was one.
func motionOf(e room.Entity, before motion) motion {
	m := motion{place: e.Place()}
	m.step, m.pace, m.progress = e.Step()
	before.halted = false
	m.halted = m.step != room.NoDirection && m == before
	return m
}

// next foresees the motion one frame later.
func (m motion) next() motion {
	switch {
	case m.step == room.NoDirection || m.halted:
	case m.progress+1 == m.pace:
		m = motion{place: m.place}
	default:
		m.progress++
	}
	return m
}

func (m motion) position() room.Position {
	p := m.place.Position()
	if m.step == room.NoDirection {
		return p
	}
	dx, dy := m.step.Delta()
	leftPx := room.CellPx - room.CellPx*int32(m.progress)/int32(m.pace)
	return room.Position{X: p.X - dx*leftPx, Y: p.Y - dy*leftPx}
}

func (m motion) String() string {
	place := placeText(m.place.Position())
	if m.step == room.NoDirection {
		return atPrefix + place
	}
	text := fmt.Sprintf(stepFormat, m.step, place, m.pace)
	if m.progress != 1 { // A step has usually moved once by the end of the frame in which it starts.
		text += fmt.Sprintf(" with %d done", m.progress)
	}
	if m.halted {
		text += haltedMark
	}
	return text
}

func parseMotion(item string) (m motion, ok bool) {
	place, atRest := strings.CutPrefix(item, atPrefix)
	if !atRest {
		var way string
		m.progress, m.halted = 1, strings.HasSuffix(item, haltedMark)
		_, _ = fmt.Sscanf(item, stepFormat+" with %d done", &way, &place, &m.pace, &m.progress) // The end is optional.
		for _, d := range room.Directions() {
			if d.String() == way && m.pace > 0 {
				m.step = d
			}
		}
	}
	p, _ := parsePlace(place)
	m.place = room.Cell{X: p.X / room.CellPx, Y: p.Y / room.CellPx}
	return m, m.String() == item
}

// fields returns the five fields.
func (m motion) fields(id room.ID) []room.FieldDiff {
	p := m.position()
	return []room.FieldDiff{
		{Entity: id, Field: "x", Actual: numberValue(p.X)},
		{Entity: id, Field: "y", Actual: numberValue(p.Y)},
		{Entity: id, Field: "step", Actual: parseValue(m.step.String())},
		{Entity: id, Field: "pace", Actual: numberValue(m.pace)},
		{Entity: id, Field: "progress", Actual: numberValue(m.progress)},
	}
}
