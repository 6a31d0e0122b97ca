package terminal

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/internal/safefile"
	"github.com/puzzleroom/puzzleroom/replay"
)

// savePath is where the present game was last saved, or else where its room says.
func (p *player) savePath() string { return cmp.Or(p.game.savePath, p.game.source.SavePath) }

// save asks first, unless the file is new or is just as this game last wrote it.
func (p *player) save() {
	p.game.pause()
	if info, err := os.Lstat(p.savePath()); err != nil || unchanged(p.game.saveInfo, info) {
		p.saveAs(p.savePath())
	} else {
		p.asking = true
	}
}

func unchanged(before, now fs.FileInfo) bool {
	return before != nil && os.SameFile(before, now) && now.ModTime().Equal(before.ModTime()) && now.Size() == before.Size()
}

func (p *player) question() string {
	return fmt.Sprintf("%s exists. Press o to overwrite it, k to keep both, or another key to go back.", p.savePath())
}

func (p *player) answer(stroke keystroke) {
	if stroke.repeat() {
		return
	}
	p.asking = false
	switch stroke.key {
	case "o":
		p.saveAs(p.savePath())
	case "k":
		p.saveAs(freePath(p.savePath()))
	default:
		p.notice = "Not saved."
	}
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

// saveAs is called only for a free path, this game's own save, or a file that the player has agreed to overwrite.
func (p *player) saveAs(path string) {
	if err := safefile.Replace(path, safefile.Anything(), func(w io.Writer) error { return replay.Write(w, p.game.eng) }); err != nil {
		p.notice = "Not saved: " + err.Error()
		return
	}
	p.game.savePath = path
	p.game.saveInfo, _ = os.Lstat(path) // Without it, the next save asks.
	p.notice = "Saved to " + path
	if !slices.Contains(p.saved, path) {
		p.saved = append(p.saved, path)
	}
}
