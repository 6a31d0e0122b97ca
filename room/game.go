package room

import "slices"

// Stage is a room's number in a game, from 1. It is 0 for a room that is played on its own.
type Stage int32

// Between is the phase of a game in which a room has ended and play goes on. Its cause is "" unless the player died.
const Between Phase = "between"

// Game is what a game file fixes for good: its rooms, lives and messages. It never changes.
type Game struct {
	file *GameDescription
	// starts holds each stage as it is after its set-up.
	starts []*Snapshot
}

// Game returns the game of which this layout is one stage, or nil for a room on its own.
func (l *Layout) Game() *Game { return l.game }

// Name returns the game's title.
func (g *Game) Name() string { return g.file.Name }

// Author returns the game's author.
func (g *Game) Author() string { return g.file.Author }

// Lives returns the lives that play starts with, or 0 if there is no limit.
func (g *Game) Lives() int32 { return g.file.Lives }

// Stages returns the number of the last stage.
func (g *Game) Stages() Stage { return Stage(len(g.starts)) }

// Layout returns a stage's layout, or nil if there is no such stage.
func (g *Game) Layout(stage Stage) *Layout {
	if stage < 1 || stage > g.Stages() {
		return nil
	}
	return g.starts[stage-1].contents.layout
}

// Stage returns the stage in play.
func (v View) Stage() Stage { return v.r.layout.stage }

// Lives returns the lives that are left, the present one included. It is 0 where there is no limit.
func (v View) Lives() int32 { return v.r.lives }

// Deaths returns the number of deaths in this stage of a game.
func (v View) Deaths() int32 { return v.r.deaths }

// Messages returns a game's messages that stand before this stage, or after the last once the game is cleared.
func (v View) Messages() []string {
	g := v.r.layout.game
	switch {
	case g == nil:
		return nil
	case v.Phase() == Cleared:
		return slices.Clone(g.file.Messages[g.Stages()])
	}
	return slices.Clone(g.file.Messages[v.Stage()-1])
}
