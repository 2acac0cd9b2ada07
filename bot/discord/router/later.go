package router

import (
	"context"
	"time"

	"mazebot/bot/discord"
)

// sendLater follows a delivered answer with what comes on its Response.Later, until the interaction's token expires.
// Drain does not wait for it.
func (r *Router) sendLater(answer *answerer, later <-chan discord.Message) {
	const margin = 10 * time.Second // the token is a little older than the acknowledgement
	request := answer.request
	ctx, cancel := context.WithDeadline(context.Background(), answer.ackedAt.Add(discord.TokenLifetime-margin))
	defer cancel()
	for {
		select {
		case message := <-later:
			message.Private = true
			if err := discord.Recovering(func() error { return r.Sender.FollowUp(ctx, request, message) }); err != nil {
				r.Log.Warn("could not follow an answer up", "route", request.Name, "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}
