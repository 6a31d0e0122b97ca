package turn

import "github.com/puzzleroom/puzzleroom/state/puzzlescript/internal/program"

// A Runner plays one level in one room. It holds no state, only a working copy of the room's, which it renews
// whenever the room has changed behind its back.
type Runner struct {
	board
	room   Room
	sheets [][]uint64
	// first is the level as it starts.
	first []uint64
	// revision is the room's when the board was last equal to it, if current.
	revision uint64
	current  bool

	// watched says that the outcome is to list the rules that fire. hasFired has those on the list.
	watched  bool
	hasFired bitSet

	// These are of the turn at hand.
	commands program.Commands
	message  string
	players  bitSet
	banned   bitSet
	heard    bitSet
	pinned   bitSet
	marks    []uint8
	outcome  Outcome

	// These are of the rule at hand.
	hits        []uint64
	behind      bitSet
	starts      []int32
	matches     []match
	brackets    []bracket
	shares      []share
	drawnSteers []steer
}

// An Outcome is what a frame came to. It is valid until the next one.
type Outcome struct {
	// Changed says that the board changed, or was restarted.
	Changed bool
	Won     bool
	// Again says that the next frame is to be [Runner.Again].
	Again bool
	// Sounds are seeds, in decimal.
	Sounds   []string
	Messages []string
	// Fired lists the written rules that changed something, or matched and had a command, if the runner is watched.
	// Each is there once, in the order of their first firing. A turn that is cancelled or tried again keeps them.
	Fired []int
	// Work is what the frame was charged.
	Work int64
}

// NewRunner returns a runner for a level that has passed [Game.Check].
func (g *Game) NewRunner(level *program.Level, room Room) *Runner {
	const usualMatches, turnsInFrame = 256, 2
	r := &Runner{board: newBoard(g, level.Width, level.Height), room: room}
	r.sheets = make([][]uint64, 1+len(g.Spares()))
	r.first = r.firstSheet(level)
	r.players = make(bitSet, r.size)
	r.banned = make(bitSet, wordsFor(len(g.groups)))
	r.hasFired = make(bitSet, wordsFor(g.writtenRules))
	r.heard = make(bitSet, wordsFor(len(g.sounds)))
	if len(g.rigidGroups) > 0 {
		r.pinned = make(bitSet, r.size)
		r.marks = make([]uint8, level.Width*level.Height*len(g.layers))
	}
	r.outcome.Sounds = make([]string, 0, turnsInFrame*len(g.sounds))
	r.outcome.Messages = make([]string, 0, turnsInFrame)
	r.hits = make([]uint64, g.mostParts*r.size)
	r.behind = make(bitSet, r.size)
	r.starts = make([]int32, 0, usualMatches)
	r.matches = make([]match, 0, usualMatches)
	r.brackets = make([]bracket, 0, g.mostParts)
	r.drawnSteers = make([]steer, 0, len(g.layers))
	return r
}

// Watch says whether outcomes are to list the rules that fire.
func (r *Runner) Watch(watched bool) { r.watched = watched }

// noteFiring follows the application of a rule that has matched.
func (r *Runner) noteFiring(ru *rule, changed bool) {
	if (changed || ru.commands != 0) && !r.hasFired.has(ru.source.Written) {
		r.hasFired.add(ru.source.Written)
		r.outcome.Fired = append(r.outcome.Fired, ru.source.Written)
	}
}

// An occasion is why a turn is played.
type occasion uint8

const (
	onInput occasion = iota
	onAgain
	// No level is won at its start or at a restart, and a restart cannot set off another.
	onStart
	onRestart
)

// Start puts the level in a blank room, and runs the rules if the game asks for that.
func (r *Runner) Start() (*Outcome, error) {
	return r.frame(func() {
		r.spend(work(len(r.words) + len(r.watches) + len(r.marks)))
		r.load(r.first)
		r.commit()
		if r.hasCheckpoints {
			r.saveCheckpoint()
		}
		r.play(program.OnStartLevel, 0)
		if r.program.RunRulesOnLevelStart {
			r.turn(0, onStart)
		}
	})
}

