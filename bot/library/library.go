// Package library is /mazes: a server's challenges, open and closed, to browse and play.
package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/limit"
	"mazebot/bot/play"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/words"
)

// The routes, with their arguments.
const (
	pageRoute  = "shelf"      // shelf, page
	shelfRoute = "pick-shelf" // none; the pick is a shelf
	playRoute  = "pick-maze"  // none; the pick is a puzzle
)

// Feature is what /mazes needs.
type Feature struct {
	Store interface {
		Shelf(ctx context.Context, guild game.GuildID, viewer game.UserID, shelf game.Shelf, page int) (game.ShelfPage, error)
		Puzzle(ctx context.Context, id game.PuzzleID) (game.Puzzle, error)
	}
	Boards play.Boards
	Limits *limit.Limits
	Now    func() time.Time
}

// Routes returns what the feature answers.
func (f Feature) Routes() discord.Routes {
	show := discord.Option{Kind: discord.TextOption, Name: "show", Description: "library.option-show"}
	for _, shelf := range game.Shelves {
		show.Choices = append(show.Choices, discord.FixedChoice{Name: "shelf." + words.Key(shelf), Value: string(shelf)})
	}
	// A page of a large library takes the database a while, so a member gets one at a time.
	browse := discord.Route{Handle: f.browse, Use: []discord.Middleware{f.Limits.PerMinute(60, "limit.pages").Spend, f.Limits.OneAtATime}, Repeatable: true}
	return discord.Routes{
		Commands: []discord.Command{{Name: "mazes", Description: "library.command", ServerOnly: true, Options: []discord.Option{show}, Route: browse}},
		Components: map[string]discord.Route{
			pageRoute:  browse,
			shelfRoute: browse,
			playRoute:  {Handle: f.play, Use: []discord.Middleware{f.Limits.SoundClock, f.Limits.OneAtATime}},
		},
	}
}

func (f Feature) browse(ctx context.Context, r *discord.Request) (discord.Response, error) {
	shelf := game.Shelf(cmp.Or(r.Text("show"), r.Arg(0), strings.Join(r.Picks, "")))
	if !slices.Contains(game.Shelves, shelf) {
		shelf = game.Newest
	}
	page, err := f.Store.Shelf(ctx, ui.GuildOf(r), ui.UserOf(r), shelf, ui.NumberArg[int](r, 1))
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the library: %w", err)
	}
	return ui.UpdateOrPrivate(r, pageMessage(r.Lang, shelf, page, f.Now())), nil
}

// play opens the picked maze in a message of its own, so that the library stays to go back to.
func (f Feature) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	id, _ := strconv.ParseInt(strings.Join(r.Picks, ""), 10, 64) // anything else gives 0, which is no id
	p, err := f.Store.Puzzle(ctx, game.PuzzleID(id))
	if err != nil && !errors.Is(err, game.ErrNotFound) {
		return discord.Response{}, fmt.Errorf("loading the puzzle: %w", err)
	}
	if p.Guild != ui.GuildOf(r) || p.PostedAt.IsZero() {
		return discord.Tell(ui.Gone(r.Lang)), nil
	}
	board, err := f.Boards.Begin(ctx, r.Lang, p, ui.PlayerOf(r.Member))
	if err != nil {
		return discord.Response{}, err
	}
	return f.Boards.Show(ctx, board, discord.Private)
}
