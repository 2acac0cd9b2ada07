package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type preferenceStore interface {
	SetDisplay(ctx context.Context, user game.UserID, display game.Display) error
	Forget(ctx context.Context, user game.UserID) error
}

// preferences is a member's say over their own display and data.
type preferences struct{ store preferenceStore }

func (p preferences) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{
			{Name: "display", Description: "Choose how your boards are shown", Route: discord.Route{Handle: p.display}, Options: []discord.Option{{
				Kind: discord.TextOption, Name: "mode", Description: "Emoji, a picture, or text for screen readers",
				Required: true, Choices: choices(game.Displays...),
			}}},
			{Name: "forget-me", Description: "Delete everything that mazebot has stored about you", Route: discord.Route{Handle: p.confirm}},
		},
		Components: map[string]discord.Route{view.ForgetRoute: {Handle: ownOnly(0, p.forget)}, view.KeepRoute: {Handle: p.keep}},
	}
}

func (p preferences) display(ctx context.Context, r *discord.Request) (discord.Response, error) {
	display := game.Display(r.Text("mode"))
	return whisperUnless(p.store.SetDisplay(ctx, userOf(r), display), view.DisplaySet(display))
}

func (p preferences) confirm(_ context.Context, r *discord.Request) (discord.Response, error) {
	return whisper(view.ConfirmForget(userOf(r)))
}

func (p preferences) forget(ctx context.Context, r *discord.Request) (discord.Response, error) {
	return discord.Update(view.Forgotten()), p.store.Forget(ctx, userOf(r))
}

func (p preferences) keep(context.Context, *discord.Request) (discord.Response, error) {
	return discord.Update(view.Kept()), nil
}
