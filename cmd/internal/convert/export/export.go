// Package export gives a replay's input back: as a script, as Sokoban moves, or as levels with their solutions.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/replay"
)

// Form is a way to write input.
type Form string

// The forms.
const (
	Input Form = "input"
	LURD  Form = "lurd"
	SOK   Form = "sok"
)

// Result is the text, and what its reader should know.
type Result struct {
	Text    []byte
	Warning string
	// Kind says which files the text may replace.
	Kind safefile.Kind
}

// Replay plays a replay to its end, checking it, and returns its input.
func Replay(reader *replay.Reader, form Form) (Result, error) {
	if form == Input {
		return script(reader)
	}
	levels, err := sokobanLevels(reader)
	if err != nil {
		return Result{}, err
	}
	var text bytes.Buffer
	for _, level := range levels {
		if form == LURD {
			fmt.Fprintf(&text, "%s\n", level.moves)
		} else {
			level.writeSOK(&text)
		}
	}
	if form == LURD {
		return Result{Text: text.Bytes(), Kind: movesKind()}, nil
	}
	return Result{Text: text.Bytes(), Kind: collectionKind(text.Bytes(), len(levels))}, nil
}

// eachFrame calls played after each frame.
func eachFrame(reader *replay.Reader, played func() error) error {
	for {
		err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = played()
		}
		if err != nil {
			return err
		}
	}
}

func startsFromSnapshot(reader *replay.Reader) bool {
	_, restored := reader.Engine().Origin()
	return restored
}

func script(reader *replay.Reader) (Result, error) {
	result := Result{Kind: files.ScriptKind(reader.Engine().Machine().Vocabulary())}
	if startsFromSnapshot(reader) {
		result.Warning = fmt.Sprintf("it starts from a snapshot, so this is its input from frame %d on", reader.Engine().Frame())
	}
	var text wrapper
	var run commands.Run
	wasBusy := reader.Engine().Busy()
	err := eachFrame(reader, func() error {
		batch := reader.Batch()
		if wasBusy && len(batch) > 0 && result.Warning == "" {
			result.Warning = fmt.Sprintf("frame %d has commands while the room is busy; run would hold them back", reader.Engine().Frame())
		}
		wasBusy = reader.Engine().Busy()
		if !slices.Equal(batch, run.Batch) {
			text.add(run)
			run = commands.Run{Batch: slices.Clone(batch)}
		}
		run.Frames++
		return nil
	})
	text.add(run)
	result.Text = fmt.Appendln(text.bytes)
	return result, err
}

// wrapper lays a script's runs out in lines.
type wrapper struct {
	bytes     []byte
	lineStart int
}

func (w *wrapper) add(run commands.Run) {
	const lineBytes = 100
	if run.Frames == 0 {
		return
	}
	token := run.String()
	switch used := len(w.bytes) - w.lineStart; {
	case used == 0:
	case used+len(token) < lineBytes:
		w.bytes = append(w.bytes, ' ')
	default:
		w.bytes = append(w.bytes, '\n')
		w.lineStart = len(w.bytes)
	}
	w.bytes = append(w.bytes, token...)
}
