package router

import (
	"context"

	"mazebot/bot/discord"
)

// Sender delivers what the router has to say. It is Discord's REST client, or the demo's terminal.
type Sender interface {
	// Respond gives a request its first answer: a form, completions, or one message.
	Respond(ctx context.Context, r *discord.Request, response discord.Response) error
	// Defer acknowledges a request whose answer comes later. A command gets a placeholder, private or not.
	Defer(ctx context.Context, r *discord.Request, private bool) error
	// EditAnswer replaces that placeholder, or the message whose button was pressed.
	EditAnswer(ctx context.Context, r *discord.Request, message discord.Message) error
	// DeleteAnswer removes that placeholder.
	DeleteAnswer(ctx context.Context, r *discord.Request) error
	// FollowUp adds a message to a request that has been acknowledged.
	FollowUp(ctx context.Context, r *discord.Request, message discord.Message) error
	// Reply sends a message to the channel of another, as a reply unless to.ID is zero. One nonce gives one message.
	Reply(ctx context.Context, to discord.Received, nonce string, message discord.Message) error
}
