package room

// CheckIndexes is the check that the build tag "invariants" turns on.
func CheckIndexes(r *GameRoom) { r.checkIndexes() }

// Corruptions each spoil one index of a room whose first entity is its player. The key is part of the check's message.
func Corruptions() map[string]func(*GameRoom) {
	return map[string]func(*GameRoom){
		"the ordered map":   func(r *GameRoom) { r.store.Delete(1) },
		"the record of #1":  func(r *GameRoom) { r.records[1].traits ^= Platform },
		"the first player":  func(r *GameRoom) { r.player = 0 },
		"list 1":            func(r *GameRoom) { r.lists.Flip(activeSet, 1) },
		"tile list 0":       func(r *GameRoom) { r.tileLists.Flip(unlisted, 1) },
		"cell 0":            func(r *GameRoom) { r.cells[0]++ },
		"the chain of tile": func(r *GameRoom) { r.byTile.Remove(1) },
		"the running hash":  func(r *GameRoom) { r.sum++ },
		"the chain of owner": func(r *GameRoom) {
			r.byOwner.Reserve(1, 1)
			r.byOwner.Insert(1, 1)
		},
		"the step of #1": func(r *GameRoom) {
			r.Step(r.Player(), Right, 4)
			r.nextEnd++
		},
	}
}
