package cli

import (
	"context"
	"log/slog"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// register tries in the background until the commands are registered. The bot connects whatever comes of it, since
// Discord still has those of the last start. It waits a moment for the first try, so that the first posts can link to them.
func register(ctx context.Context, log *slog.Logger, try func() error) {
	const headStart = 3 * time.Second
	done := make(chan struct{})
	go func() {
		defer close(done)
		pauses := backoff.NewExponentialBackOff()
		pauses.MaxInterval = 10 * time.Minute
		for {
			err := try()
			if ctx.Err() != nil {
				return
			}
			if err == nil {
				log.Info("the commands are registered")
				return
			}
			pause := pauses.NextBackOff()
			log.Error("the commands could not be registered, so members see those that Discord already has",
				"next_try_in", pause.Round(time.Millisecond), "error", err)
			select {
			case <-time.After(pause):
			case <-ctx.Done():
			}
		}
	}()
	select {
	case <-done:
	case <-time.After(headStart):
	}
}
