package bot

import (
	"context"

	"mazebot/bot/discord"
)

// queue runs a few jobs at once, lets a few more wait, and turns the rest away.
type queue struct{ admitted, running chan struct{} }

func newQueue(atOnce, waiting int) queue {
	return queue{admitted: make(chan struct{}, atOnce+waiting), running: make(chan struct{}, atOnce)}
}

func (q queue) run(ctx context.Context, job func() error) error {
	select {
	case q.admitted <- struct{}{}:
		defer func() { <-q.admitted }()
	default:
		return discord.ErrBusy
	}
	select {
	case q.running <- struct{}{}:
		defer func() { <-q.running }()
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}
