package protocol

import (
	"slices"

	"github.com/puzzleroom/puzzleroom/cmd/internal/frontend"
	"github.com/puzzleroom/puzzleroom/cmd/internal/picture/art"
)

// useArt gives the session other sprites and sounds, for the engines that it has already too.
func (c call) useArt() (reply, error) {
	changed, err := c.prepared.WithArt(c.artFiles, art.IndexName)
	if err == nil {
		c.session.game.Store(changed)
	}
	return nil, err
}

func (c call) sounds() (reply, error) {
	sounds := c.prepared.Art(nil).Sounds()
	if sounds == nil {
		sounds = map[string][]byte{}
	}
	return only("sounds", sounds), nil
}

// publish takes the session's own games if the request names no file.
func (c call) publish() (reply, error) {
	publication, err := c.publication()
	if err != nil {
		return nil, err
	}
	html, err := publication.Page(c.page)
	return only("html", html), err
}

func (c call) publication() (frontend.Publication, error) {
	fileKeys := []string{"room", "data", "own"}
	if !slices.ContainsFunc(fileKeys, func(key string) bool { return c.given[key] }) {
		return c.prepared.PublishOwn(c.ctx, c.title)
	}
	if err := c.checkGiven("publish", operation{oneOf: fileKeys}); err != nil {
		return frontend.Publication{}, err
	}
	file, err := c.fileOf(c.request)
	if err != nil {
		return frontend.Publication{}, err
	}
	return c.prepared.Publish(c.ctx, file, c.title)
}
