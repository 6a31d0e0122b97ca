// Package terminal plays rooms and shows replays on a text screen. It holds no rule of any game:
// keys and clicks become commands, and the engine says what to draw.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
)

const frameTime = time.Second / 60

// NewScreen takes over the terminal. One whose character set is not UTF-8 gets ASCII.
func NewScreen() (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, err
	}
	return screen, screen.Init()
}

// Run plays from one of the rooms on, until the player quits or the context ends, and returns the files that were saved.
// It takes over a screen that is initialised, and gives the terminal back as it was, even after a panic.
func Run(ctx context.Context, screen tcell.Screen, prepared *frontend.Game, rooms []Room, first int) (saved []string, err error) {
	defer screen.Fini()
	events, done := make(chan tcell.Event), make(chan struct{})
	defer close(done)
	go screen.ChannelEvents(events, done)
	frames := time.NewTicker(frameTime)
	defer frames.Stop()

	p := &player{screen: screen, prepared: prepared, rooms: rooms, games: map[*Room]*game{}}
	p.visit(first)
	for changed := true; !p.quitting && err == nil; {
		if changed {
			p.followStage()
			p.offerMouse()
			p.draw()
		}
		select {
		case <-ctx.Done():
			err = context.Cause(ctx)
		case <-frames.C:
			changed = p.tick(time.Now())
		case event := <-events:
			changed, err = true, p.handle(event)
		}
	}
	if err != nil {
		// The terminal has gone, or the process is being ended, so there is nobody to ask.
		err = errors.Join(err, p.saveAll())
	}
	return p.saved, err
}

// player is the state of the screen as a whole.
type player struct {
	screen   tcell.Screen
	prepared *frontend.Game
	rooms    []Room
	// games holds each room and whole game that was visited as it was left.
	games map[*Room]*game
	// at is the present room. Its game is nil if it did not open.
	at   int
	game *game

	keyboard keyboard
	mouse    mouse
	// pictured says that the board was last drawn with the game's own sprites.
	pictured bool
	// notice stays until the next key.
	notice string
	// over is the page that hides the board, if any.
	over page
	// question is nil unless the player is being asked one.
	question              *question
	hidingHints, quitting bool
	saved                 []string
}

// page is a screen that any key dismisses.
type page uint8

const (
	noPage page = iota
	helpPage
	splitsPage
	messagePage
)

func (p *player) page() page {
	if p.question != nil {
		return noPage
	}
	if p.over == noPage && p.game != nil && len(p.game.messages) > 0 {
		return messagePage
	}
	return p.over
}

// tick lets one sixtieth of a second pass, and reports whether there is anything new to draw.
func (p *player) tick(now time.Time) bool {
	if p.game == nil || p.page() != noPage || p.question != nil || p.tooSmall() {
		return false
	}
	before, wasPaused := p.game.eng.Frame(), p.game.paused
	err := p.game.tick(now)
	p.report(err)
	return err != nil || p.game.eng.Frame() != before || p.game.paused != wasPaused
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
	case *tcell.EventMouse:
		p.click(event)
	case *tcell.EventResize:
		p.screen.Sync()
	case *tcell.EventError:
		return fmt.Errorf("reading the terminal: %w", event)
	case nil:
		return errors.New("the terminal has closed")
	}
	return nil
}
