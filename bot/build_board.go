package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

// buildControls answers the menus and buttons of a building board, of any kind of puzzle.
type buildControls struct{ boards *boards }

func (c buildControls) routes() discord.Routes {
	return discord.Routes{Components: map[string]discord.Route{
		view.WallRoute:       {Handle: ownOnly(1, c.pick), Repeatable: true},
		view.BuildRoute:      {Handle: ownOnly(1, c.press), Repeatable: true},
		view.TypeWallsRoute:  {Handle: ownOnly(1, c.askWalls), Repeatable: true},
		view.TypedWallsRoute: {Handle: ownOnly(1, c.typed)},
	}}
}

func (c buildControls) pick(ctx context.Context, r *discord.Request) (discord.Response, error) {
	cells, err := game.ParseCells(strings.Join(r.Picks, " "))
	if err != nil || len(cells) != 1 {
		return discord.Response{}, fmt.Errorf("the pick %q is not one cell", r.Picks)
	}
	return c.edit(ctx, r, func(build game.Build, now time.Time) (game.Build, error) { return build.Toggle(cells[0], now) })
}

func (c buildControls) press(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return c.edit(ctx, r, func(build game.Build, now time.Time) (game.Build, error) {
		switch r.Arg(3) {
		case view.ClearAction:
			return build.Clear(now), nil
		case view.MyBestAction:
			return build.BackToBest(now), nil
		case view.ShowBestAction:
			return build.ShowBest(), nil
		}
		return build, nil
	})
}

func (c buildControls) askWalls(ctx context.Context, r *discord.Request) (discord.Response, error) {
	board, err := c.boards.pressed(ctx, r, game.Building)
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.Gone()), nil
	}
	if err != nil {
		return discord.Response{}, err
	}
	return discord.Ask(view.WallsForm(board.Round)), nil
}

func (c buildControls) typed(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return c.edit(ctx, r, func(build game.Build, now time.Time) (game.Build, error) {
		cells, err := game.ParseCells(r.Text(view.WallsField))
		if err != nil {
			return build, err
		}
		return build.Place(cells, now)
	})
}

// edit makes a move of the building game. One that the rules refuse is answered on the board, which also resets its menus.
func (c buildControls) edit(ctx context.Context, r *discord.Request, move func(game.Build, time.Time) (game.Build, error)) (discord.Response, error) {
	return c.boards.advance(ctx, r, game.Building, func(board *view.Board, now time.Time) {
		next, refused := move(game.Build(board.Round), now)
		board.Round, board.Refused = game.Round(next), refused
	})
}
