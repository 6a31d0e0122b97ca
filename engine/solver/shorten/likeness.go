package shorten

import (
	"hash/maphash"

	"github.com/puzzleroom/puzzleroom/room"
)

// likeness is a state without its timing: without where the things that roam are, and without timers.
// What was played from one state is worth trying from another with the same likeness.
type likeness struct {
	// players digests where they stand.
	players digest
	// holdings digests which things are there, the players' fields and the room's flags.
	holdings digest
	// places digests where the things that stand still are.
	places digest
}

// digest stands for a set, as the sum of its members' hashes. It is good for one process.
type digest uint64

var seed = maphash.MakeSeed()

func digestOf[T comparable](value T) digest { return digest(maphash.Comparable(seed, value)) }

// fact is one thing that stands still, at one place.
type fact struct {
	kind  int32
	place room.Cell
}

// likenessOf calls visit with each fact.
func likenessOf(v room.View, visit func(fact)) (l likeness) {
	if !v.Player().Exists() {
		// Such rules keep their pieces elsewhere, so only equal states are known to be alike.
		return likeness{holdings: digest(v.Key())}
	}
	l.holdings = digestOf(v.Stage())
	for name, value := range v.Own().Values() {
		if value.String() == "true" {
			l.holdings += digestOf(name)
		}
	}
	for player := range v.Players() {
		l.players = 3*l.players + digestOf(player.Place())
		for _, value := range player.Values() {
			l.holdings = 3*l.holdings + digestOf(value)
		}
	}
	heroKind := v.Player().KindIndex()
	for e := range v.All() {
		if e.KindIndex() == heroKind || e.Active() && !e.Has(room.Pushable) {
			continue
		}
		f := fact{kind: int32(e.KindIndex()) << 1, place: e.Place()}
		if e.Has(room.Pushable) {
			f.kind++
		}
		l.holdings += digestOf(f.kind)
		l.places += digestOf(f)
		visit(f)
	}
	return l
}

// roughly leaves out where things have been pushed to.
func (l likeness) roughly() likeness { return likeness{players: l.players, holdings: l.holdings} }

// arrangement leaves out where the players stand.
func (l likeness) arrangement() likeness { return likeness{holdings: l.holdings, places: l.places} }
