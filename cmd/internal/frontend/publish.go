package frontend

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"path"
	"path/filepath"
	"strings"

	"github.com/puzzleroom/puzzleroom/cmd/internal/files/playable"
	"github.com/puzzleroom/puzzleroom/engine"
	"github.com/puzzleroom/puzzleroom/internal/walk"
	"github.com/puzzleroom/puzzleroom/room"
	"github.com/puzzleroom/puzzleroom/state"
)

// PublishedMark is in the head of every published game, and of no other page.
const PublishedMark = `<meta name="generator" content="puzzleroom">`

// The places in the blank player that a publication fills.
const (
	emptyTitle = "<title></title>"
	gameMarker = "<!-- game -->"
)

// Publication is what the player's page is told of its games. All of them have loaded.
type Publication struct {
	Title string          `json:"title"`
	Games []PublishedGame `json:"games"`
	// Art is nil if the page's engine has the art already.
	Art map[string][]byte `json:"art"`
}

// PublishedGame is a game, or a room on its own.
type PublishedGame struct {
	// Name is that of its file, without the folder and the ending.
	Name  string `json:"name"`
	Title string `json:"title"`
	// Text is what a replay would hold of it. So it needs no other file, and gives away no solution or comment of a collection.
	Text string `json:"text"`
	// Marks are digests of the first levels' tiles. By them the page knows a new version of a game, whatever became of its rules.
	Marks []string `json:"marks"`
	// Warnings are for the author.
	Warnings []room.Fault `json:"-"`

	// paths are those of [state.File.Paths].
	paths  []string
	isRoom bool
}

// Publish returns the publication of one file, under its own title unless another is given. A faulty file gives its faults.
func (g *Game) Publish(ctx context.Context, file playable.File, title string) (Publication, error) {
	game, err := g.publishFile(ctx, file)
	title = cmp.Or(title, game.Title)
	return Publication{title, []PublishedGame{game}, g.AddedArt()}, err
}

func (g *Game) publishFile(ctx context.Context, file playable.File) (PublishedGame, error) {
	parsed, err := file.Parse(ctx, g.Options...)
	if err != nil {
		return PublishedGame{}, err
	}
	eng, err := playable.Start(ctx, parsed, 0, append(g.Options, engine.WithoutHistory())...)
	if err != nil {
		return PublishedGame{}, err
	}
	layout, name := eng.View().Layout(), walk.Stem(filepath.Base(file.Name))
	return PublishedGame{
		Name: name, Title: cmp.Or(titleOf(layout), name), Text: string(layout.JSON()), Marks: marksOf(parsed), Warnings: layout.Warnings(),
		paths: parsed.Paths(), isRoom: !parsed.IsGame(),
	}, nil
}

// marksOf must never change, since players' browsers have stored what it gave.
func marksOf(file *state.File) []string {
	const mostLevels, markBytes = 40, 6
	var marks []string
	for before := range min(file.Levels(), mostLevels) {
		digest := sha256.Sum256([]byte(strings.Join(file.Tiles(before+1), "\n")))
		marks = append(marks, hex.EncodeToString(digest[:markBytes]))
	}
	return marks
}

// PublishOwn returns the publication of the game's own files. The rooms that no game names are joined into one more game.
func (g *Game) PublishOwn(ctx context.Context, title string) (Publication, error) {
	p := Publication{Title: cmp.Or(title, g.Title), Art: g.AddedArt()}
	own, err := g.Files()
	if err != nil {
		return p, err
	}
	published, inGames := make([]PublishedGame, len(own)), map[string]bool{}
	for i, file := range own {
		published[i], err = g.publishFile(ctx, file)
		if err != nil {
			return p, err
		}
		for _, named := range published[i].paths {
			inGames[path.Join(path.Dir(file.Name), named)] = true
		}
	}
	var looseRooms []string
	for i, game := range published {
		if !game.isRoom {
			p.Games = append(p.Games, game)
		} else if !inGames[own[i].Name] {
			looseRooms = append(looseRooms, game.Text)
		}
	}
	if len(looseRooms) > 0 {
		joined := playable.File{Name: g.Name + "-rooms", Data: []byte(`{"rooms":[` + strings.Join(looseRooms, ",") + "]}")}
		game, err := g.publishFile(ctx, joined)
		if err != nil {
			return p, err
		}
		game.Title = "More levels"
		if len(p.Games) == 0 {
			game.Title = g.Title
		}
		p.Games = append(p.Games, game)
	}
	if len(p.Games) == 0 {
		return p, fmt.Errorf("%s has no rooms to publish", g.Name)
	}
	return p, nil
}

// Page puts the publication into the blank player, and returns the finished HTML. All of the author's text stays text.
func (p Publication) Page(blankPlayer string) (string, error) {
	beforeTitle, rest, hasTitle := strings.Cut(blankPlayer, emptyTitle)
	beforeGame, afterGame, hasGame := strings.Cut(rest, gameMarker)
	if !hasTitle || !hasGame {
		return "", errors.New("the page is not the workshop's player.html")
	}
	data, err := json.Marshal(p) // It writes "<" as an escape, so no text can end the element.
	return strings.Join([]string{
		beforeTitle, PublishedMark, "\n<title>", html.EscapeString(p.Title), "</title>",
		beforeGame, `<script type="application/json" id="game">`, string(data), "</script>", afterGame,
	}, ""), err
}
