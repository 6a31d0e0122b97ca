package room_test

import (
	"iter"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/puzzleroom/puzzleroom/room"
)

// scan is the brute force that lists and queries are held to.
func scan(v room.View, keep func(room.Entity) bool) (found []room.ID) {
	for id := range v.LastID() + 1 {
		if e, ok := v.Entity(id); ok && keep(e) {
			found = append(found, id)
		}
	}
	return found
}

func (ed editor) agree(what string, got iter.Seq[room.Entity], keep func(room.Entity) bool) {
	want := scan(ed.View, keep)
	require.Equal(ed.t, want, ids(got), what)
	for first := range got {
		require.Equal(ed.t, want[0], first.ID(), "%s, stopped early", what)
		break
	}
}

func onMap(e room.Entity) bool { return !e.Carried() && !e.Has(room.Absent) }

// claimed returns the cells of its body where its step ends, and where that began.
func claimed(e room.Entity) []room.Cell {
	if !onMap(e) {
		return nil
	}
	d, _, _ := e.Step()
	end, start := e.Place().Body(), e.Place().Toward(d, -1).Body()
	return append(end[:], start[:]...)
}

func claims(cells ...room.Cell) func(room.Entity) bool {
	return func(e room.Entity) bool {
		return slices.ContainsFunc(claimed(e), func(c room.Cell) bool { return slices.Contains(cells, c) })
	}
}

func claimedBy(v room.View, c room.Cell, traits room.Traits) bool {
	for e := range v.All() {
		if e.Has(traits) && claims(c)(e) {
			return true
		}
	}
	return false
}

func blocked(v room.View, c room.Cell, traits room.Traits) bool {
	return v.Layout().TerrainTraits(v.Terrain(c.Tile()))&traits != 0 || claimedBy(v, c, traits)
}

func TestListsAgreeWithAScan(t *testing.T) {
	rapid.Check(t, throughRestore(func(ed editor) {
		kind, group := pick(ed, bat, gem, hero, crate, coin, "unknown", ""), pick(ed, movers, loot, "unknown")
		tag, owner := pick(ed, "north", "South", "south"), ed.some()
		ed.agree("all", ed.All(), room.Entity.Exists)
		ed.agree("active", ed.Active(), room.Entity.Active)
		ed.agree("due", ed.Due(), func(e room.Entity) bool { return e.Active() && (e.AtRest() || e.Has(room.Restless)) })
		ed.agree("of kind", ed.OfKind(kind), func(e room.Entity) bool { return e.Kind() == kind })
		ed.agree("in group", ed.InGroup(group), func(e room.Entity) bool { return e.In(group) })
		ed.agree("tagged", ed.Tagged(tag), func(e room.Entity) bool { return e.Tag() == tag })
		ed.agree("owned by", ed.OwnedBy(owner), func(e room.Entity) bool { return e.Owner() == owner.ID() })
		ed.agree("inventory", ed.Inventory(owner), func(e room.Entity) bool { return e.Owner() == owner.ID() && e.Carried() })
		require.Len(ed.t, ids(ed.All()), ed.Len())
		require.Len(ed.t, ids(ed.OfKind(kind)), ed.Count(kind))
		require.Equal(ed.t, hero, ed.Player().Kind())

		terrain := pick[room.Terrain](ed, '~', '#', '.', '?')
		want := slices.DeleteFunc(tilesOf(ed.View), func(t room.Tile) bool { return ed.Terrain(t) != terrain })
		require.Equal(ed.t, want, slices.AppendSeq([]room.Tile{}, ed.TilesOf(terrain)))
	}))
}

// nearby returns a cell that is likely to matter: anywhere, or close to an entity.
func (ed editor) nearby() room.Cell {
	if pick(ed, false, true) {
		return ed.cell(6)
	}
	place := ed.some().Place()
	return room.Cell{X: place.X + ed.number(-3, 3), Y: place.Y + ed.number(-3, 3)}
}

func TestCellQueriesAgreeWithAScan(t *testing.T) {
	rapid.Check(t, throughRestore(func(ed editor) {
		c, traits, some := ed.nearby(), room.Traits(ed.number(1, 7)), ed.some()
		body := c.Body()
		require.Equal(ed.t, claimedBy(ed.View, c, traits), ed.Claimed(c, traits))
		require.Equal(ed.t, blocked(ed.View, c, traits), ed.Blocked(c, traits))
		require.Equal(ed.t, claims(c)(some), some.Claims(c))
		require.Equal(ed.t, claims(body[:]...)(some), some.Overlaps(c))
		ed.agree("claiming", ed.Claiming(c), claims(c))
		ed.agree("at", ed.At(c), func(e room.Entity) bool { return onMap(e) && e.Place() == c })

		want := scan(ed.View, func(e room.Entity) bool { return onMap(e) && e.Place() == c && e.Has(traits) })
		found, ok := ed.Find(c, traits)
		require.Equal(ed.t, want != nil, ok)
		require.True(ed.t, !ok || found.ID() == want[0])

		for platform := range ed.OfKind(raft) {
			ed.agree("riding on", ed.RidingOn(platform), func(e room.Entity) bool {
				return onMap(e) && onMap(platform) && e.Has(room.Rider) && e.Place() == platform.Place() && stepOf(e) == stepOf(platform)
			})
		}
		require.Empty(ed.t, ids(ed.RidingOn(ed.Player())))
	}))
}

