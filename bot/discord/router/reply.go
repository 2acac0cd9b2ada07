package router

import (
	"context"
	"fmt"
	"time"

	"mazebot/bot/discord"
)

// replyTimeout keeps every try of a reply within the time for which Discord remembers its nonce.
const replyTimeout = time.Minute

// HandleMessage answers a message in a channel. Bots get no answer, so that two cannot keep each other going.
func (r *Router) HandleMessage(ctx context.Context, message discord.Received) error {
	if message.Author.Bot || message.Author.ID == 0 {
		return nil
	}
	var replies []discord.Message
	err := discord.Recovering(func() (err error) {
		ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
		defer cancel()
		replies, err = r.Routes.OnMessage(ctx, message)
		return err
	})
	if err != nil {
		_, apology := r.apology("message", err)
		replies = []discord.Message{apology}
	}
	for i, reply := range replies {
		// A process that got the same message makes the same nonce, so only one reply appears.
		if err := r.reply(ctx, message, fmt.Sprintf("%v-%d", message.ID, i), reply); err != nil {
			return fmt.Errorf("replying in channel %v: %w", message.ChannelID, err)
		}
	}
	return nil
}

func (r *Router) reply(ctx context.Context, to discord.Received, nonce string, reply discord.Message) error {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	err := r.Sender.Reply(ctx, to.ChannelID, to.ID, nonce, reply)
	if discord.Forbidden(err) {
		err = r.Sender.Reply(ctx, to.ChannelID, 0, nonce, r.Apologies.Plain(reply))
	}
	return err
}
