package room

import "iter"

// Players yields the players in id order, which is the order of their seats.
func (v View) Players() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		if v.Player().Exists() {
			yield(v.Player())
		}
	}
}
