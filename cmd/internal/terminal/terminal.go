// Package terminal plays rooms and shows replays on a text screen. It holds no rule of any game:
// keys become commands, and the engine says what to draw.
package terminal

import (
	"context"
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/engine"
)

const frameTime = time.Second / 60

// Room is one stop of the player.
type Room struct {
	// Title is shown if the room has no name of its own.
	Title string
	// SavePath is where a save goes. If a file is there already, the player is asked.
	SavePath string
	// Open is called on the first visit, and gives an engine with history. If that has ended, it is
	// shown as a replay, and otherwise play goes on from where it is.
	Open func() (*engine.Engine, error)
}

// Run plays from one of the rooms on, until the player quits or the context ends, and returns the files that were saved.
// It takes over a screen that is initialised, and gives the terminal back as it was, even after a panic.
func Run(ctx context.Context, screen tcell.Screen, rooms []Room, first int) (saved []string, err error) {
	defer screen.Fini()
	registerFallbacks(screen)
	events, done := make(chan tcell.Event), make(chan struct{})
	defer close(done)
	go screen.ChannelEvents(events, done)
	frames := time.NewTicker(frameTime)
	defer frames.Stop()

	p := &player{screen: screen, rooms: rooms, games: make([]*game, len(rooms))}
	p.visit(first)
	for changed := true; !p.quitting; {
		if changed {
			p.draw()
		}
		select {
		case <-ctx.Done():
			return p.saved, context.Cause(ctx)
		case <-frames.C:
			changed = p.tick(time.Now())
		case event := <-events:
			changed, err = true, p.handle(event)
		}
		if err != nil {
			break
		}
	}
	return p.saved, err
}

// player is the state of the screen as a whole.
type player struct {
	screen tcell.Screen
	rooms  []Room
	// games holds each room that was visited as it was left.
	games []*game
	// at is the present room. Its game is nil if it did not open.
	at   int
	game *game

	keyboard keyboard
	// notice stays until the next key.
	notice                                 string
	hidingHints, helping, asking, quitting bool
	saved                                  []string
}

func (p *player) visit(index int) {
	if p.game != nil {
		p.game.pause()
	}
	if p.games[index] == nil {
		if eng, err := p.rooms[index].Open(); err != nil {
			p.notice = err.Error()
		} else {
			p.games[index] = newGame(eng)
		}
	}
	p.at, p.game = index, p.games[index]
}

func (p *player) nextRoom() {
	if p.at == len(p.rooms)-1 {
		p.notice = "This is the last room."
		return
	}
	p.visit(p.at + 1)
}

func (p *player) previousRoom() {
	if p.at == 0 {
		p.notice = "This is the first room."
		return
	}
	p.visit(p.at - 1)
}

// tick lets one sixtieth of a second pass, and reports whether there is anything new to draw.
func (p *player) tick(now time.Time) bool {
	if p.game == nil || p.helping || p.asking || p.tooSmall() {
		return false
	}
	before := p.game.eng.Frame()
	err := p.game.tick(now)
	p.report(err)
	return err != nil || p.game.eng.Frame() != before
}

// report shows a fault of the rules, and stops play so that it can be rewound or saved.
func (p *player) report(err error) {
	if err != nil {
		p.notice = err.Error()
		p.game.pause()
	}
}

func (p *player) handle(event tcell.Event) error {
	switch event := event.(type) {
	case *tcell.EventKey:
		// By when it arrived, or else a slow draw would make a burst of taps look like repeats.
		p.press(p.keyboard.read(keyName(event), event.When()))
	case *tcell.EventResize:
		p.screen.Sync()
	case *tcell.EventError:
		return fmt.Errorf("reading the terminal: %w", event)
	case nil: // The screen has stopped.
		p.quitting = true
	}
	return nil
}
