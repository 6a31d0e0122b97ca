package terminal

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/replay"
)

// pathToSave is where the game was last saved, or else where its room says.
func (g *game) pathToSave() string { return cmp.Or(g.savePath, g.source.SavePath) }

// mayReplace reports whether no file is at a path, or the one there is just as this game last wrote it.
func (g *game) mayReplace(path string) bool {
	now, err := os.Lstat(path)
	if err != nil {
		return true
	}
	before := g.saveInfo
	return before != nil && os.SameFile(before, now) && now.ModTime().Equal(before.ModTime()) && now.Size() == before.Size()
}

// save writes the present game, and asks first if another file is in the way.
func (p *player) save() {
	p.game.pause()
	path := p.game.pathToSave()
	if p.game.mayReplace(path) {
		p.saveAs(path)
		return
	}
	p.ask(question{
		text:     path + " exists. Press o to overwrite it, k to keep both, or another key to go back.",
		answers:  map[key]func(){"o": func() { p.saveAs(path) }, "k": func() { p.saveAs(freePath(path)) }},
		declined: "Not saved.",
	})
}

// freePath numbers a name until no file has it.
func freePath(path string) string {
	ending := filepath.Ext(path)
	for n := 2; ; n++ {
		numbered := fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ending), n, ending)
		if _, err := os.Lstat(numbered); err != nil {
			return numbered
		}
	}
}

func (p *player) saveAs(path string) {
	p.notice = "Saved to " + path
	if err := p.write(p.game, path); err != nil {
		p.notice = "Not saved: " + err.Error()
	}
}

// write is called only for a free path, the game's own save, or a file that the player has agreed to overwrite.
func (p *player) write(g *game, path string) error {
	if err := safefile.Replace(path, safefile.Anything(), func(w io.Writer) error { return replay.Write(w, g.eng) }); err != nil {
		return err
	}
	g.savePath, g.unsaved = path, false
	g.saveInfo, _ = os.Lstat(path) // Without it, the next save asks.
	if !slices.Contains(p.saved, path) {
		p.saved = append(p.saved, path)
	}
	return nil
}
