package room_test

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room"
)

// editor makes random writes to a lab room, of every sort that rules can make.
type editor struct {
	*room.GameRoom
	t *rapid.T
}

func newEditor(t *rapid.T) editor {
	ed := editor{t: t}
	width, rows := int(ed.number(1, 7)), make([]string, ed.number(1, 5))
	for y := range rows {
		rows[y] = rapid.StringOfN(rapid.RuneFrom([]rune(".....#~cbr$")), width, width, -1).Draw(t, "row")
	}
	rows[0] = "@" + rows[0][1:]
	ed.GameRoom = load(t, fmt.Sprintf(`{"rules": "lab", "seed": %d, "map": %s}`, rapid.Uint64().Draw(t, "seed"), jsonOf(t, rows)))
	return ed
}

func pick[T any](ed editor, choices ...T) T { return rapid.SampledFrom(choices).Draw(ed.t, "choice") }

func (ed editor) number(lowest, highest int32) int32 {
	return rapid.Int32Range(lowest, highest).Draw(ed.t, "number")
}

// cell returns one in the map, or at most margin cells outside it.
func (ed editor) cell(margin int32) room.Cell {
	bounds := ed.Layout().Bounds()
	return room.Cell{X: ed.number(-margin, 2*bounds.Width-2+margin), Y: ed.number(-margin, 2*bounds.Height-2+margin)}
}

func (ed editor) direction() room.Direction { return room.Direction(ed.number(1, 4)) }

// some draws by position, since rapid would print a whole room for each handle.
func (ed editor) some() room.Entity {
	all := slices.Collect(ed.All())
	return all[ed.number(0, int32(len(all)-1))]
}

func (ed editor) spawn() {
	s := room.Spawn{Kind: pick(ed, crate, bat, bat, raft, coin, gem), Place: ed.cell(2), Tag: pick(ed, "", "north", "South")}
	if pick(ed, false, true) {
		s.Owner, s.Carried = ed.some(), pick(ed, false, true)
	}
	ed.Spawn(s)
}

// churn ends enough entities for the sweep to compact the store.
func (ed editor) churn() {
	for range 70 {
		ed.Spawn(room.Spawn{Kind: gem, Tag: "north"})
	}
	ed.spawn()
	ed.RemoveAll(gem)
}

func (ed editor) setField(h room.Holder) {
	switch ed.number(0, 4) {
	case 0:
		ed.SetInt(h, anger, pick[int32](ed, 0, 3, -1, 1000, math.MinInt32))
	case 1:
		ed.AddInt(h, anger, ed.number(-3, 3))
	case 2:
		ed.SetBool(h, lit, pick(ed, true, false))
	case 3:
		ed.SetEnum(h, colour, pick(ed, "grey", "red", "blue"))
	default:
		ed.SetRef(h, target, room.ID(ed.number(0, int32(ed.LastID()))))
	}
}

// rideAlong puts two entities on one place, and often on one step.
func (ed editor) rideAlong(e room.Entity) {
	platform := ed.Spawn(room.Spawn{Kind: raft, Place: ed.cell(0)})
	ed.MoveTo(e, platform.Place())
	d := ed.direction()
	ed.Step(platform, d, 3)
	ed.Step(e, d, pick[room.Pace](ed, 3, 3, 4))
}

