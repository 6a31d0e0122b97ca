package estimate

const (
	// A situation's move is played the first few times that it comes up, and from then on now and then, to check the prediction.
	trialUses  = 4
	checkEvery = 32

	mostSituations = 1 << 16
	recentBoards   = 1 << 15
)

// A Predictor spares a search the moves that lead to a board that it has seen, such as a step back or a step into a wall.
// Those are most moves, and playing them is most of the cost.
//
// A situation is a key, with the contents of the four tiles in line with it: the player's, one behind and two ahead.
// The predictor learns in which situations a move has always made the same change, relative to the player.
// It can be wrong, so it is for a guide and never for a proof.
type Predictor struct {
	board    *Fingerprint
	outcomes map[uint64]*outcome
	// recent has the sums of boards that moves have led to. A newer one may take an older one's place.
	recent [recentBoards]uint64
}

// outcome is what the move has done in one situation.
type outcome struct {
	// change is what it adds to the board's sum, if the player is on tile 0.
	change uint64
	uses   uint32
	varies bool
}

// A Move is one key, about to be pressed on one board.
type Move struct {
	// outcome is nil if there is no memory left for its situation.
	outcome *outcome
	before  uint64
	player  weightedTile
}

// NewPredictor returns a predictor for whichever board a fingerprint has loaded.
func NewPredictor(board *Fingerprint) *Predictor {
	return &Predictor{board: board, outcomes: map[uint64]*outcome{}}
}

// Moves appends a move for each key. A key is given by what it adds to the number of the player's tile, which is 0 if it is no direction.
func (p *Predictor) Moves(moves []Move, keySteps []int) []Move {
	tiles, player := p.board.tiles, p.board.playerTile()
	for key, step := range keySteps {
		situation := uint64(key)
		for ahead := -1; ahead <= 2; ahead++ {
			if t := player + ahead*step; t >= 0 && t < len(tiles) {
				situation += tiles[t].contents
			}
			situation = mix(situation)
		}
		known := p.outcomes[situation]
		if known == nil && len(p.outcomes) < mostSituations {
			known = new(outcome)
			p.outcomes[situation] = known
		}
		moves = append(moves, Move{known, p.board.sum, tiles[player]})
	}
	return moves
}

// Skips reports whether a move need not be played. Otherwise play it, load the board and call [Predictor.Learn].
func (p *Predictor) Skips(m Move) bool {
	o := m.outcome
	if o == nil || o.varies {
		return false
	}
	o.uses++
	if o.uses <= trialUses || o.uses%checkEvery == 0 {
		return false
	}
	predicted := m.before + o.change*m.player.power
	return p.recent[mix(predicted)%recentBoards] == predicted
}

// Learn notes that a move has led to the loaded board.
func (p *Predictor) Learn(m Move) {
	after := p.board.sum
	p.recent[mix(after)%recentBoards] = after
	if o := m.outcome; o != nil {
		change := (after - m.before) * m.player.inversePower
		o.varies = o.varies || o.uses > 1 && change != o.change
		o.change = change
	}
}
