package state

import (
	"strconv"

	"github.com/puzzleroom/puzzleroom/room"
)

// Gauge is a named number, as the HUD shows beside a room.
type Gauge struct {
	Name  string `json:"name"`
	Value int64  `json:"value"`
}

// Mark is a sign on a tile, such as "stairs". A door's tile lies just outside the map.
type Mark struct {
	Name string `json:"name"`
	room.Tile
}

// Camera says what to show of a room.
type Camera struct {
	// Focus is the position of a body to keep in view, where the screen is too small for the room.
	Focus room.Position
	// Window, unless it is empty, is the only part of the map to show.
	Window room.Zone
	// Lost says that there is nothing to follow, as when the player has been destroyed.
	// An engine then keeps the view where it last was.
	Lost bool
}

// Scene is all that the rules have to say about how a frame is drawn.
type Scene struct {
	Camera Camera
	Marks  []Mark
	// HUD is the rule set's gauges, as the mutators leave them.
	HUD []Gauge
	// Looks names the picture of each entity that does not have the plain one.
	// A player past the first seat has the seat's number, such as "2", unless its kind's Look gives another name.
	Looks map[room.ID]string
}

// Scene runs the hooks for drawing. If one panics, it returns a [*PanicError] and as much of the scene as it has.
func (m *Machine) Scene(v room.View) (scene Scene, err error) {
	defer catch(v.Frame(), &err)
	m = m.For(v)
	scene.Camera.Focus = amidPlayers(v)
	if m.rules.Camera != nil {
		scene.Camera = m.rules.Camera(v)
	}
	if m.rules.Marks != nil {
		scene.Marks = m.rules.Marks(v, nil)
	}
	scene.HUD = m.gauges(v)
	scene.Looks = m.looks(v)
	return scene, nil
}

// HUD returns the scene's gauges alone, or nil if a hook panics.
func (m *Machine) HUD(v room.View) []Gauge {
	defer catch(v.Frame(), new(error))
	return m.For(v).gauges(v)
}

func (m *Machine) gauges(v room.View) []Gauge {
	var gauges []Gauge
	if m.rules.HUD != nil {
		gauges = m.rules.HUD(v, gauges)
	}
	for i := range m.mutators {
		if hud := m.mutators[i].HUD; hud != nil {
			gauges = hud(v, gauges)
		}
	}
	return gauges
}

func (m *Machine) looks(v room.View) map[room.ID]string {
	looks := map[room.ID]string{}
	for player := range v.Players() {
		if seat := player.Seat(); seat > 1 {
			looks[player.ID()] = strconv.Itoa(int(seat))
		}
	}
	for i := range m.rules.Kinds {
		kind := &m.rules.Kinds[i]
		if kind.Look == nil {
			continue
		}
		for e := range v.OfKind(kind.Name) {
			if look := kind.Look(v, e); look != "" {
				looks[e.ID()] = look
			}
		}
	}
	return looks
}

// amidPlayers returns the players' mean position, or with no player the middle of the map.
func amidPlayers(v room.View) room.Position {
	var sum room.Position
	var count int32
	for player := range v.Players() {
		sum.X += player.Position().X
		sum.Y += player.Position().Y
		count++
	}
	if count == 0 {
		bounds := v.Layout().Bounds()
		return room.Position{X: (bounds.Width - 1) * room.TilePx / 2, Y: (bounds.Height - 1) * room.TilePx / 2}
	}
	return room.Position{X: sum.X / count, Y: sum.Y / count}
}