func stepOf(e room.Entity) [3]int {
	d, pace, progress := e.Step()
	return [3]int{int(d), int(pace), int(progress)}
}

func TestAreaQueriesAgreeWithAScan(t *testing.T) {
	rapid.Check(t, throughRestore(func(ed editor) {
		c, d, steps := ed.nearby(), ed.direction(), ed.number(-1, 12)
		var lane []room.Cell
		for i := range steps {
			body, start := c.Toward(d, i+1).Body(), c.Body()
			lane = append(lane, slices.DeleteFunc(body[:], func(c room.Cell) bool { return slices.Contains(start[:], c) })...)
		}
		ed.agree("along a line", ed.AlongLine(c, d, steps), claims(lane...))

		centre := room.Position{X: c.X*room.CellPx + ed.number(0, 7), Y: c.Y*room.CellPx + ed.number(0, 7)}
		radius := ed.number(-1, 60)
		ed.agree("within a radius", ed.WithinRadius(centre, radius), func(e room.Entity) bool {
			dx, dy := e.Position().X-centre.X, e.Position().Y-centre.Y
			return onMap(e) && radius >= 0 && dx*dx+dy*dy <= radius*radius
		})

		zone := room.Zone{X: c.Tile().X, Y: c.Tile().Y, Width: ed.number(-1, 4), Height: ed.number(-1, 4)}
		ed.agree("in a zone", ed.InZone(zone), func(e room.Entity) bool {
			return slices.ContainsFunc(claimed(e), func(c room.Cell) bool { return zone.Contains(c.Tile()) })
		})
	}))
}

// inSight looks at every cell of the watcher's rows or columns that lies wholly between the two bodies.
func inSight(v room.View, watcher, target room.Entity, slackPx int32) bool {
	look := func(a, b room.Position, cell func(along, across int32) room.Cell) bool {
		if max(a.Y-b.Y, b.Y-a.Y) > slackPx {
			return false
		}
		for x := int32(-2); x < 20; x++ {
			for y := int32(-2); y < 20; y++ {
				between := 8*x >= min(a.X, b.X)+16 && 8*x+8 <= max(a.X, b.X)
				if between && 8*y+8 > a.Y && 8*y < a.Y+16 && blocked(v, cell(x, y), room.Opaque) {
					return false
				}
			}
		}
		return true
	}
	a, b := watcher.Position(), target.Position()
	return onMap(watcher) && onMap(target) && (look(a, b, func(x, y int32) room.Cell { return room.Cell{X: x, Y: y} }) ||
		look(room.Position{X: a.Y, Y: a.X}, room.Position{X: b.Y, Y: b.X}, func(y, x int32) room.Cell { return room.Cell{X: x, Y: y} }))
}

func TestSightAgreesWithAScan(t *testing.T) {
	rapid.Check(t, throughRestore(func(ed editor) {
		watcher, other, slack := ed.some(), ed.some(), ed.number(0, 12)
		ed.agree("visible from", ed.VisibleFrom(watcher), func(e room.Entity) bool { return e != watcher && inSight(ed.View, watcher, e, 0) })
		require.Equal(ed.t, inSight(ed.View, watcher, other, slack), ed.Sees(watcher, other, slack) != room.NoDirection)
	}))
}

func TestSeesGivesTheWayToTheTarget(t *testing.T) {
	r := lab(t,
		"$.$...",
		"..~...",
		"$.@.c$",
		"......",
		"..$...")
	var ways []room.Direction
	for _, id := range []room.ID{1, 2, 3, 5, 6, 7} {
		ways = append(ways, r.Sees(r.Player(), entity(t, r, id), 0))
	}
	assert.Equal(t, []room.Direction{room.NoDirection, room.Up, room.Left, room.Right, room.NoDirection, room.Down}, ways)
}

func TestQueriesTakeExtremeArguments(t *testing.T) {
	const least, most = math.MinInt32, math.MaxInt32
	r, all := lab(t, "@c"), []room.ID{1, 2}
	assert.Equal(t, all, ids(r.WithinRadius(room.Position{}, most)))
	assert.Equal(t, all, ids(r.WithinRadius(room.Position{X: most}, most)))
	assert.Equal(t, all, ids(r.InZone(room.Zone{X: -9, Y: -9, Width: most, Height: most})))
	assert.Equal(t, all[1:], ids(r.AlongLine(room.Cell{}, room.Right, most)))
	assert.Equal(t, all, ids(r.AlongLine(room.Cell{X: most - 1}, room.Left, most)))
	assert.Empty(t, ids(r.AlongLine(room.Cell{X: most}, room.Right, most)))
	assert.Empty(t, ids(r.AlongLine(room.Cell{}, room.NoDirection, 5)))
	assert.True(t, r.Blocked(room.Cell{Y: 1 << 29}, room.Solid), "its index must not wrap round into the map")
	for _, c := range []room.Cell{{X: most, Y: most}, {X: least, Y: least}, {X: most}, {Y: least}} {
		assert.True(t, r.Blocked(c, room.Solid), c)
		assert.Empty(t, ids(r.WithinRadius(room.Position(c), most-100)), c)
		assert.Empty(t, ids(r.Claiming(c)), c)
		assert.Empty(t, ids(r.At(c)), c)
		assert.Empty(t, ids(r.InZone(room.Zone{X: c.X, Y: c.Y, Width: 5, Height: 5})), c)
	}
}