// Turn plays a turn in which the players want to move, or with 0 a turn with no input.
func (r *Runner) Turn(input program.Movement) (*Outcome, error) {
	return r.frame(func() { r.turn(input, onInput) })
}

// Again plays the further turn that a rule has asked for.
func (r *Runner) Again() (*Outcome, error) {
	return r.frame(func() { r.turn(0, onAgain) })
}

// Restart goes back to the checkpoint.
func (r *Runner) Restart() (*Outcome, error) { return r.frame(r.restart) }

// frame wraps one frame's play. After an error the room may be half played.
func (r *Runner) frame(play func()) (outcome *Outcome, err error) {
	if !r.current || r.revision != r.room.BoardRevision() {
		r.catchUp()
	}
	r.current, r.spent = false, 0
	if len(r.outcome.Fired) > 0 {
		clear(r.hasFired)
	}
	r.outcome = Outcome{Sounds: r.outcome.Sounds[:0], Messages: r.outcome.Messages[:0], Fired: r.outcome.Fired[:0]}
	defer func() {
		if !r.current {
			err = caught(recover())
		}
	}()
	play()
	if r.drifts {
		r.saveDrift()
		r.stopAll()
	}
	r.outcome.Work = int64(r.spent)
	r.current, r.revision = true, r.room.BoardRevision()
	return &r.outcome, nil
}

func (r *Runner) turn(input movement, why occasion) {
	// A turn may have to take back, store or restart the whole board.
	r.spend(work(len(r.first) + len(r.layers)))
	r.applyRules(input, why)
	switch {
	case input != 0 && r.program.RequirePlayerMovement && r.playersStayed():
		r.revert()
	case r.commands&program.Cancel != 0:
		r.cancel(why)
	case r.commands&program.Restart != 0 && why != onRestart:
		r.announce()
		r.playHeard()
		r.restart()
		r.checkWin(0, why)
	default:
		r.conclude(why)
	}
}

// applyRules plays the early rules, the movements and the late rules. If a rigid body is stuck, it starts over without the rules that moved it.
func (r *Runner) applyRules(input movement, why occasion) {
	clear(r.heard)
	clear(r.banned)
	for {
		r.commands = 0
		if r.drifts && why != onRestart {
			r.loadDrift()
		}
		if input != 0 {
			r.startPlayers(input)
		}
		r.run(r.early)
		if !r.move() {
			break
		}
		r.spend(work(len(r.first)))
		r.revert()
		r.forgetSounds()
	}
	r.run(r.late)
}

func (r *Runner) cancel(why occasion) {
	r.revert()
	if why != onAgain || r.commands != program.Cancel {
		r.announce()
		r.play(program.OnCommand, program.Cancel)
	}
}

func (r *Runner) restart() {
	r.loadCheckpoint()
	r.commit()
	r.outcome.Changed = true
	r.play(program.OnCommand, program.Restart)
	if r.program.RunRulesOnLevelStart {
		r.turn(0, onRestart)
	}
}

func (r *Runner) conclude(why occasion) {
	changed := r.commit()
	r.outcome.Changed = r.outcome.Changed || changed
	// The turn that ends a run of further turns by changing nothing is one that the player never sees or hears.
	if changed || why != onAgain || r.commands&program.Win != 0 {
		r.playHeard()
		r.announce()
	}
	r.outcome.Again = changed && r.commands&program.Again != 0
	r.checkWin(r.commands, why)
	if r.commands&program.Checkpoint != 0 && !r.outcome.Won {
		r.saveCheckpoint()
	}
}

func (r *Runner) checkWin(commands program.Commands, why occasion) {
	if why != onStart && why != onRestart && (commands&program.Win != 0 || r.won()) {
		r.outcome.Won, r.outcome.Again = true, false
		r.play(program.OnEndLevel, 0)
	}
}
