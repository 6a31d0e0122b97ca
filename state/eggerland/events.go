package eggerland

import "github.com/puzzleroom/puzzleroom/state"

// The events, beside those of package state. Each says whose it is.
const (
	Stepped     state.EventType = "stepped"      // Lolo starts a commanded step.
	Pushed      state.EventType = "pushed"       // A framer or an egg starts to give way.
	Shoved      state.EventType = "shoved"       // Lolo starts a step that Rocky forces.
	Pulled      state.EventType = "pulled"       // Lolo starts a step that Moby forces.
	HeartTaken  state.EventType = "heart-taken"  // The heart.
	ChestOpened state.EventType = "chest-opened" // The chest.
	JewelTaken  state.EventType = "jewel-taken"  // The chest.
	PowerUsed   state.EventType = "power-used"   // The tile that changed.
	Fired       state.EventType = "fired"        // A new shot or fireball.
	Fizzled     state.EventType = "fizzled"      // A shot or a fireball that ends with no effect.
	Egged       state.EventType = "egged"        // A monster becomes an egg.
	Hatched     state.EventType = "hatched"      // An egg is a monster again.
	Splashed    state.EventType = "splashed"     // An egg becomes a raft.
	Sank        state.EventType = "sank"         // A raft, or an egg in water, runs out of time.
	BlownAway   state.EventType = "blown-away"   // An egg or a raft is shot.
	Respawned   state.EventType = "respawned"    // A monster is back.
	Vanished    state.EventType = "vanished"     // A monster finds no place to come back to.
	FellAsleep  state.EventType = "fell-asleep"  // A Leeper.
	Crumbled    state.EventType = "crumbled"     // The tile of a crumbling bridge that wears.
	Collapsed   state.EventType = "collapsed"    // The tile of a bridge that is water or lava again.
)
