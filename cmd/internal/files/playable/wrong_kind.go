package playable

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/xmltext"
)

// WrongKindError says what a file is, and which commands take it.
type WrongKindError struct {
	Kind Kind
	// Wanted names what was asked for, as in "a replay".
	Wanted string
	// start is shown for a file of no known kind.
	start string
	// notText says that such a file has bytes that are not UTF-8, which may be why.
	notText error
}

// NotA returns the error for a file that is not what was wanted.
func (f File) NotA(wanted string) error {
	return f.identify(context.Background(), nil).wrongKind(wanted)
}

func (f identified) wrongKind(wanted string) error {
	start, _, _ := strings.Cut(strings.TrimSpace(f.input.Text.Content), "\n")
	return &WrongKindError{f.kind, wanted, strings.TrimSpace(start), f.input.Text.Err()}
}

func (e *WrongKindError) Error() string {
	const playedBy = "run, check, solve and play take it"
	var what, takenBy string
	switch e.Kind {
	case Room:
		what, takenBy = "a room", playedBy
	case Game, Source:
		what, takenBy = "a game", playedBy
	case PuzzleScript:
		what, takenBy = "a PuzzleScript game", playedBy
	case Collection:
		what, takenBy = "a Sokoban collection", "verify, import, "+playedBy
	case Moves:
		what, takenBy = "Sokoban moves with no board", "verify takes them beside their levels, and run with --input"
	case TiledMap:
		what, takenBy = "a Tiled map or tileset", "import makes a room of a map"
	case Snapshot:
		what, takenBy = "a snapshot", "inspect and play take it"
	case Replay:
		what, takenBy = "a replay", "verify, inspect and play take it, and export gives its input as a script"
	case Script:
		what, takenBy = "a script", "run takes it with --input"
	case Empty:
		return "the file is empty"
	default:
		if e.notText != nil {
			return fmt.Sprintf("it is not %s, or cannot be read: %v", e.Wanted, e.notText)
		}
		return fmt.Sprintf("it is not %s, and has no Sokoban board or move list; it starts with %.20q", e.Wanted, e.start)
	}
	return fmt.Sprintf("it is %s, not %s; %s", what, e.Wanted, takenBy)
}

// headBytes is as much of a stream as is looked at to tell its kind.
const headBytes = 4 << 10

// StartsAsReplay reports whether a stream is for the replay reader, which also says best what is wrong with a damaged
// replay. It uses up nothing: read the stream through the result.
func StartsAsReplay(name string, stream io.Reader) (io.Reader, bool) {
	in := bufio.NewReaderSize(stream, headBytes)
	head, _ := in.Peek(headBytes) // A read error comes again.
	kind, sure := sniff(name, xmltext.Read(head).Content, nil)
	return in, kind == Replay || kind == Room && !sure || kind == Empty && len(head) < headBytes
}

// KindOfStart tells a stream's kind from the bytes that have come so far, for a message.
func KindOfStart(name string, head []byte) Kind {
	kind, sure := sniff(name, xmltext.Read(head).Content, nil)
	if !sure {
		return Unknown
	}
	return kind
}
