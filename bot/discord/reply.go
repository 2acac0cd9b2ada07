package discord

import (
	"context"
	"fmt"
	"time"
)

// replyTimeout keeps every try of a reply within the time for which Discord remembers its nonce.
const replyTimeout = time.Minute

// onMessage answers a message in a channel. Bots get no answer, so that two cannot keep each other going.
func (r *Router) onMessage(ctx context.Context, data []byte) error {
	var message Received
	if err := decode(data, &message); err != nil || message.Author.Bot || message.Author.ID == 0 {
		return err
	}
	var replies []Message
	err := Recovering(func() (err error) {
		ctx, cancel := context.WithTimeout(ctx, handlerTimeout)
		defer cancel()
		replies, err = r.Routes.OnMessage(ctx, message)
		return err
	})
	if err != nil {
		_, apology := r.apology("message", err)
		replies = []Message{apology}
	}
	for i, reply := range replies {
		// A process that got the same message makes the same nonce, so only one reply appears.
		if err := r.reply(ctx, message, fmt.Sprintf("%v-%d", message.ID, i), reply); err != nil {
			return fmt.Errorf("replying in channel %v: %w", message.ChannelID, err)
		}
	}
	return nil
}

func (r *Router) reply(ctx context.Context, to Received, nonce string, reply Message) error {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	_, err := r.Client.create(ctx, foreground, to.ChannelID, nonce, reply, &referenceBody{MessageID: to.ID})
	if Forbidden(err) {
		_, err = r.Client.create(ctx, foreground, to.ChannelID, nonce, r.Apologies.Plain(reply), nil)
	}
	return err
}
