package cli

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/collection"
	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/commands"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
)

// script is a person's input, as a [commands.Scanner] gives it.
type script interface {
	Batches() iter.Seq[commands.Batch]
	Err() error
}

// sokobanMoves is a script that was written in LURD.
type sokobanMoves struct{ collection.Solution }

func (m sokobanMoves) Err() error { return nil }

// scriptSource is where a script comes from.
type scriptSource struct {
	name string
	io.Reader
	// again is nil for a stream, which may be live or endless.
	again io.Seeker
}

// openScript finds --moves or --input. The caller closes the file.
func (a *app) openScript(flags runFlags) (scriptSource, io.Closer, error) {
	a.noteInput(flags.input)
	switch flags.input {
	case "":
		text := strings.NewReader(flags.moves)
		return scriptSource{"--moves", text, text}, io.NopCloser(nil), nil
	case files.Stdio:
		return scriptSource{name: flags.input, Reader: a.in}, io.NopCloser(nil), nil
	}
	file, err := os.Open(flags.input)
	source := scriptSource{name: flags.input, Reader: file}
	if walk.CheckRegular(flags.input) == nil {
		source.again = file
	}
	return source, file, err
}

// read checks all of the script that is there already before any of it is played, so that a fault or a limit is met at once.
func (s scriptSource) read(eng *engine.Engine) (script, error) {
	vocabulary := eng.Machine().Vocabulary()
	in := bufio.NewReaderSize(s, 64<<10)
	_, _ = in.Peek(1) // A read error comes again.
	head, _ := in.Peek(in.Buffered())
	if kind := playable.KindOfStart(s.name, head); kind != playable.Unknown {
		return nil, fmt.Errorf("%s: %w", s.name, &playable.WrongKindError{Kind: kind, Wanted: "a script"})
	}
	if eng.Machine().Rules().LURD && collection.StartsWithMoves(head) {
		return s.readMoves(in)
	}
	if s.again == nil {
		// Only whole lines can be judged, and in UTF-16 a line does not end at the byte of its line feed.
		lines := head[:bytes.LastIndexByte(head, '\n')+1]
		if bytes.IndexByte(lines, 0) >= 0 {
			lines = nil
		}
		if err := s.check(vocabulary, bytes.NewReader(lines), lines); err != nil {
			return nil, err
		}
		return vocabulary.NewScanner(s.name, in), nil
	}
	if err := s.check(vocabulary, in, bytes.Clone(head)); err != nil {
		return nil, err
	}
	_, err := s.again.Seek(0, io.SeekStart)
	return vocabulary.NewScanner(s.name, s), err
}

// check scans a script to its end. head is its start, by which a file of another kind may be known.
func (s scriptSource) check(vocabulary commands.Vocabulary, text io.Reader, head []byte) error {
	scanner := vocabulary.NewScanner(s.name, text)
	hasInput := false
	for scanner.Scan() {
		hasInput = true
	}
	// A board alone would pass for comments.
	if (scanner.Err() != nil || !hasInput) && playable.KindOf("", head) == playable.Collection {
		return fmt.Errorf("%s: %w", s.name, &playable.WrongKindError{Kind: playable.Collection, Wanted: "a script"})
	}
	return scanner.Err()
}

func (s scriptSource) readMoves(in io.Reader) (script, error) {
	data, err := files.ReadAll(s.name, in)
	if err != nil {
		return nil, err
	}
	moves := collection.ReadMoves(data)
	if moves.Err != nil {
		return nil, fmt.Errorf("%s: %w", s.name, moves.Err)
	}
	return sokobanMoves{moves}, nil
}
