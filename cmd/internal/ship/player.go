package ship

import (
	"encoding/ascii85"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/web/page"
	"github.com/puzzleroom/puzzleroom/internal/safefile"
)

const (
	playerName = "player.html"
	// engineFolder is where the page's scripts look for the JavaScript package.
	engineFolder = "puzzleroom/"
	moduleMarker = "<!-- module -->"
)

var linkedFile = regexp.MustCompile(`<link rel="stylesheet" href="([^"]+)" ?/?>|<script type="module" src="([^"]+)"></script>`)

// PageKind matches a published game.
func PageKind() safefile.Kind {
	return safefile.Kind{Name: "a published game", Matches: func(_ string, start []byte) bool {
		return strings.Contains(string(start), frontend.PublishedMark)
	}}
}

// Publish returns the finished page of a publication.
func (e Engine) Publish(publication frontend.Publication) ([]byte, error) {
	blank, err := e.BlankPlayer()
	if err != nil {
		return nil, err
	}
	html, err := publication.Page(blank)
	return []byte(html), err
}

// BlankPlayer returns the player as one file with its styles, its scripts and the engine in it.
// It lacks only a game, which [frontend.Publication.Page] puts in.
func (e Engine) BlankPlayer() (string, error) {
	files, err := readFolder(page.Files())
	if err != nil {
		return "", err
	}
	files.addAll(engineFolder, e.files)
	html := linkedFile.ReplaceAllStringFunc(string(files[playerName]), func(element string) string {
		match := linkedFile.FindStringSubmatch(element)
		if style := match[1]; style != "" {
			return "<style>\n" + string(files[style]) + "</style>"
		}
		script, bundleErr := bundle(files, match[2])
		err = errors.Join(err, bundleErr)
		// In a script, these two would make the browser look for its end in the wrong place.
		return "<script type=\"module\">\n" + strings.NewReplacer("</script", `\x3c/script`, "<!--", `\x3c!--`).Replace(script) + "</script>"
	})
	return strings.Replace(html, moduleMarker, moduleElement(e.files[gzippedModuleName]), 1), err
}

// moduleElement spells the module in Ascii85, which is a sixteenth shorter than base64. The player's script decodes it.
// Every group has five characters, and "~" stands for "<", so that the text can never end its element.
func moduleElement(gzipped []byte) string {
	const groupBytes = 4
	padded := slices.Concat(gzipped, make([]byte, -len(gzipped)&(groupBytes-1)))
	text := make([]byte, ascii85.MaxEncodedLen(len(padded)))
	text = text[:ascii85.Encode(text, padded)]
	plain := strings.NewReplacer("<", "~", "z", "!!!!!").Replace(string(text))
	return fmt.Sprintf(`<script type="application/octet-stream" id="module" data-bytes="%d">%s</script>`, len(gzipped), plain)
}
