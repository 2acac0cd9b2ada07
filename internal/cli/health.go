package cli

import (
	"context"
	"errors"
	"log/slog"

	"mazebot/bot/discord/gateway"
	"mazebot/bot/discord/rest"
	"mazebot/internal/monitor"
	"mazebot/internal/store"
)

func shardsHealth(link *gateway.Gateway) monitor.Check {
	return func(context.Context) error {
		if !link.Up() {
			return errors.New("a shard is down")
		}
		return nil
	}
}

func answersHealth(client *rest.Client) monitor.Check {
	return func(context.Context) error { return client.Outage() }
}

// verify reads the whole database once, so that health tells of a corrupt page before a member meets it.
// A large file takes seconds, which is why the start does not wait for it.
func verify(ctx context.Context, db *store.Store, log *slog.Logger) {
	if err := db.Verify(ctx); err != nil && ctx.Err() == nil {
		log.Error("the database failed its check", "error", err)
	}
}
