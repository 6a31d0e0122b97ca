package room

import (
	"bytes"
	"encoding/json"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// fileNotes are the keys of a room or a game that are no part of play.
type fileNotes struct {
	Name, Author string
	meta         []byte
}

func readNotes(keys jsonsrc.Object) fileNotes {
	var n fileNotes
	keys.Take("$schema").Text()
	n.Name, _ = keys.Take("name").Text()
	n.Author, _ = keys.Take("author").Text()
	if meta := keys.Take("meta"); meta.Exists() {
		var compact bytes.Buffer
		if err := json.Compact(&compact, []byte(meta.Raw())); err != nil {
			meta.Fail("%w", err)
		}
		n.meta = compact.Bytes()
	}
	return n
}

func (n *fileNotes) writeNotes(out *jsontext.Builder) {
	if n.Name != "" {
		out.Text("name", n.Name)
	}
	if n.Author != "" {
		out.Text("author", n.Author)
	}
	if n.meta != nil {
		out.Raw("meta", n.meta)
	}
}
