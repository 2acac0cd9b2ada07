package bot

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"mazebot/bot/discord"
	"mazebot/bot/view"
	"mazebot/internal/game"
)

type forgetStore interface {
	Forget(ctx context.Context, user game.UserID, now time.Time) error
	EmptyLog(ctx context.Context) (emptied bool, err error)
}

// forgetting is /forget-me, which deletes a member's data once they confirm.
type forgetting struct {
	store     forgetStore
	log       *slog.Logger
	allowance *allowance
	now       func() time.Time
}

func (f forgetting) routes() discord.Routes {
	return discord.Routes{
		Commands: []discord.Command{
			{Name: "forget-me", Description: "Delete what mazebot has stored about you", OnAccounts: true, Route: discord.Route{Handle: f.confirm, Repeatable: true}},
		},
		Components: map[string]discord.Route{
			view.ForgetRoute: {Handle: ownOnly(0, f.forget)},
			view.KeepRoute:   {Handle: f.keep, Repeatable: true},
		},
	}
}

func (f forgetting) confirm(_ context.Context, r *discord.Request) (discord.Response, error) {
	return discord.Private(view.ConfirmForget(userOf(r))), nil
}

func (f forgetting) forget(ctx context.Context, r *discord.Request) (discord.Response, error) {
	if refusal, refused := f.allowance.refuses(r); refused {
		return discord.Private(refusal), nil
	}
	if err := f.store.Forget(ctx, userOf(r), f.now()); err != nil {
		return discord.Response{}, fmt.Errorf("deleting the member's data: %w", err)
	}
	// The deletion is done, whatever comes of this. The scheduler tries again until the log is empty.
	emptied, err := f.store.EmptyLog(ctx)
	if err != nil {
		f.log.Warn("the write-ahead log could not be emptied", "error", err)
	}
	return discord.Update(view.Forgotten(emptied)), nil
}

func (f forgetting) keep(context.Context, *discord.Request) (discord.Response, error) {
	return discord.Update(view.Kept()), nil
}
