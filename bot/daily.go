package bot

import (
	"context"
	"errors"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type dailyStore interface {
	PostedDaily(ctx context.Context, guild game.GuildID, before game.Date) (game.Puzzle, error)
}

// daily opens a server's daily puzzle. Package posting makes and posts them.
type daily struct {
	store  dailyStore
	boards *boards
}

func (d daily) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{
		{Name: "daily", Description: "Play this server's daily puzzle", ServerOnly: true, Route: discord.Route{Handle: d.play}},
	}}
}

func (d daily) play(ctx context.Context, r *discord.Request) (discord.Response, error) {
	p, err := d.store.PostedDaily(ctx, guildOf(r), 0)
	if errors.Is(err, game.ErrNotFound) {
		return discord.Private(view.NoDaily()), nil
	}
	if err != nil {
		return discord.Response{}, fmt.Errorf("loading the daily: %w", err)
	}
	return d.boards.open(ctx, p, playerOf(r.Member))
}
