package roomfile

import (
	"bytes"
	"encoding/json"

	"github.com/puzzleroom/puzzleroom/internal/jsontext"
	"github.com/puzzleroom/puzzleroom/room/internal/jsonsrc"
)

// Notes are the keys of a room or a game that are no part of play.
type Notes struct {
	Name, Author string
	meta         []byte
}

func readNotes(keys jsonsrc.Object) Notes {
	var n Notes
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

func (n *Notes) writeNotes(out *jsontext.Builder) {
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
