package bot

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
	"mazebot/internal/when"
)

// build answers /challenge build with a preview.
func (c *challenges) build(ctx context.Context, r *discord.Request) (discord.Response, error) {
	refusal, refused, err := c.checkRules(ctx, r)
	if err != nil {
		return discord.Response{}, err
	}
	if refused {
		return discord.Private(refusal), nil
	}
	typed := r.Text(view.DurationField)
	duration, err := when.ParseDuration(typed)
	if err != nil {
		return discord.Private(view.BadSetting("duration", typed, err)), nil
	}
	if refusal, refused := c.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	p := game.NewBuildingPuzzle(game.PuzzleID(r.ID), game.Challenge, c.now())
	p.Guild, p.Author, p.AuthorRanked = guildOf(r), userOf(r), true
	p.Title, p.Duration = game.OneLine(r.Text(view.TitleField)), duration
	if err := c.store.AddPrivate(ctx, p); err != nil {
		return discord.Response{}, fmt.Errorf("storing the preview: %w", err)
	}
	return discord.Private(view.BuildingPreview(p)), nil
}

// publishBuilding makes the board only now, so that its author has no head start.
func (c *challenges) publishBuilding(ctx context.Context, r *discord.Request, p game.Puzzle) (discord.Response, error) {
	if refusal, refused := c.maker.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	p, err := c.maker.fill(ctx, p)
	if err != nil {
		return discord.Response{}, err
	}
	return c.open(ctx, r, p)
}