func (ed editor) edit() {
	e, other := ed.some(), ed.some()
	isPlayer := e == ed.Player()
	// Rapid favours the first choices, so a multiplier spreads them out.
	switch int(rapid.Uint32().Draw(ed.t, "edit")*2654435761>>8) % 22 {
	case 0, 1:
		ed.spawn()
	case 2, 3, 4:
		ed.Step(e, ed.direction(), room.Pace(ed.number(0, 9)))
	case 5:
		ed.MoveTo(e, ed.cell(3))
	case 6:
		ed.Face(e, ed.direction())
	case 7:
		ed.Wake(e)
	case 8:
		ed.Idle(e)
	case 9:
		for b := range ed.OfKind(bat) {
			ed.SetMode(b, pick[room.Mode](ed, "flying", "frantic", "away"))
		}
	case 10:
		if e.Kind() == bat || e.Kind() == coin {
			ed.setField(e)
		}
	case 11:
		ed.setField(ed.Own())
	case 12:
		ed.setField(ed.OnTile(ed.cell(2).Tile()))
	case 13:
		ed.SetTerrain(ed.cell(2).Tile(), pick[room.Terrain](ed, '.', '#', '~'))
	case 14:
		ed.Random(ed.number(0, 100))
		ed.SetPhase(pick(ed, room.Active, room.Waiting, room.Dying, "paused"), pick[room.Cause](ed, "", "bitten"))
	case 15:
		if !isPlayer {
			ed.End(e)
		}
	case 16:
		if !isPlayer && e != other {
			ed.Give(other, e)
		}
	case 17:
		if e != other {
			ed.SetOwner(e, other)
		} else if !e.Carried() {
			ed.SetOwner(e, room.Entity{})
		}
	case 18:
		ed.Spend(e, pick(ed, coin, gem, bat))
	case 19:
		ed.rideAlong(e)
	case 20:
		ed.churn()
	default:
		room.Drive(ed.GameRoom).Advance(nil)
	}
}

// play plays some frames of edits, and calls check after each edit and each sweep.
func (ed editor) play(check func()) {
	for range ed.number(1, 5) {
		room.Drive(ed.GameRoom).NextFrame()
		for range ed.number(1, 8) {
			ed.edit()
			check()
		}
		room.Drive(ed.GameRoom).Advance(nil)
		room.Drive(ed.GameRoom).Sweep(nil)
		check()
	}
}

func (ed editor) playOn() { ed.play(func() {}) }

// ways are the ways to keep a state. Each returns how to bring it back, given the room as it has become.
func ways() map[string]func(editor, *room.Snapshot) func() *room.GameRoom {
	return map[string]func(editor, *room.Snapshot) func() *room.GameRoom{
		"snapshot": func(ed editor, _ *room.Snapshot) func() *room.GameRoom {
			var s room.Snapshot
			ed.Save(&s)
			return func() *room.GameRoom { room.Drive(ed.GameRoom).Restore(&s); return ed.GameRoom }
		},
		"clone": func(ed editor, _ *room.Snapshot) func() *room.GameRoom {
			clone := ed.Clone()
			return func() *room.GameRoom { return clone }
		},
		"packed": func(ed editor, base *room.Snapshot) func() *room.GameRoom {
			packed := ed.Pack(base)
			return func() *room.GameRoom { room.Drive(ed.GameRoom).Restore(&packed); return ed.GameRoom }
		},
		"file": func(ed editor, _ *room.Snapshot) func() *room.GameRoom {
			file := fileOf(ed.t, ed.View)
			return func() *room.GameRoom {
				_, r, err := readSnapshot(file)
				require.NoError(ed.t, err)
				return r
			}
		},
	}
}

// throughRestore returns a property: check holds in play, after each way of restoring, and in the play that follows.
func throughRestore(check func(editor)) func(*rapid.T) {
	return func(t *rapid.T) {
		ed := newEditor(t)
		var base room.Snapshot
		ed.playOn()
		ed.Save(&base)
		ed.play(func() { check(ed) })
		want, key := describe(ed.View), ed.Key()
		restore := ways()[pick(ed, "packed", "file", "snapshot", "clone")](ed, &base)
		ed.playOn()
		ed.GameRoom = restore()
		require.Equal(t, want, describe(ed.View))
		require.Equal(t, key, ed.Key())
		check(ed)
		ed.play(func() { check(ed) })
	}
}

// describe spells out a state through its getters alone.
func describe(v room.View) string {
	var text strings.Builder
	for _, f := range fieldsOf(v) {
		fmt.Fprintln(&text, f)
	}
	return text.String()
}
