package gym

import (
	"context"
	"fmt"
	"sync"

	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// level is one level of a file, opened once for all its episodes.
type level struct {
	file   *state.File
	number room.Stage
	id     string
	// opening is the level under its file's own seed. Every episode begins with it, unless opensByChance is set.
	opening       *opening
	opensByChance bool
	// moves has the batch of each of the gym's actions, or nil where this level has no such move.
	moves  []commands.Batch
	planes planeMap
}

// opening is a level at rest before its first move.
type opening struct {
	level   *level
	machine *state.Machine
	start   room.Snapshot

	mutex sync.Mutex
	// idle tables wait here for the next episode, since a room that changes its level has to allocate.
	idle []*table
}

// table is where one episode at a time is played.
type table struct {
	*state.Runner
	// distance is nil if the rule set has no estimate.
	distance func(room.View) int32
}

func openLevels(ctx context.Context, file *state.File, numbers []room.Stage) ([]*level, error) {
	if len(numbers) == 0 {
		for index := range file.Levels() {
			numbers = append(numbers, index+1)
		}
	}
	levels := make([]*level, len(numbers))
	for i, number := range numbers {
		l := &level{file: file, number: number}
		opening, r, err := l.open(ctx, file, number)
		if err != nil {
			return nil, err
		}
		if _, all := opening.machine.Moves(); !all {
			return nil, fmt.Errorf("%s: level %d is past the %w of %d moves", file.Name(), number, commands.ErrLimit, state.MaxMoves)
		}
		l.id, l.opening = r.Layout().ID(), opening
		l.opensByChance = room.Drive(r).Generator() != file.Room(number).Seed
		levels[i] = l
	}
	return levels, nil
}

func (l *level) open(ctx context.Context, file *state.File, number room.Stage) (*opening, *room.GameRoom, error) {
	machine, r, err := file.Open(ctx, number)
	if err != nil {
		return nil, nil, err
	}
	if err := machine.Settle(state.NewRunner(r), nil); err != nil {
		return nil, nil, fmt.Errorf("%s: level %d does not come to rest as it starts: %w", l.file.Name(), l.number, err)
	}
	opened := &opening{level: l, machine: machine}
	r.Save(&opened.start)
	return opened, r, nil
}

// openingFor sets the level up again if chance has a part in that.
func (l *level) openingFor(roomSeed uint64) (*opening, error) {
	if !l.opensByChance {
		return l.opening, nil
	}
	reseeded, err := l.file.Reseed(l.number, roomSeed)
	if err != nil {
		return nil, err
	}
	opened, _, err := l.open(context.Background(), reseeded, 0)
	return opened, err
}

func (o *opening) takeTable() *table {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if last := len(o.idle) - 1; last >= 0 {
		taken := o.idle[last]
		o.idle = o.idle[:last]
		return taken
	}
	made := &table{Runner: state.NewRunner(o.start.Room())}
	if estimator := o.machine.Rules().Search.Distance; estimator != nil {
		made.distance = estimator(made.View)
	}
	return made
}

func (o *opening) giveBack(t *table) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.idle = append(o.idle, t)
}
