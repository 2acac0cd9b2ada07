package bot

import (
	"context"

	"mazebot/bot/discord"
	"mazebot/bot/view"
)

// help says what the bot does.
type help struct{ application discord.Application }

func (h help) routes() discord.Routes {
	return discord.Routes{Commands: []discord.Command{
		{Name: "help", Description: "What mazebot does, with a maze to try", Route: discord.Route{Handle: h.show, Repeatable: true}},
	}}
}

func (h help) show(context.Context, *discord.Request) (discord.Response, error) {
	return discord.Private(view.Help(h.application.ReadsMessages())), nil
}
