// Package design is /design: a private editor, in which a member makes a maze with menus and buttons.
package design

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/intake"
	"mazebot/bot/limit"
	"mazebot/bot/play"
	"mazebot/bot/ui"
	"mazebot/internal/game"
	"mazebot/internal/generate"
	"mazebot/internal/words"
)

// The routes, with their arguments. Each looks its design up among those of the member who pressed.
const (
	editRoute  = "design"       // design, turn, tool, page, action, and for cellsAction the menu's first row
	tryRoute   = "try-design"   // design
	shareRoute = "share-design" // design
	listRoute  = "designs"      // perhaps a maze that is waiting for room; the pick is a design
	scrapRoute = "scrap"        // design, and perhaps that maze
)

// Store is the storage that the feature needs.
type Store interface {
	Design(ctx context.Context, user game.UserID, id game.DesignID) (game.Design, error)
	Designs(ctx context.Context, user game.UserID) ([]game.Design, error)
	AddDesign(ctx context.Context, d game.Design, replaced game.DesignID) (game.Design, error)
	SaveDesign(ctx context.Context, d game.Design, turn int, now time.Time) error
	SetDesignShared(ctx context.Context, id game.DesignID, shared bool) error
	DeleteDesign(ctx context.Context, user game.UserID, id game.DesignID) error
	Draft(ctx context.Context, user game.UserID, id game.PuzzleID) (game.Draft, error)
	Display(ctx context.Context, user game.UserID) (game.Display, error)
}

// Feature is what /design needs.
type Feature struct {
	Store  Store
	Boards play.Boards
	Limits *limit.Limits
	Reader intake.Reader
	Guard  intake.SpoilerGuard
	Now    func() time.Time
	Random *rand.Rand
}

// Routes returns what the feature answers.
func (f Feature) Routes() discord.Routes {
	saved := discord.Option{Kind: discord.TextOption, Name: "saved", Description: "design.option-saved", Autocomplete: true, MaxLength: 100}
	inTurn := []discord.Middleware{f.Limits.OneAtATime}
	making := []discord.Middleware{f.Limits.OneAtATime, f.Limits.NewPuzzles.Spend}
	return discord.Routes{
		Commands: []discord.Command{{
			Name: "design", Description: "design.command", OnAccounts: true, Route: discord.Route{Handle: f.start, Use: making}, Complete: f.suggest,
			Options: []discord.Option{saved, ui.LevelOption("design.option-level"), ui.GemsOption("design.option-gems"), intake.MazeOptionFor("design.option-maze"), intake.FileOption},
		}},
		Components: map[string]discord.Route{
			editRoute:          {Handle: f.edit, Use: inTurn, Repeatable: true},
			tryRoute:           {Handle: f.try, Use: making},
			shareRoute:         {Handle: f.share, Use: []discord.Middleware{f.Limits.Shares.Spend}},
			listRoute:          {Handle: f.list, Use: inTurn, Repeatable: true},
			scrapRoute:         {Handle: f.scrap, Use: inTurn},
			ui.OpenDesignRoute: {Handle: f.reopen, Use: inTurn, Repeatable: true},
			ui.RedesignRoute:   {Handle: f.redesign, Use: inTurn},
		},
	}
}

// load returns the design that a button's first argument names. It declines if that has been deleted.
func (f Feature) load(ctx context.Context, r *discord.Request) (game.Design, error) {
	d, err := f.Store.Design(ctx, ui.UserOf(r), ui.NumberArg[game.DesignID](r, 0))
	if errors.Is(err, game.ErrNotFound) {
		return d, discord.Declined(r.Lang.Say("design.gone"))
	}
	if err != nil {
		return d, fmt.Errorf("loading the design: %w", err)
	}
	return d, nil
}

// reopen leads back to the editor.
func (f Feature) reopen(ctx context.Context, r *discord.Request) (discord.Response, error) {
	d, err := f.load(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	return f.show(ctx, r, editor{Design: d})
}

// try plays the design in the editor's place.
func (f Feature) try(ctx context.Context, r *discord.Request) (discord.Response, error) {
	d, err := f.load(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	return f.Boards.PracticeOn(ctx, r, game.Puzzle{Maze: d.Maze, Design: d.ID}, discord.Update)
}

// share posts the design's board, once for each state of it.
func (f Feature) share(ctx context.Context, r *discord.Request) (discord.Response, error) {
	d, err := f.load(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	m := d.Maze
	refusal, err := f.Boards.RefusalOf(ctx, r, m)
	if err != nil {
		return discord.Response{}, err
	}
	if refusal != nil {
		return discord.Private(*refusal), nil
	}
	lang, err := f.Boards.Languages.OfReply(ctx, r, true)
	if err != nil {
		return discord.Response{}, err
	}
	p := game.Puzzle{Maze: m, Level: generate.LevelOf(m)}
	headline := words.Dotted(lang.Say("share.designed", "Name", ui.Escape(ui.PlayerOf(r.Member).Name)), ui.Label(lang, p))
	return f.Boards.Share(ctx, r, play.Sharing{
		Message: play.SharedBoard(lang, headline, m, p.Level), HasBoard: true, ToCopy: play.BoardToCopy(m),
		Record: func(ctx context.Context, shared bool) error { return f.Store.SetDesignShared(ctx, d.ID, shared) },
	})
}
