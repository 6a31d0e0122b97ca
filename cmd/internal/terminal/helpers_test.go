package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/stretchr/testify/require"

	shipped "github.com/puzzleroom/puzzleroom/cmd/game"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	builtin "github.com/puzzleroom/puzzleroom/cmd/internal/rooms"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/state"
)

const (
	corridor  = `{"name": "Corridor", "map": ["@........HC"]}`
	warehouse = `{"rules": "sokoban", "map": ["#######", "#@ $ .#", "#######"]}`
	// tapGap is a slow finger's, and longer than a step.
	tapGap = 200 * time.Millisecond
)

// screen is a simulated one that notes when it is given back.
type screen struct {
	tcell.SimulationScreen
	colours  int
	finished bool
	// showTime is how many nanoseconds each picture takes.
	showTime atomic.Int64
}

func (s *screen) Show() {
	time.Sleep(time.Duration(s.showTime.Load()))
	s.SimulationScreen.Show()
}

func (s *screen) Colors() int { return s.colours }

func (s *screen) Fini() {
	s.finished = true
	s.SimulationScreen.Fini()
}

func newScreen(t *testing.T, charset string, colours int) *screen {
	s := &screen{SimulationScreen: tcell.NewSimulationScreen(charset), colours: colours}
	require.NoError(t, s.Init())
	s.SetSize(80, 24)
	return s
}

// user sits at a running player.
type user struct {
	t      *testing.T
	screen *screen
	cancel context.CancelFunc
	ended  bool
	saved  []string
	err    error
}

// test runs under synctest's clock, which moves only while everything waits.
func test(t *testing.T, rooms []Room, body func(*user)) {
	t.Helper()
	testOn(t, "UTF-8", 256, rooms, body)
}

func testOn(t *testing.T, charset string, colours int, rooms []Room, body func(*user)) {
	t.Helper()
	k, err := frontend.NewGame(builtin.Game())
	require.NoError(t, err)
	testWith(t, k, charset, colours, rooms, body)
}

// kitOf makes a game of an engine's rules and some keys.
func kitOf(t *testing.T, eng *engine.Engine, keys map[string]commands.Command) *frontend.Game {
	k, err := frontend.NewGame(shipped.Game{Rules: []state.Rules{eng.Machine().Rules()}, Keys: keys})
	require.NoError(t, err)
	return k
}

func testWith(t *testing.T, k *frontend.Game, charset string, colours int, rooms []Room, body func(*user)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		u := &user{t: t, screen: newScreen(t, charset, colours), cancel: cancel}
		go func() {
			u.saved, u.err = Run(ctx, u.screen, k, rooms, 0)
			u.ended = true
		}()
		u.wait(time.Millisecond)
		body(u)
		// Quit without saving, since the end of the context would save.
		for !u.ended {
			u.tap("Ctrl-C")
		}
	})
}

func (u *user) wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// send presses a character, or a key by its name in tcell.
func (u *user) send(name string) {
	name, shifted := strings.CutPrefix(name, "Shift+")
	for code, known := range tcell.KeyNames {
		if known == name {
			u.screen.InjectKey(code, 0, map[bool]tcell.ModMask{true: tcell.ModShift}[shifted])
			synctest.Wait()
			return
		}
	}
	require.Len(u.t, name, 1)
	u.screen.InjectKey(tcell.KeyRune, rune(name[0]), tcell.ModNone)
	synctest.Wait()
}

func (u *user) tap(names ...string) {
	for _, name := range names {
		u.send(name)
		u.wait(tapGap)
	}
}

func (u *user) tapRight(times int) { u.tap(slices.Repeat([]string{"Right"}, times)...) }

// repeat sends what a terminal does while a key stays down, and returns as it is let go.
func (u *user) repeat(name string, period time.Duration, times int) {
	for range times {
		u.wait(period)
		u.send(name)
	}
}

func (u *user) resize(columns, rows int) {
	u.screen.SetSize(columns, rows)
	require.NoError(u.t, u.screen.PostEvent(tcell.NewEventResize(columns, rows)))
	synctest.Wait()
}

func (u *user) lines() (lines []string) {
	cells, columns, _ := u.screen.GetContents()
	for row := range slices.Chunk(cells, columns) {
		var line []byte
		for _, cell := range row {
			line = append(line, cell.Bytes...)
		}
		lines = append(lines, string(line))
	}
	return lines
}

func (u *user) text() string { return strings.Join(u.lines(), "\n") }

func (u *user) sees(texts ...string) {
	u.t.Helper()
	for _, text := range texts {
		if !strings.Contains(u.text(), text) {
			u.t.Fatalf("no %q in\n%s", text, u.text())
		}
	}
}

// find returns the column and row at which a text starts.
func (u *user) find(text string) [2]int {
	u.t.Helper()
	u.sees(text)
	y := slices.IndexFunc(u.lines(), func(line string) bool { return strings.Contains(line, text) })
	before, _, _ := strings.Cut(u.lines()[y], text)
	return [2]int{len([]rune(before)), y}
}

// played returns an engine after a script.
func played(t *testing.T, roomJSON, text string, options ...engine.Option) *engine.Engine {
	t.Helper()
	eng, err := engine.New([]byte(roomJSON), options...)
	require.NoError(t, err)
	script, err := commands.Parse(text)
	require.NoError(t, err)
	for batch := range script.Batches() {
		_, err := eng.Update(batch)
		require.NoError(t, err)
	}
	return eng
}

func roomsOf(engines ...*engine.Engine) (rooms []Room) {
	for _, eng := range engines {
		rooms = append(rooms, Room{Title: "untitled", SavePath: "game.replay", Open: func() (*engine.Engine, error) { return eng, nil }})
	}
	return rooms
}

// field is an open room with the first row's start given.
func field(rules string, side int, fill, start string) string {
	rows := slices.Repeat([]string{strings.Repeat(fill, side)}, side)
	rows[0] = start + rows[0][len(start):]
	return fmt.Sprintf(`{"rules": %q, "map": ["%s"]}`, rules, strings.Join(rows, `","`))
}

func xOf(eng *engine.Engine) int { return int(eng.View().Player().Position().X) }
