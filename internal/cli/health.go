package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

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

func banHealth(client *rest.Client) monitor.Check {
	return func(context.Context) error {
		if until := client.BannedUntil(); until.After(time.Now()) {
			return fmt.Errorf("this address is blocked by Discord until %s", until.UTC().Format(time.RFC3339))
		}
		return nil
	}
}

// verify reads the whole database once, so that health tells of a corrupt page before a member meets it.
// A large file takes seconds, which is why the start does not wait for it.
func verify(ctx context.Context, db *store.Store, log *slog.Logger) {
	if err := db.Verify(ctx); errors.Is(err, store.ErrCorrupted) {
		log.Error("the database failed its check", "error", err)
	}
}
