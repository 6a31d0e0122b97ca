package ship

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/web/page"
)

// DefaultPort is where the workshop is served. A browser keeps drafts by port, so it should stay the same.
const DefaultPort = 8080

// Contents is what a workshop offers.
type Contents struct {
	Title string
	// Rooms is a list of frontend.Listed, as JSON.
	Rooms json.RawMessage
	// Art is an art.json and the files that it names, or nil for the art in the engine.
	Art map[string][]byte
}

// ContentsOf returns the contents of a workshop for one file, or for nil the game's own files. A title that is given replaces theirs.
func ContentsOf(ctx context.Context, game *frontend.Game, file *playable.File, title string) (Contents, error) {
	listed := make([]frontend.Listed, 1)
	var err error
	if file == nil {
		listed, err = game.List(ctx)
	} else {
		listed[0], err = game.ListFile(ctx, *file, filepath.Base(file.Name))
		title = cmp.Or(title, listed[0].Title)
	}
	if err != nil {
		return Contents{}, err
	}
	rooms, err := json.Marshal(listed)
	return Contents{cmp.Or(title, game.Title), rooms, game.AddedArt()}, err
}

// Site is the workshop's files.
type Site Folder

// Workshop returns the workshop around an engine.
func (e Engine) Workshop(contents Contents) (Site, error) {
	files, err := readFolder(page.Files())
	if err != nil {
		return nil, err
	}
	player, playerErr := e.BlankPlayer()
	javaScript, engineErr := e.javaScript()
	art, artErr := json.Marshal(map[string]map[string][]byte{"files": contents.Art})
	files[playerName], files["rooms.json"], files["art.json"] = []byte(player), contents.Rooms, art
	files.addAll(engineFolder, javaScript) // That folder is a package of its own, for anyone's page or Node program.
	title := []byte("<title>" + html.EscapeString(contents.Title) + "</title>")
	files["index.html"] = regexp.MustCompile(`<title>.*</title>`).ReplaceAllLiteral(files["index.html"], title)
	return Site(files), errors.Join(playerErr, engineErr, artErr)
}

// Write replaces an earlier workshop, but refuses a folder in which someone's own file, an index.html say, is in the way.
func (s Site) Write(folder string) error { return Folder(s).Write(folder, engineFolder+moduleName) }

// ServeHTTP answers only requests that are addressed to this machine. Another site could otherwise read an unpublished
// game, by making its own name lead here.
func (s Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	host, _, _ := strings.Cut(r.Host, ":")
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	data, found := s[name]
	switch {
	case host != "127.0.0.1" && host != "localhost":
		http.Error(w, "the workshop answers only to 127.0.0.1 and localhost", http.StatusForbidden)
	case !found:
		http.NotFound(w, r)
	default:
		w.Header().Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}

// Serve serves the site on a port of 127.0.0.1, or for 0 on a free one, until the context ends. It prints the address first.
func (s Site) Serve(ctx context.Context, port int, out io.Writer) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with --port", err)
	}
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	fmt.Fprintf(out, "Play at http://%s/ and stop with Ctrl-C.\n", listener.Addr())
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
