package export

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/report"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/replay"
	"github.com/puzzleroom/puzzleroom/room"
)

// level is one Sokoban room, and the last try at it.
type level struct {
	title, author string
	rows          []string
	moves         []byte
	pushes        int
	cleared       bool
}

func sokobanLevels(reader *replay.Reader) ([]level, error) {
	if startsFromSnapshot(reader) {
		return nil, errors.New("it starts from a snapshot, so its moves are not those of the level; export it --as input")
	}
	eng := reader.Engine()
	var levels []level
	var before progress
	played := func() error {
		v, now := eng.View(), progressOf(eng)
		if len(levels) > 0 && before.phase != room.Between {
			levels[len(levels)-1].add(before, now)
			before = now
			return nil
		}
		// This is a room at its start. A new try takes the place of the last.
		index := max(int(v.Stage())-1, 0)
		started, err := levelOf(eng)
		levels = append(levels[:index], started)
		before = now
		return err
	}
	if err := played(); err != nil {
		return nil, err
	}
	err := eachFrame(reader, played)
	return levels, err
}

func levelOf(eng *engine.Engine) (level, error) {
	v, layout := eng.View(), eng.View().Layout()
	if rules := eng.Machine().Rules(); !rules.LURD {
		return level{}, fmt.Errorf("its rules are %q, and only Sokoban's moves have letters; export it --as input", rules.Name)
	}
	l := level{title: layout.Name(), author: layout.Author()}
	// The file's own rows keep their ragged ends, and with those the room's id.
	file := gjson.ParseBytes(layout.RoomJSON())
	if file.Get("entities").Exists() || !file.Get("map").Exists() {
		l.rows = v.Board()
		return l, nil
	}
	for _, row := range file.Get("map").Array() {
		l.rows = append(l.rows, strings.NewReplacer("-", " ", "_", " ").Replace(row.Str))
	}
	return l, nil
}

// progress is what a move changes.
type progress struct {
	player room.Position
	pushes int64
	phase  room.Phase
	lost   bool
}

func progressOf(eng *engine.Engine) progress {
	v := eng.View()
	p := progress{player: v.Player().Position(), phase: v.Phase(), lost: v.Cause() != ""}
	for _, counter := range eng.Score().Counters {
		if counter.Name == "pushes" {
			p.pushes = counter.Value
		}
	}
	return p
}

// add goes by where the player went and not by the command, which a mutator may have turned.
func (l *level) add(before, now progress) {
	l.cleared = !now.lost && (now.phase == room.Cleared || now.phase == room.Between)
	var letter rune
	switch from, to := before.player, now.player; {
	case to.X < from.X:
		letter = 'l'
	case to.X > from.X:
		letter = 'r'
	case to.Y < from.Y:
		letter = 'u'
	case to.Y > from.Y:
		letter = 'd'
	default:
		return
	}
	if now.pushes > before.pushes {
		letter = unicode.ToUpper(letter)
		l.pushes++
	}
	l.moves = append(l.moves, byte(letter))
}

func (l *level) writeSOK(text *bytes.Buffer) {
	const lineBytes = 70
	if text.Len() > 0 {
		text.WriteByte('\n')
	}
	for _, row := range withWalls(l.rows) {
		fmt.Fprintln(text, cmp.Or(strings.TrimRight(row, " "), "-")) // A blank line would end the board.
	}
	if l.title != "" {
		fmt.Fprintln(text, "Title:", report.PlainLine(l.title))
	}
	if l.author != "" {
		fmt.Fprintln(text, "Author:", report.PlainLine(l.author))
	}
	if len(l.moves) == 0 {
		return
	}
	heading := "Saved game"
	if l.cleared {
		heading = "Solution"
	}
	fmt.Fprintf(text, "\n%s %d/%d\n", heading, len(l.moves), l.pushes)
	for line := range slices.Chunk(l.moves, lineBytes) {
		fmt.Fprintf(text, "%s\n", line)
	}
}

// withWalls frames an open board, which the .sok format forbids. It plays the same, since all outside a map is wall.
func withWalls(rows []string) []string {
	if collection.IsWalled(rows) {
		return rows
	}
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	framed := make([]string, 0, len(rows)+2)
	for _, row := range slices.Concat([]string{""}, rows, []string{""}) {
		framed = append(framed, "#"+row+strings.Repeat("#", width-len(row)+1))
	}
	return framed
}
