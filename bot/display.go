package bot

import (
	"context"
	"fmt"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type displayStore interface {
	SetDisplay(ctx context.Context, user game.UserID, display game.Display) error
}

// display lets a member choose how boards are shown to them.
type display struct{ store displayStore }

func (d display) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{{
		Name: "display", Description: "Choose how your boards are shown", OnAccounts: true, Route: discord.Route{Handle: d.choose},
		Options: []discord.Option{{
			Kind: discord.TextOption, Name: "mode", Description: "Emoji, a picture, or text for screen readers",
			Required: true, Choices: choices(game.Displays...),
		}},
	}}}
}

func (d display) choose(ctx context.Context, r *discord.Request) (discord.Response, error) {
	mode := game.Display(r.Text("mode"))
	if err := d.store.SetDisplay(ctx, userOf(r), mode); err != nil {
		return discord.Response{}, fmt.Errorf("storing the display: %w", err)
	}
	return discord.Private(view.DisplaySet(mode)), nil
}
